"""Check the largest count."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.stories import ARRIVALS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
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


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_left_out(maxima: Array, counts: Sequence[int]) -> float:
    """This leaves out the replicates that tie with the real data. Does "at least" include them?"""
    return float(np.mean(maxima > max(counts)))


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(maxima: Array, counts: Sequence[int]) -> Iterator[float]:
    """This counts the replicates on the low side. Which direction does the question ask about?"""
    yield from (float(np.mean(maxima < max(counts))), float(np.mean(maxima <= max(counts))))


@misconception(title="Gave a count where a share was wanted", idea=ideas.COUNT_OR_SHARE)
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
            title="Took a passed check as proof of the model",
            idea=ideas.CHECK_AS_PROOF,
        ),
        Option(
            "misfit_declared",
            "The model seldom produces a peak so high, so it needs another look.",
            "Look at your proportion again. Is that a rare event among the replicates?",
            title="Saw a misfit in a result that is ordinary for the model",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "tail_as_model_probability",
            "That proportion is the probability that the model is true.",
            "Every replicate assumed the model. What were you counting?",
            title="Read a check's tail area as the model's probability",
            idea=ideas.CHECK_AS_PROOF,
        ),
        Option(
            "misfit_overlooked",
            "A peak so high is ordinary for the model, so this check finds no fault.",
            "Look at your proportion again. How often did the model reach the real peak?",
            title="Overlooked a misfit that the check shows",
            idea=ideas.READING_A_CHECK,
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
