"""What goes into the runner and what comes out: plain data."""

from dataclasses import dataclass
from typing import Literal

from bayesbook.catalogue import Sheet
from bayesbook.marking.verdict import Feedback

CELL_TIMEOUT = 20.0
"""Seconds that one cell may run, unless the caller says otherwise."""


@dataclass(frozen=True)
class Cell:
    kind: Literal["code", "markdown", "raw"]
    source: str
    execution_count: int | None = None


@dataclass(frozen=True)
class Job:
    """One notebook, with every cell in the order in which it was saved."""

    sheet: Sheet
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Result:
    exercises: dict[str, Feedback]
    """Every exercise of the sheet, in its order, with a verdict on every part."""
    notes: tuple[str, ...] = ()
    """What went wrong with the notebook as a whole, for the student, in inline Markdown."""
