"""What the checker says about a report, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from bayesbook.checklist.boxes import Box
from bayesbook.checklist.report import Line, Passage
from bayesbook.render.terminal import printable

MOST_QUOTES = 3
MOST_LINES = 6
MOST_CHARACTERS = 240
DISCLAIMER = (
    "This looks for each part of a report. It does not judge what you wrote or whether the "
    "analysis is any good, and it can be wrong: read the lines that it quotes."
)

Evidence = Sequence[Passage | Line]


class BoxStatus(StrEnum):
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
class Need:
    """One thing that a box needs: a fact about the code, or the author's words."""

    name: str
    status: BoxStatus
    quotes: tuple[Quote, ...]
    advice: str
    in_words: bool

    @property
    def label(self) -> str:
        if self.status is BoxStatus.FOUND:
            return f"{self.name}: {'written, not judged' if self.in_words else 'yes'}"
        return f"{self.name}: {'not found' if self.status is BoxStatus.MISSING else 'unsure'}"

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "kind": "words" if self.in_words else "fact",
            "status": self.status,
            "evidence": _quotes_as_json(self.quotes),
        }


@dataclass(frozen=True)
class Finding:
    box: Box
    needs: tuple[Need, ...]
    note: str = ""
    untouched: bool = False
    """Its part of our template is as it came."""

    @property
    def status(self) -> BoxStatus:
        statuses = {need.status for need in self.needs}
        worst_first = (BoxStatus.MISSING, BoxStatus.UNSURE)
        return next((status for status in worst_first if status in statuses), BoxStatus.FOUND)

    @property
    def verdict(self) -> str:
        return "untouched" if self.untouched else self.status

    @property
    def to_do(self) -> str:
        return " ".join(n.advice for n in self.needs if n.status is not BoxStatus.FOUND)

    @property
    def advice(self) -> str:
        return f"{self.to_do} {self.note}".strip()

    @property
    def question(self) -> str:
        """For the student to ask of words that the checker cannot judge."""
        return self.box.question if self.status is BoxStatus.FOUND else ""

    @property
    def evidence(self) -> tuple[Quote, ...]:
        """What earns the tick, or else what stands in its way."""
        in_the_way = [need for need in self.needs if need.status is not BoxStatus.FOUND]
        quotes = [q for n in in_the_way for q in n.quotes] or [
            q for n in self.needs for q in n.quotes
        ]
        return tuple(sorted(dict.fromkeys(quotes), key=in_order))

    def as_json(self) -> dict[str, Any]:
        return {
            "number": self.box.number,
            "name": self.box.name,
            "status": self.status,
            "untouched": self.untouched,
            "evidence": _quotes_as_json(self.evidence),
            "advice": self.advice,
            "needs": [need.as_json() for need in self.needs],
            "question": self.question,
        }


@dataclass(frozen=True)
class Trap:
    tag: str
    advice: str
    quote: Quote

    def as_json(self) -> dict[str, Any]:
        return {"trap": self.tag, **line_as_json(self.quote.lines[0]), "advice": self.advice}


def line_as_json(line: Line) -> dict[str, Any]:
    cell = {"cell": line.cell} if line.cell else {}
    return {**cell, "line": line.number, "text": line.text[:MOST_CHARACTERS]}


def _quotes_as_json(quotes: Sequence[Quote]) -> list[dict[str, Any]]:
    return [line_as_json(line) for quote in quotes for line in quote.lines[:MOST_LINES]]


def in_order(quote: Quote) -> tuple[int, int]:
    return quote.lines[0].cell or 0, quote.lines[0].number


def need(
    name: str,
    status: BoxStatus,
    evidence: Evidence = (),
    advice: str = "",
    in_words: bool = False,
) -> Need:
    quotes = dict.fromkeys(Quote((p,) if isinstance(p, Line) else p.lines) for p in evidence)
    chosen = sorted(list(quotes)[:MOST_QUOTES], key=in_order)
    return Need(name, status, tuple(chosen), advice, in_words)


def fact(name: str, seen: Evidence, advice: str, perhaps: Evidence = ()) -> Need:
    """Found if it is seen, and unsure if there are only signs of it."""
    return need(name, _status(seen, perhaps), seen[:1] or perhaps, advice)


def no_fault(name: str, faults: Evidence, advice: str) -> Need:
    return need(name, BoxStatus.MISSING if faults else BoxStatus.FOUND, faults, advice)


def written(name: str, seen: Evidence, advice: str, perhaps: Evidence = ()) -> Need:
    """Like `fact`, for the author's words, which are quoted and not judged."""
    return need(name, _status(seen, perhaps), seen[:2] or perhaps, advice, in_words=True)


def _status(seen: Evidence, perhaps: Evidence) -> BoxStatus:
    return BoxStatus.FOUND if seen else BoxStatus.UNSURE if perhaps else BoxStatus.MISSING
