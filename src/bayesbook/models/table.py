"""Belief over a list of candidate values: small tables and fine grids alike."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import display, inputs
from bayesbook.models.distribution import Continuous, Discrete, Interval
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Source
from bayesbook.models.updating import normalise

LISTED_IN_FULL = 12


@dataclass(frozen=True, repr=False, eq=False, init=False)
class Table(Discrete):
    """Candidate `values`, each with its probability."""

    values: Array
    probabilities: Array

    def __init__(self, values: ArrayLike, probabilities: ArrayLike) -> None:
        object.__setattr__(self, "values", inputs.numbers("values", values).copy())
        object.__setattr__(
            self, "probabilities", inputs.probabilities("probabilities", probabilities)
        )
        inputs.same_length(values=self.values, probabilities=self.probabilities)
        self.values.flags.writeable = self.probabilities.flags.writeable = False

    @classmethod
    def from_weights(cls, values: ArrayLike, weights: ArrayLike) -> "Table":
        """Give each value a probability in proportion to its weight."""
        return cls(values, normalise(weights))

    def __repr__(self) -> str:
        if len(self.values) > LISTED_IN_FULL:
            return f"A table of {len(self.values):,} values"
        values, chances = (", ".join(column) for column in zip(*self._rows(), strict=True))
        return f"Table([{values}], [{chances}])"

    def _repr_html_(self) -> str:
        if len(self.values) > LISTED_IN_FULL:
            return super()._repr_html_()
        return display.Summary("Table", ["Value", "Probability"], self._rows())._repr_html_()

    def _rows(self) -> list[tuple[str, str]]:
        pairs = zip(self.values, self.probabilities, strict=True)
        return [(display.figure(value), display.figure(chance, 4)) for value, chance in pairs]

    def mean(self) -> float:
        return float(self.probabilities @ self.values)

    def var(self) -> float:
        return float(self.probabilities @ (self.values - self.mean()) ** 2)

    def support(self) -> Interval:
        return float(self.values.min()), float(self.values.max())

    def _tabulate(self) -> tuple[Array, Array]:
        values, position = np.unique(self.values, return_inverse=True)
        return values, np.bincount(position, self.probabilities)

    def _position(self, x: Array) -> Array:
        return super()._position(x + self._slack(x))

    def _logpmf(self, x: Array) -> Array:
        values, probabilities = self.table()
        nearest = self._position(x) - 1
        listed = np.abs(values[nearest] - x) <= self._slack(x)
        with np.errstate(divide="ignore"):
            return np.log(np.where(listed, probabilities[nearest], 0))

    @staticmethod
    def _slack(x: Array) -> Array:
        """Lets a typed 0.3 find a grid's 0.30000000000000004."""
        return np.asarray(1e-14 * np.abs(np.nan_to_num(x)))

    def _draw(self, source: Source, shape: tuple[int, ...]) -> Array:
        return source.choice(self.values, shape, p=self.probabilities)


def on_grid(prior: Continuous | Callable[[float], float], grid: ArrayLike) -> Table:
    """Approximate a prior, or any function that gives its height, at evenly spaced values."""
    values = inputs.numbers("grid", grid)
    if callable(prior):
        heights = inputs.numeric("The prior's height", [prior(value) for value in values.tolist()])
    else:
        heights = inputs.of_family("prior", prior, Continuous, "Beta(2, 2)").pdf(values)
    if np.isinf(heights).any():
        raise UserError(
            f"The prior is infinitely high at {values[np.isinf(heights)][0]:g}. "
            "Leave that value out of the grid."
        )
    return Table.from_weights(values, heights)
