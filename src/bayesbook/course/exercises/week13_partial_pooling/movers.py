"""Who moves most?"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.groups import FOUR_GROUPS, GROUPS, KNOWN_CENTRE, KNOWN_SPREADS, SAMPLES
from bayesbook.marking.declare import Choice, Exercise, Move, Option, misconception
from bayesbook.models import pooling_weights

movers = Exercise(
    "movers",
    "Who moves most?",
    SAMPLES + " Call them North, East, South and West. " + KNOWN_SPREADS + KNOWN_CENTRE,
    topic=topics.POOLING,
    move=Move.SUMMARY,
    given={"sizes": [16, 2, 40, 5], "means": [43, 53, 64, 38], "sigma": 12, "tau": 7, "mu": 50},
    vary=FOUR_GROUPS,
    settings=GROUPS,
    provides=["sizes", "means"],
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
        "Sigma and tau are the same for all four. What else goes into a weight?",
        "Misjudged which group leans least on its own mean",
    ),
    hints=["You need no arithmetic here.", "Whose sample mean is the noisiest?"],
)
def movers_lightest(sizes: Sequence[int]) -> str:
    """Which {group} puts the least weight on its own mean?"""
    return _tag(np.argmin(sizes))


@misconception(title="Judged a move by its weight alone", idea=ideas.SHRINKAGE)
def weight_for_movement(sizes: Sequence[int]) -> str:
    """This one gives up the largest *fraction* of its distance from mu. How far did it have to
    go?"""
    return movers_lightest(sizes)


@movers.asks(
    _which_group(
        "A move is a fraction of a distance. Did you work out both, for all four?",
        "Misjudged which group's estimate moves furthest",
    ),
    traps=[weight_for_movement],
    hints=[
        "A mean that is already at mu has nowhere to go.",
        "Multiply each mean's distance from mu by one minus its weight.",
    ],
)
def movers_furthest(
    sizes: Sequence[int], means: Sequence[float], sigma: float, tau: float, mu: float
) -> str | None:
    """Whose estimate moves furthest from its sample mean, in {unit}?"""
    moves = (1 - pooling_weights(sizes, sigma, tau)) * np.abs(np.subtract(means, mu))
    runner_up, largest = np.argsort(moves)[-2:]
    return _tag(largest) if moves[largest] > 1.1 * moves[runner_up] else None


movers.asks_in_words(
    "Someone from the {group} that moved furthest objects that you have tampered with their "
    "result. Reply in a sentence or two.",
    review=[
        "Did I separate the sample's mean from the true mean?",
        "Did I name both things that set the size of a move?",
        "Did I say what the model assumes the {group}s have in common?",
    ],
)
