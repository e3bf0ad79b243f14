"""A regression's predictors: from named columns to a design matrix."""

import math
from collections.abc import Iterable, Mapping

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns, inputs
from bayesbook.models.columns import Columns
from bayesbook.models.inputs import Array

MOST_PREDICTORS = 200
Setting = Mapping[str, float] | None


class Predictors:
    """Each predictor is a column, or a product of columns written as "a:b"."""

    def __init__(
        self, data: Columns, names: str | Iterable[str], outcome: str, rows: int, centre: bool
    ) -> None:
        self.names = _listed(names, outcome)
        self.centred = centre and bool(self.names)
        known = columns.names_in(data)
        self._factors = {
            name: [name] if name in known else [part.strip() for part in name.split(":")]
            for name in self.names
        }
        used = dict.fromkeys(factor for each in self._factors.values() for factor in each)
        self.columns = {name: columns.numbers(data, name).copy() for name in used}
        inputs.same_length(**{outcome: range(rows)} | self.columns)

        terms = np.ones((len(self.names) + 1, rows))
        for term, name in zip(terms[1:], self.names, strict=True):
            for factor in self._factors[name]:
                term *= self.columns[factor]
            if np.ptp(term) <= 1e-13 * abs(term[0]):
                raise UserError(
                    f"The predictor {name!r} is {term[0]:g} in every row, so the data say nothing "
                    "about its slope. Leave it out."
                )
        self._averages = terms[1:].mean(axis=1)
        self._shift = np.append(0, self._averages * centre)
        terms -= self._shift[:, None]
        self.spreads = dict(zip(self.names, terms[1:].std(axis=1).tolist(), strict=True))
        self.design: Array = terms.T
        self.origin: Array = np.eye(len(terms))[0] - self._shift

    def distances_from_centre(self) -> list[float]:
        """How far the intercept's prior sits from each predictor's average, in its sds."""
        return list((self._averages - self._shift[1:]) / list(self.spreads.values()))

    def choose(self, name: str | None) -> str:
        """A predictor's name, which may be left out when there is only one."""
        if not self.names:
            raise UserError("This model has no predictors. Fit it again with at least one.")
        if name is None and len(self.names) == 1:
            return self.names[0]
        if name is None:
            raise UserError(f"Name a predictor: one of {', '.join(map(repr, self.names))}.")
        if name not in self.names:
            raise UserError(
                f"The model has no predictor {name!r}. {columns.suggestion(name, self.names)}"
            )
        return name

    def row(self, at: Setting, values: Mapping[str, float]) -> Array:
        """The design row for one setting of the columns."""
        example = "{" + ", ".join(f'"{name}": ...' for name in self.columns) + "}"
        if at is not None and not isinstance(at, Mapping):
            raise UserError(f"Give each value with the name of its predictor, like {example}.")
        setting = {**(at or {}), **values}
        for name in setting.keys() - self.columns.keys():
            raise UserError(
                f"The model has no predictor {name!r}. {columns.suggestion(name, self.columns)}"
            )
        if setting.keys() != self.columns.keys():
            raise UserError(f"Give a value for every predictor, like {example}.")
        amounts = {
            name: inputs.number(name, int(value) if isinstance(value, bool | np.bool_) else value)
            for name, value in setting.items()
        }
        products = [math.prod(amounts[part] for part in each) for each in self._factors.values()]
        return np.asarray(np.array([1, *products]) - self._shift)

    def refuse_redundant(self, reduced: Array) -> None:
        """In the design's QR factor, a zero on the diagonal marks a column that adds nothing."""
        if len(self.design) <= len(self.names):
            return
        for position, name in enumerate(self.names, start=1):
            if abs(reduced[position, position]) <= 1e-9 * np.linalg.norm(reduced[1:, position]):
                raise UserError(
                    f"The predictor {name!r} can be calculated from the ones before it, so the "
                    "data cannot tell their slopes apart. Leave it out."
                )


def _listed(names: str | Iterable[str], outcome: str) -> list[str]:
    listed = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    if not all(isinstance(name, str) for name in listed):
        raise UserError('Give the predictors\' names, in quotes: ["hours"], not data["hours"].')
    if len(listed) > MOST_PREDICTORS:
        raise UserError(f"Use at most {MOST_PREDICTORS} predictors, not {len(listed):,}.")
    if outcome in listed:
        raise UserError(f"{outcome!r} is the outcome, so it cannot be a predictor too.")
    for name in {"intercept", "sigma"}.intersection(listed):
        raise UserError(f"The model has its own {name!r}. Rename that column or leave it out.")
    return list(dict.fromkeys(map(str, listed)))
