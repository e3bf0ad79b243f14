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
    "You count {events} at {place}, one {unit} at a time, and get {counts}. You fit a "
    "Gamma-Poisson model. Then you simulate replicates from it, each with as many counts as the "
    "real data. `busiest_maxima` holds the largest count in each replicate.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"counts": [3, 5, 2, 8, 4, 3, 6, 1, 4, 5], "seed": 1},
    vary={"counts": _with_one_peak, "seed": range(1000)},
    settings=ARRIVALS,
    provides=["maxima"],
    section="The posterior predictive check",
)


@busiest.derives
def busiest_maxima(counts: list[int], seed: int) -> Array:
    fit = analyse(_PRIOR, PoissonData.of(counts))
    return predictive_check(fit, "max", _REPLICATES, seed).replicated.astype(int)


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_left_out(maxima: Array, counts: Sequence[int]) -> float:
    """This leaves out the replicates that tie with the real data. "At least" includes ties, so use
    `>=`."""
    return float(np.mean(maxima > max(counts)))


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(maxima: Array, counts: Sequence[int]) -> Iterator[float]:
    """This counts the replicates on the low side. The question asks for those at or above the real
    value."""
    yield from (float(np.mean(maxima < max(counts))), float(np.mean(maxima <= max(counts))))


@misconception(title="Gave a count where a share was wanted", idea=ideas.COUNT_OR_SHARE)
def count_for_share(maxima: Array, counts: Sequence[int]) -> int | None:
    """This is the number of replicates. For a proportion, divide it by how many replicates there
    are in all."""
    return int(np.sum(maxima >= max(counts))) or None


@busiest.asks(
    Probability(),
    traps=[boundary_left_out, wrong_tail, count_for_share],
    hints=[
        "First find the largest count in the real data.",
        "`np.mean(values >= cutoff)` is the proportion of values at or above a cutoff.",
    ],
    reason="The replicates show what the model expects of this statistic. The proportion says how "
    "often the model reaches a value as high as the real one.",
    steps=[
        "The largest real count is {peak := max(counts)}.",
        "`np.sum(busiest_maxima >= {peak})` counts the replicates that reach it: "
        "{reached := int(np.sum(maxima >= peak))} of {size := len(maxima)}.",
        "Divide: ${reached} / {size} = {= reached / size}$.",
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
            "The model has been shown to be correct, so no more checks are needed.",
            "No check proves a model correct. A wrong model can still get one statistic right.",
            title="Took a passed check as proof of the model",
            idea=ideas.CHECK_AS_PROOF,
        ),
        Option(
            "misfit_declared",
            "The model rarely gives a count so high, so it needs another look.",
            "Your proportion is not small. The replicates often reach the real data's largest "
            "count.",
            title="Saw a misfit in a result that is ordinary for the model",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "tail_as_model_probability",
            "That proportion is the posterior probability that the model is true.",
            "The proportion is about simulated data, not about the model. Every replicate was "
            "made by assuming that the model is true.",
            title="Read a check's tail area as the model's probability",
            idea=ideas.CHECK_AS_PROOF,
        ),
        Option(
            "misfit_overlooked",
            "The model often gives a count so high, so this check finds no fault.",
            "Your proportion is very small. The replicates almost never reach the real data's "
            "largest count.",
            title="Overlooked a misfit that the check shows",
            idea=ideas.READING_A_CHECK,
        ),
    ),
    hints=[
        "Your proportion says how often the model gives a count as high as the real one.",
        "A proportion very near 0 or 1 is a warning. One in between is not.",
    ],
    reason="A check asks whether the real statistic is unusual among the replicates. It can show "
    "a fault in a model, but it can never prove the model right.",
)
def busiest_verdict(tail: float) -> str | None:
    """What does the check tell you?"""
    if tail < 0.05:
        return "misfit_declared"
    return "misfit_overlooked" if 0.2 <= tail <= 0.8 else None
