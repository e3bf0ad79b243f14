"""Reads a project's CSV file, as people really save one, into columns of numbers."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from bayesbook.course_files import TOTALS
from bayesbook.decoding import decoded
from bayesbook.errors import UserError

if TYPE_CHECKING:
    import pandas as pd

SEPARATORS = ",;\t|"
MOST_LINES_ABOVE_THE_HEADER = 50
GAPS = {"", "na", "n/a", "#n/a", "nan", "null", "?", ".", "-"}
YES_OR_NO = dict.fromkeys(("yes", "y", "true", "t", "1"), "1")
YES_OR_NO |= dict.fromkeys(("no", "n", "false", "f", "0"), "0")
THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}[,.]\d{3}")
NUMBER = re.compile(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:e[-+]?\d++)?")


def read_table(
    file: str | PathLike[str],
    columns: Sequence[str],
    two_kinds: Sequence[str] = (),
    ones: Sequence[object] = (),
) -> "pd.DataFrame":
    """The named columns as numbers, without the rows that have a gap in any of them.

    A column of two labels becomes 0 and 1, as those in `two_kinds` must. The 1 is the label that
    is in `ones`, or else the later one in the alphabet.
    """
    import pandas as pd  # Slow to load, and the checker has no other need of it.

    rows, separator = _rows(Path(file), columns)
    whole = [row for row in rows if GAPS.isdisjoint(row)]
    if not whole:
        raise UserError(f"No row of {file} has all of {', '.join(columns)}.")
    if len(whole) < len(rows):
        print(f"Rows left out because they have a gap: {len(rows) - len(whole)}")
    chosen = {_plain(label) for label in ([ones] if isinstance(ones, str) else ones)}
    return pd.DataFrame(
        {
            name: _numbers(name, entries, separator, name in two_kinds, chosen)
            for name, entries in zip(columns, zip(*whole, strict=True), strict=True)
        }
    )


def _rows(file: Path, columns: Sequence[str]) -> tuple[list[list[str]], str]:
    """The header is the first line that holds every column, whatever separates them."""
    if not file.is_file():
        raise UserError(f"There is no file called {file} beside the report.")
    text = decoded(file.read_bytes())
    if text is None:
        raise UserError(f"{file} is not a CSV file. In your spreadsheet, save it as CSV.")
    wanted = [_plain(name) for name in columns]
    for separator in SEPARATORS:
        lines = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True)
        for header in islice(lines, MOST_LINES_ABOVE_THE_HEADER):
            names = [_plain(name) for name in header]
            if not set(wanted) <= set(names):
                continue
            places = [names.index(name) for name in wanted]
            rows = (_cells(row, len(names), file) for row in lines if "".join(row).strip())
            return [[row[at] for at in places] for row in rows if row[0] not in TOTALS], separator
    first = text.lstrip().partition("\n")[0][:200].strip()
    raise UserError(f"No line of {file} names {', '.join(columns)}. It starts: {first}")


def _cells(row: list[str], width: int, file: Path) -> list[str]:
    if width == 1:
        row = [",".join(row).strip(",")]  # With one column, a comma can only be in an entry.
    if "".join(row[width:]).strip():
        raise UserError(f"A row of {file} has more entries than its header: {', '.join(row)[:200]}")
    return [_plain(cell) for cell in row] + [""] * (width - len(row))


def _numbers(
    name: str, entries: Sequence[str], separator: str, two_kinds: bool, ones: set[str]
) -> list[float]:
    kinds = set(entries)
    if kinds <= YES_OR_NO.keys():
        return [int(YES_OR_NO[entry]) for entry in entries]
    # A spreadsheet that separates with semicolons writes 1.200 for twelve hundred.
    pointed = [entry for entry in entries if "." in entry]
    if separator == ";" and pointed and all(map(THOUSANDS.fullmatch, pointed)):
        raise UserError(
            f"In {name}, the point in {pointed[0]} may stand between thousands. Delete such "
            "points, or write decimals with a comma."
        )
    # A comma is a decimal mark, unless each one could as well stand between thousands.
    ambiguous = separator != ";" and all(THOUSANDS.fullmatch(kind) for kind in kinds if "," in kind)
    spelled = {
        kind: kind.replace(",", "," if ambiguous else ".").replace("−", "-") for kind in kinds
    }
    values = {kind: float(text) for kind, text in spelled.items() if NUMBER.fullmatch(text)}
    if values and not two_kinds and len(values) < len(kinds):
        stray = next(entry for entry in entries if entry not in values)
        raise UserError(f"{name} must hold plain numbers, like 1200.5, but it has: {stray}")
    if not values or (two_kinds and not {values.get(kind) for kind in kinds} <= {0, 1}):
        order = sorted(kinds, key=lambda kind: (kind in ones, values.get(kind, 0), kind))
        if len(order) != 2:
            wanted = "two kinds of entry" if two_kinds else "plain numbers or two kinds of entry"
            raise UserError(f"{name} must hold {wanted}, but it has: {'; '.join(order[:6])}")
        print(f"In {name}, {order[1]!r} counts as 1 and {order[0]!r} as 0.")
        return [order.index(entry) for entry in entries]
    return [values[entry] for entry in entries]


def _plain(text: object) -> str:
    return " ".join(str(text).split()).lower()
