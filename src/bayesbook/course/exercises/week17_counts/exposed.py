"""From a count regression's line to an expected count."""

import math

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Exercise, Move, Number, misconception

exposed = Exercise(
    "exposed",
    "From the line to a count",
    r"A Poisson regression describes the number of {events} per hour, $\lambda$. The predictor, "
    r"$x$, is {predictor}. Take $\beta_0 = {intercept}$ and $\beta_1 = {slope}$ as known. "
    "Tomorrow, $x = {value}$.",
    topic=topics.COUNTS,
    move=Move.PREDICTION,
    given={"intercept": 0.7, "slope": 0.18, "value": 5, "hours": 3},
    vary={
        "intercept": (0.3, 0.5, 0.9, 1.1, 1.4),
        "slope": (0.08, 0.12, 0.15, 0.22),
        "value": range(2, 9),
        "hours": (2, 4, 5, 6, 8),
    },
    settings=[
        {"events": "calls to a taxi company", "predictor": "the rainfall in millimeters"},
        {"events": "visitors to a help desk", "predictor": "the number of exams that week"},
        {"events": "birds at a feeder", "predictor": "the number of frosty nights that week"},
    ],
    section="A line for the log rate",
)


@misconception(title="Gave the log rate in place of the rate", idea=ideas.LOG_SCALE)
def log_rate_for_rate(intercept: float, slope: float, value: int) -> float:
    r"""This is the height of the line, which is $\log \lambda$. One more step gives $\lambda$."""
    return intercept + slope * value


@misconception(title="Used exp on each term and then added", idea=ideas.LOG_SCALE)
def exp_of_each_term(intercept: float, slope: float, value: int) -> float:
    """This uses `exp` on each term and adds the results. Add the terms first."""
    return math.exp(intercept) + math.exp(slope * value)


@misconception(title="Left the intercept out of the line", idea=ideas.READING_A_LINE)
def slope_term_alone(slope: float, value: int) -> float:
    r"""This uses $\beta_1 x$ alone. The line also needs its intercept, $\beta_0$."""
    return math.exp(slope * value)


@exposed.asks(
    Number(),
    traps=[log_rate_for_rate, exp_of_each_term, slope_term_alone],
    hints=[
        r"The line, $\beta_0 + \beta_1 x$, gives the natural log of the rate.",
        "Work out the whole line, and then undo the log with `exp`.",
    ],
    reason="The line is for the log of the rate. Undoing the log always gives a positive number, "
    "as a rate must be.",
    steps=[
        r"Work out the line: ${intercept} + {slope} \times {value} = "
        "{line := intercept + slope * value:.3g}$.",
        "Undo the log with `exp({line:.3g})`. That gives {= math.exp(line):.3g} per hour.",
    ],
)
def exposed_rate(intercept: float, slope: float, value: int) -> float:
    r"""What is tomorrow's rate per hour, $\lambda$?"""
    return math.exp(intercept + slope * value)


@misconception(title="Ignored how long the count runs for", idea=ideas.EXPOSURE)
def one_hour_only(rate: float) -> float:
    """This is the expected count for one hour. You will watch for {hours}."""
    return rate


@misconception(title="Divided a rate by the time", idea=ideas.EXPOSURE)
def rate_over_time(rate: float, hours: int) -> float:
    """This divides by the time. Watching for longer should give a larger count."""
    return rate / hours


@exposed.asks(
    Number(),
    traps=[one_hour_only, rate_over_time],
    hints=["The rate is for one hour.", "Multiply the rate by the exposure."],
    reason="Every hour has the same expected count, so the expected total is the rate times the "
    "exposure. An expected count need not be a whole number.",
    steps=[
        r"Multiply the rate by the hours: ${rate:.4g} \times {hours} \approx {= rate * hours:.3g}$."
    ],
    section="Rows with different exposures",
)
def exposed_total(rate: float, hours: int) -> float:
    """You will count for {hours} hours tomorrow. What count do you expect in all? Do not round it
    to a whole number."""
    return rate * hours
