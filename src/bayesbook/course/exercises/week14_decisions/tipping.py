"""How sure must you be?"""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import areas
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import Beta, break_even

tipping = Exercise(
    "tipping",
    "How sure must you be?",
    "{owner!c} should {act} if the share of {units} is above {threshold}. Doing so needlessly "
    "loses {false_alarm} dollars, and failing to when it was needed loses {miss}. A right call "
    "loses nothing. The posterior for the share is {posterior}.",
    topic=topics.DECISIONS,
    move=Move.PREDICTION,
    given={"posterior": Beta(6, 31), "threshold": 0.2, "false_alarm": 300, "miss": 1400},
    vary={
        "posterior": [Beta(a, b) for a in range(4, 11) for b in range(24, 42, 3)],
        "threshold": (0.15, 0.2, 0.25),
        "false_alarm": (200, 300, 500, 800, 900),
        "miss": (400, 600, 700, 1200, 1500),
    },
    settings=[
        {
            "owner": "a bike-hire firm",
            "act": "service its fleet",
            "units": "bikes with worn brakes",
        },
        {"owner": "a seed merchant", "act": "withdraw its stock", "units": "seeds that are dead"},
        {"owner": "a bus company", "act": "redo its timetable", "units": "buses that run late"},
    ],
)


@misconception(title="Swapped the costs of the two errors", idea=ideas.UNEQUAL_COSTS)
def costs_swapped(false_alarm: int, miss: int) -> float:
    """The two costs seem to have changed places. The worse a miss is, should you need more
    convincing before you act, or less?"""
    return break_even(miss, false_alarm)


@misconception(title="Treated the two errors as equally costly", idea=ideas.UNEQUAL_COSTS)
def costs_ignored() -> float:
    """This would act on whichever state is likelier. Are the two errors equally costly?"""
    return 0.5


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(false_alarm: int, miss: int) -> float:
    """One cost over the other gives the break-even *odds*. How do odds become a probability?"""
    return false_alarm / miss


@tipping.asks(
    Probability(),
    traps=[costs_swapped, costs_ignored, odds_as_probability],
    hints=[
        "Call the probability p, and write each action's expected loss in terms of it.",
        "Solve `(1 - p) * {false_alarm} = p * {miss}`.",
    ],
)
def tipping_point(false_alarm: int, miss: int) -> float:
    """At what probability of the share being too high do the two actions break even?"""
    return break_even(false_alarm, miss)


@misconception(title="Gave a posterior mean in place of a probability", idea=ideas.HEIGHT_OR_AREA)
def mean_for_probability(posterior: Beta) -> float:
    """This is your estimate of the share. How much of the posterior lies beyond {threshold}?"""
    return posterior.mean()


@tipping.asks(
    Probability(),
    traps=[areas.wrong_tail, areas.quantile_for_probability, mean_for_probability],
    hints=["This is an area under the posterior.", "`.sf(x)` gives the area above `x`."],
)
def tipping_risk(posterior: Beta, threshold: float) -> float:
    """Give the posterior probability that the share is above {threshold}."""
    return posterior.sf(threshold)


@tipping.asks(
    Choice(
        Option(
            "waits_regardless",
            "Leave things as they are.",
            "The bar is set by the costs, and need not be one half. Does your risk clear it?",
            title="Chose to wait against the expected losses",
            idea=ideas.EXPECTED_LOSS,
        ),
        Option(
            "acts_regardless",
            "{act!c}.",
            "Some risk always remains. Does yours clear the bar?",
            title="Chose to act against the expected losses",
            idea=ideas.EXPECTED_LOSS,
        ),
    ),
    hints=["You have a bar and a probability.", "Acting wins above the break-even point."],
)
def tipping_verdict(point: float, risk: float) -> str:
    """By expected loss, which action is better?"""
    return "acts_regardless" if risk > point else "waits_regardless"


tipping.asks_in_words(
    "Justify that decision in two sentences, to a manager who knows no statistics.",
    review=["Did I give the risk *and* the two costs?", "Did I admit that it may turn out badly?"],
)
