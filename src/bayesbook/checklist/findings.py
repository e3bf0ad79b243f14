"""What the checker says about a report, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from bayesbook.checklist.boxes import Box
from bayesbook.checklist.report import Line, Passage
from bayesbook.render.terminal import printable

MOST_QUOTES = 4
MOST_LINES = 6
MOST_CHARACTERS = 240
DISCLAIMER = (
    "This looks for evidence of each box. It does not judge whether the analysis is any good, "
    "and it can be wrong: read the lines that it quotes."
)


class Status(StrEnum):
    FOUND = "found"
    MISSING = "missing"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Quote:
    """The lines of one sentence or statement."""

    lines: tuple[Line, ...]

    @property
    def place(self) -> str:
        return self.lines[0].place

    @property
    def text(self) -> str:
        whole = " ".join(line.text for line in self.lines)
        return printable(whole[:MOST_CHARACTERS]) + "…" * (len(whole) > MOST_CHARACTERS)


@dataclass(frozen=True)
class Finding:
    box: Box
    status: Status
    advice: str
    evidence: tuple[Quote, ...] = ()

    def as_json(self) -> dict[str, Any]:
        lines = [line for quote in self.evidence for line in quote.lines[:MOST_LINES]]
        return {
            "number": self.box.number,
            "name": self.box.name,
            "status": self.status,
            "evidence": [_line_as_json(line) for line in lines],
            "advice": self.advice,
        }


@dataclass(frozen=True)
class Trap:
    tag: str
    advice: str
    quote: Quote

    def as_json(self) -> dict[str, Any]:
        return {"trap": self.tag, **_line_as_json(self.quote.lines[0]), "advice": self.advice}


def _line_as_json(line: Line) -> dict[str, Any]:
    cell = {"cell": line.cell} if line.cell else {}
    return {**cell, "line": line.number, "text": line.text[:MOST_CHARACTERS]}


def in_order(quote: Quote) -> tuple[int, int]:
    return quote.lines[0].cell or 0, quote.lines[0].number


def _quotes(passages: Sequence[Passage | Line]) -> tuple[Quote, ...]:
    quotes = dict.fromkeys(Quote((p,) if isinstance(p, Line) else p.lines) for p in passages)
    return tuple(sorted(list(quotes)[:MOST_QUOTES], key=in_order))


def found(box: Box, evidence: Sequence[Passage | Line], advice: str = "") -> Finding:
    return Finding(box, Status.FOUND, advice, _quotes(evidence))


def unsure(box: Box, evidence: Sequence[Passage | Line], advice: str) -> Finding:
    return Finding(box, Status.UNSURE, advice, _quotes(evidence))


def missing(box: Box, evidence: Sequence[Passage | Line], advice: str) -> Finding:
    return Finding(box, Status.MISSING, advice, _quotes(evidence))
