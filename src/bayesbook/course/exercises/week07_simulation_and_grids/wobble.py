"""The size of simulation error."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import Choice, Count, Exercise, Move, Number, Option, misconception

wobble = Exercise(
    "wobble",
    "The size of simulation error",
    PROPORTION_STORY + "You make {count:,} independent draws from its posterior. Their standard "
    "deviation is {sd}. You report their average as the posterior mean.",
    topic=topics.SIMULATION,
    move=Move.SUMMARY,
    given={"count": 1600, "sd": 0.074, "factor": 3},
    vary={
        "count": (400, 900, 1600, 2500, 3600, 6400),
        "sd": [n / 1000 for n in range(42, 130, 4)],
        "factor": (2, 3, 4, 5, 10),
    },
    settings=SURVEYS,
    section="Simulation error",
)


@misconception(title="Gave the posterior's sd as the simulation error", idea=ideas.SIMULATION_ERROR)
def posterior_sd_for_simulation_error(sd: float) -> float:
    """This is how much single draws vary. The average of {count:,} draws varies much less."""
    return sd


@misconception(title="Left the square root out of a standard error", idea=ideas.SIMULATION_ERROR)
def square_root_forgotten(sd: float, count: int) -> float:
    """You seem to have left out the square root. The error depends on the *square root* of the
    number of draws."""
    return sd / count


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(sd: float, count: int) -> float:
    """This is the variance of the average. The standard error is its square root."""
    return sd**2 / count


@wobble.asks(
    Number(),
    traps=[posterior_sd_for_simulation_error, square_root_forgotten, variance_for_sd],
    hints=[
        "You need the standard deviation of the draws, and how many there are.",
        "Divide the standard deviation by the square root of the number of draws. `np.sqrt` "
        "takes a square root.",
    ],
    reason="In an average, high and low draws partly cancel. So the average varies much less "
    "from run to run than one draw does.",
    steps=[
        "The square root of {count:,} is {root := math.sqrt(count)}.",
        r"Divide: $\frac{sd}{root} \approx {= sd / root:.3g}$.",
    ],
)
def wobble_error(sd: float, count: int) -> float:
    """Give the Monte Carlo standard error of that average, to three significant figures."""
    return sd / math.sqrt(count)


@misconception(title="Gave the extra number in place of the total", idea=ideas.COUNT_OR_SHARE)
def extra_for_total(count: int, factor: int) -> int:
    """This is how many draws you would *add*. The question asks for the total, with the {count:,}
    that you have."""
    return count * (factor**2 - 1)


@wobble.asks(
    Count(),
    traps=[
        square_root_forgotten.computed_by(lambda count, factor: count * factor),
        extra_for_total,
    ],
    hints=[
        "To divide the error by {factor}, the square root of the number of draws must be "
        "{factor} times as large.",
        "Multiply the number of draws by {factor}, and then by {factor} again.",
    ],
    reason="The error depends on the square root of the number of draws. So to divide it by "
    "some number, you multiply the draws by that number squared.",
    steps=[
        r"Square the factor: ${factor} \times {factor} = {times := factor**2}$.",
        "Multiply the {count:,} draws by that, to get {= count * times}.",
    ],
)
def wobble_needed(count: int, factor: int) -> int:
    """You want to divide that error by {factor}. How many draws do you need in total?"""
    return count * factor**2


@wobble.asks(
    Choice(
        Option(
            "draws_taken_for_data",
            "It gets narrower by about the same factor, since there is more information.",
            "Draws are not data. You have not observed any more {who}, so the posterior is "
            "the same.",
            title="Treated more draws as if they were more data",
            idea=ideas.SIMULATION_ERROR,
        ),
        Option(
            "range_for_interval",
            "It gets wider, since more extreme draws turn up.",
            "The interval does not run from the smallest draw to the largest. It uses "
            "quantiles, which leave the same *proportion* in each tail.",
            title="Took the range of the draws for the interval",
            idea=ideas.INTERVAL_METHOD,
        ),
        Option(
            "interval_steadies",
            "It keeps about the same width, and its ends change less from run to run.",
        ),
    ),
    hints=[
        "Draws describe the posterior. Think about whether they can change it.",
        "Try it. Find an interval from a thousand draws of any Beta, and then from a million.",
    ],
    reason="More draws describe the same posterior more accurately. Only new data, or a "
    "different model, can change the posterior.",
)
def wobble_effect() -> str:
    r"""With those extra draws, what happens to your credible interval for $\theta$?"""
    return "interval_steadies"


wobble.asks_in_words(
    "Explain the difference between making more draws and collecting more data.",
    review=["Did I say which uncertainty each one reduces?", "Which of them alters the posterior?"],
)
