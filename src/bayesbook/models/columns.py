"""Reading columns of a student's data: a pandas table, or a dictionary of lists."""

import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any, Protocol

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.inputs import Array

YES_OR_NO = dict.fromkeys(("1", "true", "t", "yes", "y"), "1")
YES_OR_NO |= dict.fromkeys(("0", "false", "f", "no", "n"), "0")
# What people type into a spreadsheet's cell for "I don't know", and Python's own spellings.
TYPED_GAPS = {"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "?", "."}
GAPS = {"None", "nan", "<NA>", "NaT"}
AMOUNT = re.compile(r"[-+−]?[$€£]?\s*[-+]?\.?\d[\d,. ]*(?:e[-+]?\d+)?\s*[%$€£]?", re.IGNORECASE)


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
    # A header saved as "score, hours" leaves a space on the name.
    for candidate in (name, *(each for each in known if str(each).strip() == name)):
        if candidate in known:
            return data[candidate]
    raise no_column(name, known)


def no_column(name: str, known: Sequence[object]) -> UserError:
    advice = suggestion(name, known)
    if len(known) == 1 and (mark := re.search(r"[;\t]", str(known[0]))):
        advice = f"The file was read as one column. Read it with sep={mark[0]!r}."
    elif re.search(r"\w\s*[+*=]\s*\w", name):
        advice += ' A formula goes straight after the table, like "score ~ hours + section".'
    return UserError(f"The data have no column called {name!r}. {advice}")


def suggestion(name: str, known: Iterable[object]) -> str:
    by_lower_case = {str(option).lower(): option for option in known}
    if close := get_close_matches(str(name).lower(), by_lower_case, n=1):
        return f"Did you mean {by_lower_case[close[0]]!r}?"
    return f"Choose from: {', '.join(map(repr, list(by_lower_case.values())[:20])) or 'nothing'}."


def numbers(data: Columns, name: str) -> Array:
    return measurements(f"The column {name!r}", pick(data, name))


def measurements(name: str, column: Any) -> Array:
    """A column of numbers, or of True and False."""
    raw = np.asarray(inputs.unmasked(column))
    if raw.dtype.kind in "mM":
        raise UserError(f"{name} holds dates or times. Turn them into a number, such as days.")
    if raw.dtype.kind in "OU" and raw.ndim == 1:
        raw = np.array([_reading(name, entry) for entry in raw.tolist()])
    return inputs.numbers(name, raw)


def holds_categories(column: Any) -> bool:
    """Whether a column is of names. One of numbers with some stray text in it is not."""
    if str(getattr(column, "dtype", "")) == "category":
        return True
    raw = np.asarray(column)
    if raw.dtype.kind not in "OU" or raw.ndim != 1:
        return False
    seen = {entry: times for entry, times in Counter(raw.tolist()).items() if not _no_number(entry)}
    words = sum(
        times
        for entry, times in seen.items()
        if isinstance(entry, str) and not AMOUNT.fullmatch(entry.strip())
    )
    return words > sum(seen.values()) / 2


def labels(name: str, column: Any) -> Array:
    """A column of group names, as text."""
    raw = np.asarray(inputs.unmasked(column), dtype=object)
    if raw.ndim != 1 or not raw.size:
        raise UserError(f"{name} must be one list or column with at least one entry in it.")
    inputs.refuse_gaps(name, sum(map(_is_missing, raw)), raw.size)
    return np.array([label(entry) for entry in raw])


def categories(name: str, column: Any) -> tuple[list[str], Array]:
    """A column's kinds of entry, in order, and the position among them of each row's.

    Spellings of one entry, such as "Yes", "yes" and "Y", go by the commonest. The order is
    a pandas category's own, or else that of the alphabet, with numbers by their size.
    """
    spellings, rows, times = np.unique(
        labels(name, column), return_inverse=True, return_counts=True
    )
    # Among other entries, such as the grades A to F, "F" and "N" are not both "no".
    plain = all(_folded(spelling) in YES_OR_NO for spelling in spellings.tolist())
    key = meaning if plain else _folded
    names: dict[str, str] = {}
    for spelling in spellings[np.argsort(-times, kind="stable")].tolist():
        names.setdefault(key(spelling), spelling)
    stated = getattr(getattr(column, "dtype", None), "categories", ())
    ranks = {key(each): rank for rank, each in enumerate(stated)}
    order = sorted(names, key=lambda each: ranks[each] if ranks else _sort_key(names[each]))
    positions = {each: place for place, each in enumerate(order)}
    codes = np.array([positions[key(spelling)] for spelling in spellings.tolist()])
    return [names[each] for each in order], codes[rows]


def yes_or_no(name: str, column: Any, success: object = None) -> Array:
    """1 where a column of two kinds of entry has a success, and 0 elsewhere."""
    raw = np.asarray(inputs.unmasked(column))
    if success is None and raw.dtype.kind in "biuf" and np.isin(raw, (0, 1)).all():
        return inputs.numbers(name, raw).copy()
    kinds, rows = categories(name, column)
    meanings, listed = [meaning(kind) for kind in kinds], ", ".join(map(repr, kinds[:6]))
    wanted = "1" if success is None else meaning(success)
    plain = {*meanings, wanted} <= {"0", "1"}
    if len(kinds) > 2:
        raise UserError(
            f"{name} must have two kinds of entry, such as yes and no, but it has {listed}. "
            "Correct the spelling, or make a True-or-False column like "
            f'data["answer"] == {kinds[-1]!r}.'
        )
    if success is None and not plain:
        raise UserError(f"Say which entry counts as a success, for example success={kinds[-1]!r}.")
    if wanted not in meanings and not plain:
        raise UserError(
            f"{name} has {listed}, and never {success!r}. Check the spelling. If there really were "
            f'no successes, use a True-or-False column like data["answer"] == {success!r}.'
        )
    return np.array([float(each == wanted) for each in meanings])[rows]


def label(entry: object) -> str:
    """pandas reads 1 as 1.0 in a column that had gaps, and people leave stray spaces."""
    whole = isinstance(entry, float) and entry.is_integer()
    return f"{entry:.0f}" if whole else " ".join(str(entry).split())


def meaning(entry: object) -> str:
    """The same text for all the ways in which people write one entry."""
    return YES_OR_NO.get(_folded(entry), _folded(entry))


def position(entry: object, kinds: Sequence[str]) -> int | None:
    """Which of a column's `kinds` the user means by `entry`, if any."""
    for key in (label, _folded, meaning):
        if key(entry) in (keys := [key(kind) for kind in kinds]):
            return keys.index(key(entry))
    return None


def _folded(entry: object) -> str:
    return label(entry).casefold()


def _sort_key(name: str) -> tuple[float, str]:
    return float(name) if re.fullmatch(r"-?\d+(\.\d+)?", name) else np.inf, name.casefold()


def _no_number(entry: object) -> bool:
    return _is_missing(entry) or str(entry).strip() in TYPED_GAPS


def _is_missing(entry: object) -> bool:
    return not entry.strip() if isinstance(entry, str) else str(entry) in GAPS


def _reading(name: str, entry: Any) -> float:
    if _no_number(entry):
        return np.nan
    try:
        return float(entry)
    except (TypeError, ValueError):
        raise UserError(
            f"{name} must hold numbers, but it has {reprlib.repr(entry)}. Correct any stray text, "
            "and write numbers plainly, like 1200.5, with no commas, units or signs such as $. "
            "For a predictor whose entries are categories, write factor(...) in a formula."
        ) from None
