"""A saved notebook, and what marking it gives: plain data."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from bayesbook.catalogue import Sheet
from bayesbook.marking.verdict import Feedback
from bayesbook.notebook.card_record import record_in

_KEPT_OF_A_TEXT_CELL = 25_000  # Markdown can hold whole pasted images.


class Cell(NamedTuple):
    kind: Literal["code", "markdown", "raw"]
    source: str
    execution_count: int | None = None
    id: str = ""
    record: str = ""
    """What the card under it keeps, as JSON that is not yet validated."""

    @classmethod
    def of(cls, saved: Mapping[str, Any]) -> "Cell":
        """From a cell of an .ipynb file, whatever its fields hold."""
        source, cell_id = saved.get("source"), saved.get("id")
        lines = source if isinstance(source, list) else [source]
        text = "".join([line for line in lines if isinstance(line, str)]).replace("\r\n", "\n")
        cell_id = cell_id[:64] if isinstance(cell_id, str) else ""
        if saved.get("cell_type") != "code":
            kind = "markdown" if saved.get("cell_type") == "markdown" else "raw"
            return _shared(kind, text[:_KEPT_OF_A_TEXT_CELL], None, cell_id)
        count = saved.get("execution_count")
        cell = _shared("code", text, count if isinstance(count, int) else None, cell_id)
        record = record_in(saved.get("outputs")) if "check" in text else ""
        return cell._replace(record=record) if record else cell


@lru_cache(maxsize=1024)
def _shared(kind: Any, source: str, execution_count: int | None, cell_id: str) -> Cell:
    """So that a class's copies of a cell take the memory of one."""
    return Cell(kind, sys.intern(source), execution_count, sys.intern(cell_id))


@dataclass(frozen=True)
class Job:
    """One notebook, with every cell in the order in which it was saved."""

    sheet: Sheet
    cells: tuple[Cell, ...]

    def __hash__(self) -> int:
        return hash(self.cells)  # A sheet holds a dict.


@dataclass(frozen=True)
class Result:
    exercises: dict[str, Feedback]
    """Every exercise of the sheet, in its order, with a verdict on every part."""
    notes: tuple[str, ...] = ()
    """What went wrong with the notebook as a whole, for the student, in inline Markdown."""
    first_tries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each part whose card records a first try, the known mistake of that try, if any."""
    faults: tuple[str, ...] = ()
    """Tracebacks of the checker's own crashes, for staff only."""
