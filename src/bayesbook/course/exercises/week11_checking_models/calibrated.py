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
    "Do the intervals keep their word?",
    "A model gave {level:.0%} predictive intervals for the {y}s of {rows} new {who}s. The ends are "
    "in `calibrated_lower` and `calibrated_upper`, and the values then seen are in "
    "`calibrated_ys`, in the same order. All are simulated.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"seed": 3, "rows": 25, "level": 0.8, "reach": 3.5},
    vary={"seed": SEEDS, "rows": (20, 25, 30), "level": (0.8, 0.9), "reach": (2.5, 3.5, 6.5, 7.5)},
    settings=LINES,
    provides=["lower", "upper", "ys"],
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
    """This counts the misses. Which did the question ask for?"""
    return rows - inside


@misconception(title="Checked only one end of each interval", idea=ideas.TAILS)
def one_end_checked(ys: Array, lower: Array, upper: Array) -> Iterator[int]:
    """Only one end of each interval was checked. In how many ways can a value miss?"""
    yield from (int(np.sum(ys > lower)), int(np.sum(ys < upper)))


@calibrated.asks(
    Count(),
    traps=[complement_given, one_end_checked],
    hints=[
        "A value is inside when it is above its lower end *and* below its upper end.",
        "`np.sum((a > b) & (a < c))` counts where both hold. The brackets matter.",
    ],
)
def calibrated_inside(ys: Array, lower: Array, upper: Array) -> int:
    """How many of the values fell inside their own interval?"""
    return int(np.sum((ys > lower) & (ys < upper)))


@calibrated.asks(
    Choice(
        Option(
            "called_calibrated",
            "The count is about what honest intervals would give.",
            "What is {level:.0%} of {rows}? Is your count close to that?",
            title="Misjudged the predictive intervals as well calibrated",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "every_miss_a_failure",
            "Any miss at all shows that the model is wrong.",
            "How often is an honest {level:.0%} interval meant to miss?",
            title="Took any miss by an interval as a failure",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "called_too_wide",
            "The intervals look too wide: the model is overcautious.",
            "Intervals that are too wide catch more than they promise. Did these?",
            title="Misjudged the predictive intervals as too wide",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "called_too_narrow",
            "The intervals look too narrow: the model is overconfident.",
            "Did these catch fewer than they promised, by more than luck would explain?",
            title="Misjudged the predictive intervals as too narrow",
            idea=ideas.READING_A_CHECK,
        ),
    ),
    hints=[
        "Work out how many the intervals promised to catch.",
        "Luck moves the count by a couple either way. Is the gap much larger?",
    ],
)
def calibrated_verdict(inside: int, rows: int, level: float) -> str | None:
    """What does that count suggest?"""
    if Binomial(rows, level).cdf(inside) < 0.005:
        return "called_too_narrow"
    return "called_calibrated" if abs(inside - rows * level) <= 1 else None
