"""Posteriors from one fit move together, so each remembers how to be drawn with the others."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from bayesbook.models.distribution import Distribution
from bayesbook.models.inputs import Array

DRAWS = 2**17
Posterior = TypeVar("Posterior", bound=Distribution)


@dataclass(frozen=True)
class Tie:
    """`draw` gives DRAWS values, whose shared part is the same for every posterior of `fit`.

    It takes a generator for the part that is not shared, such as a new outcome's own noise.
    """

    fit: object
    draw: Callable[[np.random.Generator], Array]

    def __deepcopy__(self, _: object) -> "Tie":
        """A copy of a posterior still belongs to the same fit."""
        return self


def tied(
    posterior: Posterior, fit: object, draw: Callable[[np.random.Generator], Array]
) -> Posterior:
    vars(posterior)["_tie"] = Tie(fit, draw)
    return posterior


def tie_of(posterior: Distribution) -> Tie | None:
    return vars(posterior).get("_tie")


def shared(*key: int) -> np.random.Generator:
    """The same random numbers whenever they are asked for by the same key."""
    return np.random.default_rng([0, *key])
