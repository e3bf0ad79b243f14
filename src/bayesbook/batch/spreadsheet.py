"""CSV that a spreadsheet opens as UTF-8, and in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

_FORMULA = re.compile(r"[\t\r]|\s*[=+@＝＋＠－-]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_LONGEST_CELL = 32_000  # Excel spills a longer one into the rows below.


class Verbatim(str):
    """A cell that another program will look for, and that is known to be harmless."""


def csv_lines(rows: Iterable[Iterable[object]], quote_all: bool = False) -> Iterator[str]:
    """The file's text, a row at a time."""
    yield "\N{BYTE ORDER MARK}"
    line = io.StringIO()
    writer = csv.writer(line, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    for row in rows:
        writer.writerow(map(_as_text, row))
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def _as_text(value: object) -> str:
    if isinstance(value, Verbatim):
        return value
    return "" if value is None else _harmless(str(value)[:_LONGEST_CELL])


@lru_cache(maxsize=1024)  # Most cells are one of a few names.
def _harmless(text: str) -> str:
    text = _CONTROL.sub(" ", text)
    return f"'{text}" if _FORMULA.match(text) and not _PLAIN_NUMBER.fullmatch(text) else text
