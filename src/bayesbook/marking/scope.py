"""Named values that functions ask for by argument name, as pytest's tests ask for fixtures."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from string import Formatter
from types import GeneratorType
from typing import Any

import numpy as np

from bayesbook.marking.formulas import with_formulas_filled

Recipe = Callable[..., Any]


@cache
def arguments_of(function: Recipe) -> tuple[str, ...]:
    return tuple(inspect.signature(function).parameters)


class Scope:
    """Values, and recipes that compute more of them on first use."""

    def __init__(self, values: Mapping[str, Any], recipes: Mapping[str, Recipe]) -> None:
        self._values = values
        self._recipes = recipes
        self._computed: dict[str, tuple[Any, ...]] = {}

    def __getitem__(self, name: str) -> Any:
        return self.alternatives(name)[0]

    def __contains__(self, name: object) -> bool:
        return name in self._values or name in self._recipes

    def alternatives(self, name: str) -> tuple[Any, ...]:
        if name in self._values:
            return (self._values[name],)
        if name not in self._computed:
            self._computed[name] = self.outcomes(self._recipes[name])
        return self._computed[name]

    def call(self, function: Recipe, names: tuple[str, ...] | None = None) -> Any:
        return function(*(self[name] for name in names or arguments_of(function)))

    def outcomes(self, function: Recipe, names: tuple[str, ...] | None = None) -> tuple[Any, ...]:
        """What a function offers: it returns one value, yields several, or returns None."""
        result = self.call(function, names)
        if isinstance(result, GeneratorType):
            return tuple(result)
        return () if result is None else (result,)

    def replacing(self, values: Mapping[str, Any]) -> "Scope":
        return Scope({**self._values, **values}, self._recipes) if values else self

    def needs(self, name: str) -> set[str]:
        """Every name that goes into computing this one."""
        direct = arguments_of(self._recipes[name]) if name in self._recipes else ()
        return set(direct).union(*map(self.needs, direct))

    def fill(self, template: str, aliases: Mapping[str, str] | None = None) -> str:
        """Format `{name}` fields. `{name!c}` gives the value a capital letter."""
        aliases = aliases or {}
        fill, names = _Prose(self, aliases).format, {*self._values, *self._recipes, *aliases}
        return fill(with_formulas_filled(template, fill, names))


def plain_number(number: float) -> str:
    """Up to six significant figures, with no exponent at everyday sizes."""
    if number and not 1e-6 <= abs(number) < 1e12:
        return f"{number:.6g}"
    digits = max(6, len(str(int(abs(number)))))
    return np.format_float_positional(number + 0.0, digits, fractional=False, trim="-")


def is_table(value: object) -> bool:
    """Whether it is a pandas table, found without loading pandas."""
    return hasattr(value, "columns") and hasattr(value, "itertuples")


class _Prose(Formatter):
    def __init__(self, scope: Scope, aliases: Mapping[str, str]) -> None:
        self._scope = scope
        self._aliases = aliases

    def get_value(self, key: int | str, args: object, kwargs: object) -> Any:
        return self._scope[self._aliases.get(str(key), str(key))]

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        if conversion == "c":
            return value[:1].upper() + value[1:]
        return super().convert_field(value, conversion)

    def format_field(self, value: Any, format_spec: str) -> str:
        if is_table(value):
            return self._markdown_table(value, format_spec)
        if isinstance(value, tuple | list | np.ndarray) or hasattr(value, "to_list"):
            return ", ".join(self.format_field(item, format_spec) for item in value)
        if isinstance(value, float) and not format_spec:
            return plain_number(value)
        return format(value, format_spec)

    def _markdown_table(self, table: Any, format_spec: str) -> str:
        def cell(value: object) -> str:
            text = self.format_field(value, format_spec if isinstance(value, float) else "")
            return " ".join(text.split()).replace("|", "\\|")

        table = table.reset_index() if any(table.index.names) else table
        rows = [table.columns, ["---"] * len(table.columns), *table.itertuples(index=False)]
        return "\n\n" + "\n".join(f"| {' | '.join(map(cell, row))} |" for row in rows) + "\n\n"
