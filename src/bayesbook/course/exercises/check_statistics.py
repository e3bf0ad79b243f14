"""Predictive checks: choosing a statistic, computing it and reading the result."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from bayesbook.course import topics
from bayesbook.course.stories import ARRIVALS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    Sentence,
    misconception,
)
from bayesbook.models import Gamma, PoissonData, analyse, predictive_check
from bayesbook.models.inputs import Array

_PRIOR = Gamma(2, 0.5)
_REPLICATES = 40
_PERIODS = 10


def _with_one_peak(rng: Random) -> list[list[int]]:
    counts = [*rng.choices(range(1, 7), k=_PERIODS - 1), rng.choice((7, 7, 8, 12, 13))]
    return [rng.sample(counts, _PERIODS)]


busiest = Exercise(
    "busiest",
    "Check the largest count",
    "You count {events} at {place}, one {unit} at a time, and get {counts}. After fitting a "
    "Gamma-Poisson model, you simulate data sets of the same size from its posterior predictive. "
    "`busiest_maxima` holds the largest count in each one.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"counts": [3, 5, 2, 8, 4, 3, 6, 1, 4, 5], "seed": 1},
    vary={"counts": _with_one_peak, "seed": range(1000)},
    settings=ARRIVALS,
    provides=["maxima"],
)


@busiest.derives
def busiest_maxima(counts: list[int], seed: int) -> Array:
    fit = analyse(_PRIOR, PoissonData.of(counts))
    return predictive_check(fit, "max", _REPLICATES, seed).replicated.astype(int)


@misconception
def boundary_left_out(maxima: Array, counts: Sequence[int]) -> float:
    """This leaves out the replicates that tie with the real data. Does "at least" include them?"""
    return float(np.mean(maxima > max(counts)))


@misconception
def wrong_tail(maxima: Array, counts: Sequence[int]) -> Iterator[float]:
    """This counts the replicates on the low side. Which direction does the question ask about?"""
    yield from (float(np.mean(maxima < max(counts))), float(np.mean(maxima <= max(counts))))


@misconception
def count_for_share(maxima: Array, counts: Sequence[int]) -> int | None:
    """This is a number of replicates. Out of how many?"""
    return int(np.sum(maxima >= max(counts))) or None


@busiest.asks(
    Probability(),
    traps=[boundary_left_out, wrong_tail, count_for_share],
    hints=[
        "Find the same statistic in the real data first.",
        "`np.mean(values >= cutoff)` is the share of values at or above a cutoff.",
    ],
)
def busiest_tail(maxima: Array, counts: Sequence[int]) -> float:
    """In what proportion of the replicates is the largest count at least as large as in the real
    data? Ties count."""
    return float(np.mean(maxima >= max(counts)))


@busiest.asks(
    Choice(
        Option(
            "check_as_proof",
            "The model has been shown to be correct.",
            "Could a wrong model get this one statistic right? Can any check rule that out?",
        ),
        Option(
            "misfit_declared",
            "The model seldom produces a peak so high, so it needs another look.",
            "Look at your proportion again. Is that a rare event among the replicates?",
        ),
        Option(
            "tail_as_model_probability",
            "That proportion is the probability that the model is true.",
            "Every replicate assumed the model. What were you counting?",
        ),
        Option(
            "misfit_overlooked",
            "A peak so high is ordinary for the model, so this check finds no fault.",
            "Look at your proportion again. How often did the model reach the real peak?",
        ),
    ),
    hints=[
        "Would the real data stand out in a line-up of the replicates?",
        "A proportion close to either end of its range is a warning. A middling one is not.",
    ],
)
def busiest_verdict(tail: float) -> str | None:
    """What does the check tell you?"""
    if tail < 0.05:
        return "misfit_declared"
    return "misfit_overlooked" if 0.2 <= tail <= 0.8 else None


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


@misconception
def variance_over_n(counts: Sequence[int]) -> float:
    """This variance divides by n, as NumPy does unless told otherwise. What does `ddof=1` do?"""
    return float(np.var(counts) / np.mean(counts))


@misconception
def sd_for_variance(counts: Sequence[int]) -> float:
    """This has the standard deviation on top. Which measure of spread equals a Poisson's mean?"""
    return float(np.std(counts, ddof=1) / np.mean(counts))


@misconception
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
            Option("called_underdispersed", "much less than", "Is your ratio below a Poisson's?"),
            Option("called_overdispersed", "much more than", "Is your ratio above a Poisson's?"),
            Option("dispersion_overlooked", "about as much as", "What ratio does a Poisson have?"),
        ],
        [
            Option(
                "called_too_narrow",
                "too narrow",
                "Would counts like these often land outside the model's intervals?",
            ),
            Option(
                "called_too_wide",
                "too wide",
                "Would counts like these huddle in the middle of the model's intervals?",
            ),
            Option(
                "right_mean_suffices",
                "fine, because the mean is right",
                "An interval has a centre and a width. Which does the mean settle?",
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


_FLAWS = {
    "checked_curvature": "the trend rises and then levels off",
    "checked_fanning": "the scatter grows as x grows",
    "checked_outliers": "a few cases lie wildly far from the line, at no particular x",
    "checked_drift": "the measuring device drifted during the study",
}

expose = Exercise(
    "expose",
    "Pick a statistic that can fail",
    "You fit a straight line with independent Normal noise of constant spread. A colleague "
    "suspects that {worry}.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    settings=[{"flaw": flaw, "worry": worry} for flaw, worry in _FLAWS.items()],
)


@expose.asks(
    Choice(
        Option(
            "checked_curvature",
            "The mean residual at middling x, minus the mean residual at the two ends.",
            "That responds to a bend in the trend. Is a bend the worry here?",
        ),
        Option(
            "checked_outliers",
            "The largest residual in size, divided by the residuals' sd.",
            "That responds to one extreme point, wherever it is. Is that the worry here?",
        ),
        Option(
            "checked_fanning",
            "The residuals' sd at high x, divided by their sd at low x.",
            "That responds to spread that changes with x. Is that the worry here?",
        ),
        Option(
            "checked_drift",
            "The correlation between the residuals and the order of measurement.",
            "That responds to a change over time. Is that the worry here?",
        ),
        Option(
            "checked_only_the_mean",
            "The mean of all the outcomes.",
            "If your colleague were right, would the fitted line miss the overall mean?",
        ),
    ),
    hints=[
        "Sketch the residuals as they would look if your colleague were right.",
        "Which number would be unusual for your sketch, and ordinary for a well-behaved cloud?",
    ],
)
def expose_statistic(flaw: str) -> str:
    """Which statistic is aimed most directly at that flaw?"""
    return flaw


@expose.asks(
    Choice(
        Option("mean_is_fitted", "Little: the intercept was fitted to match that very feature."),
        Option(
            "check_as_proof",
            "A lot: a model that passes a predictive check is correct.",
            "Could a line through badly curved data still get their mean right?",
        ),
        Option(
            "central_called_suspicious",
            "It is bad news: a sound model would put the real data in a tail.",
            "If the model had made the real data, where would they usually fall among replicates?",
        ),
    ),
    hints=[
        "Try to imagine a data set on which this check would fail.",
        "What does the intercept do when every outcome goes up by ten?",
    ],
)
def expose_passed() -> str:
    """The real mean outcome sits in the middle of the replicated means. How reassuring is that?"""
    return "mean_is_fitted"


expose.asks_in_words(
    "Suppose that your chosen check shows nothing unusual. Write the sentence for your report.",
    review=["Did I name the statistic?", "Did I stop short of calling the model true?"],
)
