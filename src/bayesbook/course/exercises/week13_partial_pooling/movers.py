"""Which group shrinks most?"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.groups import FOUR_GROUPS, GROUPS, KNOWN_CENTRE, KNOWN_SPREADS, SAMPLES
from bayesbook.marking.declare import Choice, Exercise, Move, Option, misconception
from bayesbook.models import pooling_weights

movers = Exercise(
    "movers",
    "Which group shrinks most?",
    SAMPLES + " In order, call them North, East, South and West. " + KNOWN_SPREADS + KNOWN_CENTRE,
    topic=topics.POOLING,
    move=Move.SUMMARY,
    given={"sizes": [16, 2, 40, 5], "means": [43, 53, 64, 38], "sigma": 12, "tau": 7, "mu": 50},
    vary=FOUR_GROUPS,
    settings=GROUPS,
    provides=["sizes", "means"],
    section="How far an estimate moves",
)
# Not letters: a variant shuffles the options, and "C" would then mean two things.
_NAMES = ("North", "East", "South", "West")


def _tag(index: int | np.integer[Any]) -> str:
    return f"{_NAMES[index].lower()}_group"


def _which_group(why_not: str, title: str) -> Choice:
    return Choice(
        *(
            Option(_tag(index), name, why_not, title=title, idea=ideas.SHRINKAGE)
            for index, name in enumerate(_NAMES)
        )
    )


@movers.asks(
    _which_group(
        r"Another {group} has a smaller weight. All four have the same $\sigma$ and $\tau$, so "
        "compare their sample sizes.",
        "Misjudged which group leans least on its own mean",
    ),
    hints=[
        "You do not need to calculate anything.",
        r"A noisy sample mean gets little weight. The noise is $\sigma^2 / n$.",
    ],
    reason=r"All the groups share $\sigma$ and $\tau$, so only $n$ changes the weight. The "
    "smallest sample has the noisiest mean.",
)
def movers_lightest(sizes: Sequence[int]) -> str:
    """Which {group} puts the least weight on its own mean?"""
    return _tag(np.argmin(sizes))


@misconception(title="Judged a move by its weight alone", idea=ideas.SHRINKAGE)
def weight_for_movement(sizes: Sequence[int]) -> str:
    r"""This {group} has the smallest weight, but it does not move farthest. The move also depends
    on how far its mean is from $\mu$."""
    return movers_lightest(sizes)


@movers.asks(
    _which_group(
        "Another {group} moves farther. For each one, multiply $1 - w$ by the distance from its "
        r"mean to $\mu$.",
        "Misjudged which group's estimate moves farthest",
    ),
    traps=[weight_for_movement],
    hints=[
        r"Two things matter: the weight, and the distance from the sample mean to $\mu$.",
        "For each {group}, multiply $1 - w$ by that distance. Ignore minus signs, and compare "
        "the four results.",
    ],
    reason=r"An estimate moves the fraction $1 - w$ of the way to $\mu$. So shrinkage is greatest "
    "for a small sample whose mean is also far from the overall mean.",
)
def movers_furthest(
    sizes: Sequence[int], means: Sequence[float], sigma: float, tau: float, mu: float
) -> str | None:
    """Which {group}'s estimate moves farthest from its sample mean, in {unit}?"""
    moves = (1 - pooling_weights(sizes, sigma, tau)) * np.abs(np.subtract(means, mu))
    runner_up, largest = np.argsort(moves)[-2:]
    return _tag(largest) if moves[largest] > 1.1 * moves[runner_up] else None


movers.asks_in_words(
    "Someone from the {group} that moved farthest complains that you changed their result. Reply "
    "in a sentence or two.",
    review=[
        "Did I say that the sample mean and the true mean are different things?",
        "Did I name both things that decide how far an estimate moves?",
        "Did I say that the model treats the {group}s as similar?",
    ],
)
