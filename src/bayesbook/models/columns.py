"""Reading columns of a student's data: a pandas table, or a dictionary of lists."""

import reprlib
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any, Protocol

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.inputs import Array


class Columns(Protocol):
    def __getitem__(self, name: str, /) -> Any: ...
    def __iter__(self) -> Iterator[Any]: ...


def names_in(data: Columns) -> list[Any]:
    if not hasattr(data, "keys") or getattr(data, "ndim", 2) != 2:
        raise UserError(
            'Give the whole table first, such as pd.read_csv("my_data.csv"), and then name its '
            f"columns in quotes. {reprlib.repr(data)} is not a table."
        )
    return list(data)


def pick(data: Columns, name: str) -> Any:
    known = names_in(data)
    if not isinstance(name, str):
        raise UserError('Give the name of a column, in quotes: "score", not data["score"].')
    if name not in known:
        raise UserError(f"The data have no column called {name!r}. {suggestion(name, known)}")
    return data[name]


def suggestion(name: str, known: Iterable[object]) -> str:
    by_lower_case = {str(option).lower(): option for option in known}
    if close := get_close_matches(str(name).lower(), by_lower_case, n=1):
        return f"Did you mean {by_lower_case[close[0]]!r}?"
    return f"Choose from: {', '.join(map(repr, list(by_lower_case.values())[:20])) or 'nothing'}."


def numbers(data: Columns, name: str) -> Array:
    return measurements(f"The column {name!r}", pick(data, name))


def measurements(name: str, column: Any) -> Array:
    """A column of numbers, or of True and False."""
    raw = np.asarray(column)
    if raw.dtype.kind in "mM":
        raise UserError(f"{name} holds dates or times. Turn them into a number, such as days.")
    if raw.dtype.kind in "OU" and raw.ndim == 1:
        raw = np.array([_reading(name, entry) for entry in raw.tolist()])
    return inputs.numbers(name, raw)


def labels(name: str, column: Any) -> Array:
    """A column of group names, as text."""
    raw = np.asarray(column, dtype=object)
    if raw.ndim != 1 or not raw.size:
        raise UserError(f"{name} must be one list or column with at least one entry in it.")
    inputs.refuse_gaps(name, sum(map(_is_missing, raw)), raw.size)
    return np.array([label(entry) for entry in raw])


def label(entry: object) -> str:
    """pandas reads 1 as 1.0 in a column that had gaps, and people leave stray spaces."""
    whole = isinstance(entry, float) and entry.is_integer()
    return f"{entry:.0f}" if whole else str(entry).strip()


def _is_missing(entry: object) -> bool:
    if isinstance(entry, str):
        return not entry.strip()
    return str(entry) in {"None", "nan", "<NA>", "NaT"}


def _reading(name: str, entry: Any) -> float:
    if _is_missing(entry):
        return np.nan
    try:
        return float(entry)
    except (TypeError, ValueError):
        raise UserError(
            f"{name} must hold numbers, but it has {reprlib.repr(entry)}. Correct any stray text. "
            "If it names categories, make a True-or-False column for each but one, like "
            f'data["new"] = data["old"] == {reprlib.repr(entry)}.'
        ) from None
