"""Reading shrinkage from the output of a hierarchical model."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models.inputs import Array

_NAMES = ("North", "South", "West")


def _raw_means(overall: int, rng: Random) -> list[list[int]]:
    return [[overall + gap for gap in rng.sample((-18, -12, -9, 8, 11, 14, 16, 19), 3)]]


def _pooled_estimates(overall: int, raw: Sequence[int], rng: Random) -> list[list[float]]:
    pulls = rng.sample([rng.uniform(low, low + 0.12) for low in (0.1, 0.33, 0.6)], 3)
    return [
        [round(mean + pull * (overall - mean), 1) for mean, pull in zip(raw, pulls, strict=True)]
    ]


shrunk = Exercise(
    "shrunk",
    "Read a report's pooled estimates",
    "A report fits a hierarchical model to the {outcome} at many {group}s. The overall mean is "
    "{overall}, and {member}s vary by the same amount within every {group}. Here are three rows of "
    "its output. The report forgot to give the sample sizes.\n\n"
    "| {group!c} | Own mean (no pooling) | Estimate (partial pooling) |\n|---|---|---|\n"
    "| North | {raw[0]} | {pooled[0]:.1f} |\n"
    "| South | {raw[1]} | {pooled[1]:.1f} |\n"
    "| West | {raw[2]} | {pooled[2]:.1f} |",
    topic=topics.POOLING,
    move=Move.SUMMARY,
    given={"overall": 60, "raw": [79, 53, 75], "pooled": [71.6, 57.6, 73.1]},
    vary={"overall": range(45, 76), "raw": _raw_means, "pooled": _pooled_estimates},
    settings=[
        {"group": "school", "member": "student", "outcome": "reading scores"},
        {"group": "hotel", "member": "review", "outcome": "guest ratings"},
        {"group": "farm", "member": "tree", "outcome": "apple harvests"},
    ],
    section="Reading pooled estimates",
)


@misconception(title="Gave the part of the gap that remains", idea=ideas.SHRINKAGE)
def gap_that_remains(overall: int, raw: Sequence[int], pooled: Sequence[float]) -> Array:
    """These are the fractions of each gap that *remain*. The question asks for the fraction that
    each estimate moved."""
    return 1 - shrunk_fractions(overall, raw, pooled)


@misconception(title="Measured shrinkage toward zero", idea=ideas.SHRINKAGE)
def move_over_own_mean(raw: Sequence[int], pooled: Sequence[float]) -> Array:
    """You divided each move by the {group}'s own mean. Divide it by the gap between that mean and
    the overall mean."""
    return np.abs(shrunk_fractions(0, raw, pooled))


@shrunk.asks(
    Table(Probability(), order="North, South, West"),
    traps=[gap_that_remains, move_over_own_mean],
    hints=[
        "For each row, find how far the estimate is from the {group}'s own mean. That is the move.",
        "Then find how far the own mean is from {overall}. That is the gap. Divide the move by the "
        "gap.",
    ],
    reason="Partial pooling moves each estimate part of the way toward the overall mean. The "
    "fraction that it moves is the weight on the overall mean.",
    steps=[
        "Subtract each estimate from its own mean. The moves are "
        "{moves := np.subtract(raw, pooled):.1f}.",
        "Subtract {overall} from each own mean. The gaps are {gaps := np.subtract(raw, overall)}.",
        "Divide each move by its gap: {= moves / gaps:.3g}.",
    ],
)
def shrunk_fractions(overall: int, raw: Sequence[int], pooled: Sequence[float]) -> Array:
    """What fraction of the way to the overall mean did each estimate move? List the three
    fractions, to three significant figures."""
    return np.asarray(np.subtract(raw, pooled) / np.subtract(raw, overall))


def _rows(tag: str, why_not: str, title: str) -> Choice:
    options = (
        Option(f"{name.lower()}_{tag}", name, why_not, title=title, idea=ideas.SHRINKAGE)
        for name in _NAMES
    )
    return Choice(*options)


@shrunk.asks(
    _rows(
        "has_least_data",
        "This row does not show the least data. Go by the *fraction* that each estimate moved, and "
        "not by the size of the move or of the mean.",
        "Misjudged which group has the least data",
    ),
    hints=[
        "The mean of a small sample is noisy, so the model trusts it less.",
        "An own mean that is trusted less moves a larger fraction of the way.",
    ],
    reason="Shrinkage is strongest for small or noisy groups. With little data of its own, a group "
    "relies more on the other groups.",
)
def shrunk_smallest(fractions: Array) -> str:
    """Which of the three has the smallest sample?"""
    return f"{_NAMES[np.argmax(fractions)].lower()}_has_least_data"


@shrunk.asks(
    _rows(
        "ranked_highest",
        "The model does not rank this one highest. A high own mean can be luck, so compare the "
        "estimates that allow for that.",
        "Ranked groups by something other than their pooled estimates",
    ),
    hints=[
        "One column ignores how much data each {group} has. The other allows for it.",
        "Use the column that allows for it.",
    ],
    reason="The partially pooled estimate is the posterior mean, and it allows for luck in a small "
    "sample. A finished report would give each estimate a credible interval too.",
)
def shrunk_highest(pooled: Sequence[float]) -> str:
    """Under this model, which of the three do you expect to have the highest true mean?"""
    return f"{_NAMES[np.argmax(pooled)].lower()}_ranked_highest"


shrunk.asks_in_words(
    "A reader asks why the report changed each {group}'s mean. Reply in a sentence or two.",
    review=[
        "Did I say what the estimates move toward?",
        "Did I say which ones move most, and why?",
    ],
)
