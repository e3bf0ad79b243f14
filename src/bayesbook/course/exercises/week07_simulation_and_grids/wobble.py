"""How much would a rerun change?"""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Count, Exercise, Move, Number, Option, misconception

wobble = Exercise(
    "wobble",
    "How much would a rerun change?",
    "You make {count:,} independent draws from the posterior for the share of {who} who {do}. "
    "Their standard deviation is {sd}. You report their average as the posterior mean.",
    topic=topics.SIMULATION,
    move=Move.SUMMARY,
    given={"count": 1600, "sd": 0.074, "factor": 3},
    vary={
        "count": (400, 900, 1600, 2500, 3600, 6400),
        "sd": [n / 1000 for n in range(42, 130, 4)],
        "factor": (2, 3, 4, 5, 10),
    },
    settings=SURVEYS,
)


@misconception(title="Gave the posterior's sd as the simulation error", idea=ideas.SIMULATION_ERROR)
def posterior_sd_for_simulation_error(sd: float) -> float:
    """This is how much single draws vary. Does an average of {count:,} vary as much?"""
    return sd


@misconception(title="Left the square root out of a standard error", idea=ideas.SIMULATION_ERROR)
def square_root_forgotten(sd: float, count: int) -> float:
    """This has the error falling in step with the number of draws. Does averaging help that
    fast?"""
    return sd / count


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(sd: float, count: int) -> float:
    """This is the variance of the average. Which step turns it into a standard error?"""
    return sd**2 / count


@wobble.asks(
    Number(),
    traps=[posterior_sd_for_simulation_error, square_root_forgotten, variance_for_sd],
    hints=[
        "It is the standard error of a mean, with draws in place of observations.",
        "Divide the draws' standard deviation by the square root of their number.",
    ],
)
def wobble_error(sd: float, count: int) -> float:
    """Give the Monte Carlo standard error of that average, to three significant figures."""
    return sd / math.sqrt(count)


@misconception(title="Gave the extra number in place of the total", idea=ideas.COUNT_OR_SHARE)
def extra_for_total(count: int, factor: int) -> int:
    """This is how many draws you would *add*. How many does that make in all?"""
    return count * (factor**2 - 1)


@wobble.asks(
    Count(),
    traps=[
        square_root_forgotten.computed_by(lambda count, factor: count * factor),
        extra_for_total,
    ],
    hints=[
        "The number of draws sits under a square root.",
        "By what must you multiply a number, to multiply its square root by {factor}?",
    ],
)
def wobble_needed(count: int, factor: int) -> int:
    """How many draws in all would divide that error by {factor}?"""
    return count * factor**2


@wobble.asks(
    Choice(
        Option(
            "draws_taken_for_data",
            "It gets narrower by about the same factor, since there is now more to go on.",
            "Have you asked any more {who}? What could the computer have learnt about them?",
            title="Treated more draws as if they were more data",
            idea=ideas.SIMULATION_ERROR,
        ),
        Option(
            "range_for_interval",
            "It gets wider, since more extreme draws turn up.",
            "The most extreme draw does move out. Does the *share* of draws in each tail?",
            title="Took the range of the draws for the interval",
            idea=ideas.INTERVAL_METHOD,
        ),
        Option("interval_steadies", "It keeps about the same width, and its ends get steadier."),
    ),
    hints=[
        "Draws describe the posterior. Do they change it?",
        "Try it: take an interval from a thousand draws of any Beta, then from a million.",
    ],
)
def wobble_effect() -> str:
    """With those extra draws, what happens to your credible interval for the share?"""
    return "interval_steadies"


wobble.asks_in_words(
    "Explain the difference between making more draws and collecting more data.",
    review=["Did I say which uncertainty each one reduces?", "Which of them alters the posterior?"],
)
