"""From a logistic regression's line to a probability."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.outcomes import YES_OR_NO
from bayesbook.marking.declare import Exercise, Move, Number, Odds, Probability, misconception
from bayesbook.models import from_odds

logodds = Exercise(
    "logodds",
    "From the line to a probability",
    r"A logistic regression describes whether {who} {does}. The predictor, $x$, is {predictor}. "
    r"Take $\beta_0 = {intercept}$ and $\beta_1 = {slope}$ as known, and consider {who} with "
    "$x = {value}$.",
    topic=topics.YES_OR_NO,
    move=Move.PREDICTION,
    given={"intercept": -2.6, "slope": 0.35, "value": 4},
    vary={
        "intercept": (-3.4, -3.1, -2.8, -2.3, -1.9, -1.6),
        "slope": (0.15, 0.25, 0.3, 0.45, 0.55),
        "value": range(2, 10),
    },
    settings=YES_OR_NO,
    section="A line for the log odds",
)


@misconception(title="Left the intercept out of the line", idea=ideas.READING_A_LINE)
def slope_term_alone(slope: float, value: int) -> float:
    r"""This is $\beta_1 x$ alone. The line also needs its intercept, $\beta_0$."""
    return slope * value


@misconception(title="Added the slope without multiplying it by x", idea=ideas.READING_A_LINE)
def slope_added_once(intercept: float, slope: float) -> float:
    r"""This adds $\beta_1$ just once. The line adds it once for every unit of $x$."""
    return intercept + slope


@logodds.asks(
    Number(),
    traps=[slope_term_alone, slope_added_once],
    hints=[
        "In a logistic regression, the straight line gives the log odds.",
        r"Put the numbers into $\beta_0 + \beta_1 x$.",
    ],
    reason="The line is for the log odds, because those can be any number, while a probability "
    "must stay between 0 and 1.",
    steps=[
        r"Multiply: $\beta_1 x = {slope} \times {value} = {rise := slope * value:.3g}$.",
        r"Add the intercept: ${intercept} + {rise:.3g} = {= intercept + rise:.3g}$.",
    ],
)
def logodds_line(intercept: float, slope: float, value: int) -> float:
    """What are the log odds of a yes?"""
    return round(intercept + slope * value, 10)


@misconception(title="Used a power of 10 to undo a natural log", idea=ideas.LOG_SCALE)
def ten_to_the_log_odds(line: float) -> float:
    """This is 10 to the power of the log odds. These are natural logs, so `exp` undoes them."""
    return math.pow(10, line)


@misconception(title="Gave the odds of a no", idea=ideas.OPPOSITE_EVENT)
def odds_of_a_no(line: float) -> float:
    """These are the odds of a no. The sign of the log odds was changed on the way."""
    return math.exp(-line)


@logodds.asks(
    Odds(),
    traps=[ten_to_the_log_odds, odds_of_a_no],
    hints=["You have the natural log of the odds.", "The function `exp` undoes a natural log."],
    reason="The function `exp` undoes the natural log. It always gives a positive number, as odds "
    "must be.",
    steps=[r"Undo the log with `exp({line:.3g})`. The odds are about ${= math.exp(line):.3g}$."],
)
def logodds_odds(line: float) -> float:
    """What are the odds of a yes?"""
    return math.exp(line)


@misconception(title="Gave the odds in place of the probability", idea=ideas.ODDS)
def stopped_at_the_odds(odds: float) -> float:
    """These are still the odds. Odds compare a yes with a no, and a probability compares a yes
    with both together."""
    return odds


@misconception(title="Gave the probability of a no", idea=ideas.OPPOSITE_EVENT)
def chance_of_a_no(odds: float) -> float:
    """This is the probability of a no. The odds of a yes belong on top of the fraction."""
    return 1 / (1 + odds)


@logodds.asks(
    Probability(),
    traps=[stopped_at_the_odds, chance_of_a_no],
    hints=[
        "Odds of 3 mean three yeses for every no. What share of those four is a yes?",
        "Divide the odds by one plus the odds, with brackets around the sum.",
    ],
    reason="Odds are yeses for each one no. So the share of yeses is the odds divided by one plus "
    "the odds, which is always between 0 and 1.",
    steps=[
        "Add one to the odds: $1 + {odds:.4g} = {both := 1 + odds:.4g}$.",
        r"Divide: ${odds:.4g} / {both:.4g} \approx {= odds / both:.3g}$.",
    ],
)
def logodds_chance(odds: float) -> float:
    """What is the probability of a yes?"""
    return from_odds(odds)
