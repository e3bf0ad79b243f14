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
    "Compare the variance with the mean",
    "At {place}, the {events} in each {unit} were {counts} (`bursts_counts`). You fit a Poisson "
    "model with one constant rate.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"counts": [0, 9, 1, 0, 12, 2, 1, 8, 0, 3]},
    vary={"counts": _bursty_or_steady},
    settings=ARRIVALS,
    provides=["counts"],
    section="Checking a model for counts",
)


@misconception(title="Divided by n for a sample variance", idea=ideas.VARIANCE_OR_SD)
def variance_over_n(counts: Sequence[int]) -> float:
    """This variance divides by $n$, as NumPy does by default. Add `ddof=1` to divide by $n - 1$."""
    return float(np.var(counts) / np.mean(counts))


@misconception(title="Used a standard deviation in place of a variance", idea=ideas.VARIANCE_OR_SD)
def sd_for_variance(counts: Sequence[int]) -> float:
    """This has the standard deviation on top. Use the variance, which is its square."""
    return float(np.std(counts, ddof=1) / np.mean(counts))


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(ratio: float) -> float:
    """This divides the mean by the variance. Put the variance on top."""
    return 1 / ratio


@bursts.asks(
    Number(),
    traps=[variance_over_n, sd_for_variance, ratio_upside_down],
    hints=[
        "You need two numbers from `bursts_counts`: the sample variance and the mean.",
        "`np.var(values, ddof=1)` is the sample variance, and `np.mean(values)` is the mean.",
    ],
    reason="A Poisson's variance equals its mean. So this ratio compares the spread in the data "
    "with the spread that the model expects.",
    steps=[
        "`np.mean(bursts_counts)` gives the mean, {mean := np.mean(counts):.4g}.",
        "`np.var(bursts_counts, ddof=1)` gives the sample variance, "
        "{variance := np.var(counts, ddof=1):.4g}.",
        r"Divide: ${variance:.4g} / {mean:.4g} \approx {= variance / mean:.3g}$.",
    ],
)
def bursts_ratio(counts: Sequence[int]) -> float | None:
    """Divide the sample variance of the counts by their mean. The sample variance is the one that
    divides by $n - 1$."""
    return float(np.var(counts, ddof=1) / np.mean(counts)) if np.ptp(counts) else None


@bursts.asks(
    Sentence(
        "These counts vary ___ the model expects, so its predictive intervals for one {unit} will "
        "tend to be ___.",
        [
            Option(
                "called_underdispersed",
                "much less than",
                "That would give a ratio far below 1, and these counts do not.",
                title="Misjudged the counts as varying too little",
                idea=ideas.READING_A_CHECK,
            ),
            Option(
                "called_overdispersed",
                "much more than",
                "That would give a ratio far above 1, and these counts do not.",
                title="Misjudged the counts as varying too much",
                idea=ideas.READING_A_CHECK,
            ),
            Option(
                "dispersion_overlooked",
                "about as much as",
                "That would give a ratio near 1, and these counts do not.",
                title="Overlooked a mismatch in how much the counts vary",
                idea=ideas.READING_A_CHECK,
            ),
        ],
        [
            Option(
                "called_too_narrow",
                "too narrow",
                "Narrow intervals miss too often. These counts stay close to their mean, so they "
                "would hardly ever miss.",
                title="Misjudged the predictive intervals as too narrow",
                idea=ideas.READING_A_CHECK,
            ),
            Option(
                "called_too_wide",
                "too wide",
                "Wide intervals hardly ever miss. These counts are often far from their mean, so "
                "they would miss a lot.",
                title="Misjudged the predictive intervals as too wide",
                idea=ideas.READING_A_CHECK,
            ),
            Option(
                "right_mean_suffices",
                "fine, because the mean is right",
                "The mean sets only the center of an interval. The width depends on the spread.",
                title="Thought that a right mean makes predictions right",
                idea=ideas.CHECK_AS_PROOF,
            ),
        ],
    ),
    hints=[
        "For Poisson counts, the ratio is near 1. Compare your ratio with that.",
        "The model's intervals are made for Poisson counts. Would counts like these fall outside "
        "them too often, or hardly ever?",
    ],
    reason="A Poisson model has one parameter for both the mean and the spread. If the real "
    "spread is different, its predictions have the wrong width.",
)
def bursts_reading(ratio: float) -> tuple[str, str] | None:
    """Build the sentence that says how well the model fits."""
    if ratio > 3:
        return "called_overdispersed", "called_too_narrow"
    return ("called_underdispersed", "called_too_wide") if ratio < 0.25 else None
