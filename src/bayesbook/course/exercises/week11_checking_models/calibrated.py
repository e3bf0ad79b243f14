"""Do the intervals keep their word?"""

from collections.abc import Iterator

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES, SEEDS, Columns, mean_line, provide_columns, simulated
from bayesbook.marking.declare import Choice, Count, Exercise, Move, Option, misconception
from bayesbook.models import Binomial
from bayesbook.models.inputs import Array

calibrated = Exercise(
    "calibrated",
    "Check predictive intervals on new cases",
    "A model gave {level:.0%} predictive intervals for the {y}s of {rows} new {who}s. The lower "
    "ends are in `calibrated_lower`, and the upper ends are in `calibrated_upper`. The values "
    "that were then measured are in `calibrated_ys`, in the same order. These data are simulated.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"seed": 3, "rows": 25, "level": 0.8, "reach": 3.5},
    vary={"seed": SEEDS, "rows": (20, 25, 30), "level": (0.8, 0.9), "reach": (2.5, 3.5, 6.5, 7.5)},
    settings=LINES,
    provides=["lower", "upper", "ys"],
    section="Checking predictive intervals",
)
provide_columns(calibrated)


@calibrated.derives
def calibrated_data(seed: int, rows: int) -> Columns:
    return simulated(seed, rows, slope=3)


@calibrated.derives
def calibrated_lower(xs: Array, reach: float) -> Array:
    return mean_line(xs, slope=3) - reach


@calibrated.derives
def calibrated_upper(lower: Array, reach: float) -> Array:
    return lower + 2 * reach


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(inside: int, rows: int) -> int:
    """This counts the values outside their intervals. The question asks for those inside."""
    return rows - inside


@misconception(title="Checked only one end of each interval", idea=ideas.TAILS)
def one_end_checked(ys: Array, lower: Array, upper: Array) -> Iterator[int]:
    """This checks only one end of each interval. A value can miss by being too low or by being too
    high."""
    yield from (int(np.sum(ys > lower)), int(np.sum(ys < upper)))


@calibrated.asks(
    Count(),
    traps=[complement_given, one_end_checked],
    hints=[
        "A value is inside when it is above its lower end *and* below its upper end.",
        "`np.sum((a > b) & (a < c))` counts the places where both are true. Each comparison needs "
        "its own parentheses.",
    ],
    reason="Each value is compared with both ends of its own interval. New cases make a fair "
    "test, because the model was not fitted to them.",
    steps=[
        "A value is inside if it passes two comparisons: `calibrated_ys > calibrated_lower` and "
        "`calibrated_ys < calibrated_upper`.",
        "Put each in parentheses, join them with `&`, and count with `np.sum(...)`. The count is "
        "{= int(np.sum((ys > lower) & (ys < upper)))}.",
    ],
)
def calibrated_inside(ys: Array, lower: Array, upper: Array) -> int:
    """How many of the values fell inside their own interval?"""
    return int(np.sum((ys > lower) & (ys < upper)))


@calibrated.asks(
    Choice(
        Option(
            "called_calibrated",
            "The count is about right: the intervals look well calibrated.",
            "Your count is not close to {level:.0%} of {rows}. The gap is too large to be chance.",
            title="Misjudged the predictive intervals as well calibrated",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "every_miss_a_failure",
            "Some values were missed, and any miss shows that the model is wrong.",
            "Some misses are expected. Even a correct interval at this level holds only "
            "{level:.0%} of new values.",
            title="Took any miss by an interval as a failure",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "called_too_wide",
            "The intervals look too wide: the model is overcautious.",
            "Intervals that are too wide hold clearly more than {level:.0%} of the values. These "
            "did not.",
            title="Misjudged the predictive intervals as too wide",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "called_too_narrow",
            "The intervals look too narrow: the model is overconfident.",
            "Intervals that are too narrow hold clearly fewer than {level:.0%} of the values. "
            "These did not.",
            title="Misjudged the predictive intervals as too narrow",
            idea=ideas.READING_A_CHECK,
        ),
    ),
    hints=[
        "Multiply the level by the number of cases. That is how many should be inside.",
        "Chance moves the count by a few either way. Is the gap much larger than that?",
    ],
    reason="Well-calibrated intervals hold new values about as often as their level says. Only a "
    "gap too large for chance counts against the model.",
)
def calibrated_verdict(inside: int, rows: int, level: float) -> str | None:
    """What does that count suggest?"""
    if Binomial(rows, level).cdf(inside) < 0.005:
        return "called_too_narrow"
    return "called_calibrated" if abs(inside - rows * level) <= 1 else None
