"""Variance against mean."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.stories import ARRIVALS
from bayesbook.marking.declare import Exercise, Move, Number, Option, Sentence, misconception

_PERIODS = 10


def _bursty_or_steady(rng: Random) -> list[list[int]]:
    return [rng.choices(pool, k=_PERIODS) for pool in ((0, 0, 1, 2, 9, 12), (5, 6, 6, 7, 8))]


bursts = Exercise(
    "bursts",
    "Variance against mean",
    "At {place}, the {events} in each {unit} were {counts} (`bursts_counts`). You fit a Poisson "
    "model with one constant rate.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"counts": [0, 9, 1, 0, 12, 2, 1, 8, 0, 3]},
    vary={"counts": _bursty_or_steady},
    settings=ARRIVALS,
    provides=["counts"],
)


@misconception(title="Divided by n for a sample variance", idea=ideas.VARIANCE_OR_SD)
def variance_over_n(counts: Sequence[int]) -> float:
    """This variance divides by n, as NumPy does unless told otherwise. What does `ddof=1` do?"""
    return float(np.var(counts) / np.mean(counts))


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance(counts: Sequence[int]) -> float:
    """This has the standard deviation on top. Which measure of spread equals a Poisson's mean?"""
    return float(np.std(counts, ddof=1) / np.mean(counts))


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(ratio: float) -> float:
    """This ratio is upside down. Which of the two belongs on top?"""
    return 1 / ratio


@bursts.asks(
    Number(),
    traps=[variance_over_n, sd_for_variance, ratio_upside_down],
    hints=[
        "You need two summaries of the same array.",
        "`np.var(values, ddof=1)` is the sample variance, and `np.mean(values)` the mean.",
    ],
)
def bursts_ratio(counts: Sequence[int]) -> float | None:
    """Divide the sample variance (with n − 1 underneath) by the mean."""
    return float(np.var(counts, ddof=1) / np.mean(counts)) if np.ptp(counts) else None


@bursts.asks(
    Sentence(
        "These counts vary ___ the model expects, so its predictive intervals for one {unit} will "
        "tend to be ___.",
        [
            Option(
                "called_underdispersed",
                "much less than",
                "Is your ratio below a Poisson's?",
                title="Misjudged the counts as varying too little",
                idea=ideas.READING_A_CHECK,
            ),
            Option(
                "called_overdispersed",
                "much more than",
                "Is your ratio above a Poisson's?",
                title="Misjudged the counts as varying too much",
                idea=ideas.READING_A_CHECK,
            ),
            Option(
                "dispersion_overlooked",
                "about as much as",
                "What ratio does a Poisson have?",
                title="Overlooked a mismatch in how much the counts vary",
                idea=ideas.READING_A_CHECK,
            ),
        ],
        [
            Option(
                "called_too_narrow",
                "too narrow",
                "Would counts like these often land outside the model's intervals?",
                title="Misjudged the predictive intervals as too narrow",
                idea=ideas.READING_A_CHECK,
            ),
            Option(
                "called_too_wide",
                "too wide",
                "Would counts like these huddle in the middle of the model's intervals?",
                title="Misjudged the predictive intervals as too wide",
                idea=ideas.READING_A_CHECK,
            ),
            Option(
                "right_mean_suffices",
                "fine, because the mean is right",
                "An interval has a centre and a width. Which does the mean settle?",
                title="Thought that a right mean makes predictions right",
                idea=ideas.CHECK_AS_PROOF,
            ),
        ],
    ),
    hints=[
        "A Poisson's variance equals its mean.",
        "The model's intervals are sized for Poisson scatter. Is the real scatter that size?",
    ],
)
def bursts_reading(ratio: float) -> tuple[str, str] | None:
    """Build the diagnosis."""
    if ratio > 3:
        return "called_overdispersed", "called_too_narrow"
    return ("called_underdispersed", "called_too_wide") if ratio < 0.25 else None
