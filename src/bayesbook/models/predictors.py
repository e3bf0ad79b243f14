"""A regression's predictors: from named columns or a formula to a design matrix."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns, inputs
from bayesbook.models.columns import Columns
from bayesbook.models.formulas import Formula
from bayesbook.models.inputs import Array

MOST_PREDICTORS = 200
Value = float | str
Setting = Mapping[str, Value] | None


class Predictors:
    """The design matrix, and the way from a setting of the columns to one more row of it.

    `columns` holds numbers. For a column of categories they are positions among its `levels`.
    """

    def __init__(
        self, data: Columns, wanted: Formula | str | Iterable[str], rows: int, centre: bool
    ) -> None:
        self._formula = wanted if isinstance(wanted, Formula) else None
        self._products = {} if isinstance(wanted, Formula) else _products(data, wanted)
        used = [factor for each in self._products.values() for factor in each]
        self.columns: dict[str, Array] = {}
        self.levels: dict[str, list[str]] = {}
        for name in self._formula.predictor_columns if self._formula else dict.fromkeys(used):
            self._read(name, columns.pick(data, name))
        inputs.same_length(**{"the outcome": range(rows)} | self.columns)
        if self.levels and not self._formula:
            written = (":".join(f"`{part}`" for part in each) for each in self._products.values())
            self._formula = Formula(f"1 ~ {' + '.join(written)}", columns.names_in(data))

        terms = self._terms(self.columns, rows)
        self.names = self._formula.names if self._formula else list(self._products)
        self._refuse_unusable(terms[1:])
        self.centred = centre and bool(self.names)
        self._averages = terms[1:].mean(axis=1)
        self._shift = np.append(0, self._averages * centre)
        terms -= self._shift[:, None]
        spreads = [float(term.std()) for term in terms[1:]]
        self.spreads = dict(zip(self.names, spreads, strict=True))
        self.design: Array = terms.T
        self.origin: Array = np.eye(len(terms))[0] - self._shift

    def distances_from_centre(self) -> list[float]:
        """How far the intercept's prior sits from each predictor's average, in its sds."""
        return list((self._averages - self._shift[1:]) / list(self.spreads.values()))

    def choose(self, name: str | None) -> str:
        """A predictor's name, which may be left out when there is only one."""
        if not self.names:
            raise UserError("This model has no predictors. Fit it again with at least one.")
        if name in self.names:
            return str(name)
        found = self.names if name is None else self.matching(name)
        if len(found) > 1:
            raise UserError(f"Name a predictor: one of {', '.join(map(repr, found))}.")
        return found[0]

    def matching(self, name: str) -> list[str]:
        """The predictors that a name stands for. A column of categories has several."""
        if name in self.names:
            return [name]
        found = [each for each in self.names if _spelling(each) == _spelling(name)]
        if not found and name in self.levels:
            own = rf"(\w+\()*{re.escape(name)}(\W[^:]*\)|\))?"
            endings = "|".join(map(re.escape, self.levels[name]))
            found = [each for each in self.names if re.fullmatch(f"{own}({endings})", each)]
        if not found:
            raise UserError(
                f"The model has no predictor {name!r}. {columns.suggestion(name, self.names)}"
            )
        return found

    def row(self, at: Setting, values: Mapping[str, Value]) -> Array:
        """The design row for one setting of the columns."""
        return np.asarray(self.rows([self.merged(at, values)])[0])

    def rows(self, settings: Iterable[Setting]) -> Array:
        """A design row for each setting."""
        listed = [self._amounts(self.merged(at, {})) for at in settings]
        values = {name: np.array([each[name] for each in listed]) for name in self.columns}
        terms = self._terms(values, len(listed))
        for name, term in zip(self.names, terms[1:], strict=True):
            if not np.isfinite(term).all():
                raise UserError(f"The predictor {name!r} has no value there. Try other values.")
        return np.asarray(terms.T - self._shift)

    def merged(self, at: Setting, values: Mapping[str, Value]) -> dict[str, Value]:
        if at is not None and not isinstance(at, Mapping):
            raise UserError(f"Give each value with the name of its predictor, like {self._like}.")
        return {**(at or {}), **values}

    def typical(self) -> dict[str, Value]:
        """Each column's average, or its commonest category."""
        return {
            name: self.levels[name][np.bincount(column).argmax()]
            if name in self.levels
            else float(column.mean())
            for name, column in self.columns.items()
        }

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

    @property
    def _like(self) -> str:
        return "{" + ", ".join(f'"{name}": ...' for name in self.columns) + "}"

    def _read(self, name: str, column: Any) -> None:
        title = f"The column {name!r}"
        factor = self._formula is not None and name in self._formula.factors
        if not (factor or columns.holds_categories(column)):
            self.columns[name] = columns.measurements(title, column).copy()
            return
        kinds, positions = columns.categories(title, column)
        if len(kinds) == 1:
            raise _constant(name, repr(kinds[0]))
        if len(kinds) > min(MOST_PREDICTORS, max(5, len(positions) / 2)):
            raise UserError(
                f"{title} has {len(kinds):,} different entries, such as {kinds[0]!r}, which is too "
                "many categories. Turn it into plain numbers, combine categories, or leave it out."
            )
        self.levels[name], self.columns[name] = kinds, positions

    def _terms(self, values: Mapping[str, Array], rows: int) -> Array:
        """A row of ones, and then a row for each predictor."""
        if self._formula:
            from pandas import Categorical, Index

            named = {
                name: Categorical.from_codes(values[name], Index(kinds))
                for name, kinds in self.levels.items()
            }
            return np.vstack([np.ones(rows), self._formula.terms({**values, **named}, rows)])
        terms = np.ones((len(self._products) + 1, rows))
        for term, factors in zip(terms[1:], self._products.values(), strict=True):
            for factor in factors:
                term *= values[factor]
        return terms

    def _amounts(self, setting: Mapping[str, Value]) -> dict[str, float]:
        for name in setting.keys() - self.columns.keys():
            raise UserError(
                f"The model has no predictor {name!r}. {columns.suggestion(name, self.columns)}"
            )
        if setting.keys() != self.columns.keys():
            raise UserError(f"Give a value for every predictor, like {self._like}.")
        return {name: self._amount(name, value) for name, value in setting.items()}

    def _amount(self, name: str, value: object) -> float:
        if name not in self.levels:
            plain = int(value) if isinstance(value, bool | np.bool_) else value
            return float(inputs.number(name, plain))
        if (position := columns.position(value, self.levels[name])) is None:
            advice = columns.suggestion(str(value), self.levels[name])
            raise UserError(f"The data have no {name} {value!r}. {advice}")
        return position

    def _refuse_unusable(self, terms: Array) -> None:
        _refuse_too_many(self.names)
        for name, term in zip(self.names, terms, strict=True):
            if name in ("intercept", "sigma", "dispersion") or self.names.count(name) > 1:
                raise UserError(
                    f"The model has its own {name!r}. Rename that column or leave it out."
                )
            require_values(name, term)
            if np.ptp(term) <= 1e-13 * abs(term[0]):
                raise _constant(name, f"{term[0]:g}")


def require_values(name: str, term: Array) -> Array:
    if gaps := np.count_nonzero(~np.isfinite(term)):
        raise UserError(
            f"{name} has no value in {gaps} of {len(term)} rows. A logarithm needs numbers above "
            "0: add 1 first, as in log(x + 1), or leave those rows out."
        )
    return term


def _constant(name: str, value: str) -> UserError:
    return UserError(
        f"The predictor {name!r} is {value} in every row, so the data say nothing about its "
        "slope. Leave it out."
    )


def _spelling(name: str) -> list[str]:
    """The same for R's "sectionB:hours" and Python's "hours:section[T.B]"."""
    return sorted(
        re.sub(r"(\[T\.True\]|TRUE)(?=:|$)|\[T\.|[][` ]", "", str(name))
        .replace("**", "^")
        .split(":")
    )


def _refuse_too_many(names: Sequence[str]) -> None:
    if len(names) > MOST_PREDICTORS:
        raise UserError(f"Use at most {MOST_PREDICTORS} predictors, not {len(names):,}.")


def _products(data: Columns, names: str | Iterable[str]) -> dict[str, list[str]]:
    """Each predictor is a column, or a product of columns written as "a:b"."""
    listed = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    if not all(isinstance(name, str) for name in listed):
        raise UserError('Give the predictors\' names, in quotes: ["hours"], not data["hours"].')
    _refuse_too_many(listed)
    known = columns.names_in(data)
    return {
        str(name): [name] if name in known else [part.strip() for part in name.split(":")]
        for name in listed
    }
