"""Where a saved notebook's answers are, including those typed into text cells."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from bayesbook.marking.blanks import is_blank
from bayesbook.marking.judge import Unusable
from bayesbook.notebook.marker import Marker
from bayesbook.notebook.reader.answers import answer_line, words_between_quotes
from bayesbook.notebook.reader.statements import statements_of
from bayesbook.notebook.saved import Cell

_OUR_TEXT = re.compile(r"title|closing|(?:prose|story|ask)-.*")
_FENCED = re.compile(r"^```.*?(?:^```|\Z)", re.MULTILINE | re.DOTALL)
_ANCHOR = re.compile(r"""^(?: {0,3}(?:def +)?(\w+) *(?:=|<-|\()|grader\.check\(["'](\w+))""", re.M)
_LONGEST_STRAY = 120


class Layout:
    """Cells are known by their ids or, where an editor has dropped those, by their order."""

    def __init__(self, marker: Marker, cells: Sequence[Cell]) -> None:
        self._marker, self._cells = marker, cells
        self._has_ids = any(cell.id.startswith("ask-") for cell in cells)
        self._order = [
            name
            for entry in marker.sheet.exercises
            for name in (*(part.name for part in entry.parts), f"check-{entry.id}")
        ]

    @cached_property
    def homes(self) -> dict[int, str]:
        """The answer whose stub each cell held when it was handed out."""
        return {at: name for name, at in self._anchors.items() if name in self._marker.names}

    def answers_in_text(self) -> Iterator[tuple[str, str | Unusable]]:
        """Own words as they were typed. Any other answer needs a code cell, and says so."""
        for at, cell in enumerate(self._cells):
            if cell.kind == "code" or (self._has_ids and _OUR_TEXT.fullmatch(cell.id)):
                continue
            named = dict(self._named_in(cell))
            if not named and (name := self._meant_for(at)) and cell.source.strip():
                named = {name: cell.source.strip()}
            for name, typed in named.items():
                if self._marker.kinds[name] == "words":
                    words = words_between_quotes(typed)
                    yield from [] if is_blank(words) else [(name, words)]
                elif typed and self._may_be_answer(name, typed, cell):
                    yield name, Unusable(_in_a_text_cell(name, cell), typed[:_LONGEST_STRAY])

    def _named_in(self, cell: Cell) -> Iterator[tuple[str, str]]:
        if not any(name in cell.source for name in self._marker.names):
            return
        # A lesson may quote a stub as an example.
        source = re.sub(r"(?m)^ {4}.*", "", _FENCED.sub("", cell.source))
        for statement in statements_of(source, self._marker.kinds):
            if line := answer_line(statement, self._marker.kinds):
                yield line

    def _may_be_answer(self, name: str, typed: str, cell: Cell) -> bool:
        return name in cell.source or self._marker.question(name).objection_to(typed) is None

    def _meant_for(self, at: int) -> str | None:
        """The answer that a student's own text cell takes the place of, or stands next to."""
        if at in self.homes:
            return self.homes[at]
        above, below = self._neighbours(at, -1), self._neighbours(at, 1)
        if not self._has_ids and not self._follows_a_question(at, above, below):
            return None
        asked = (c.id.removeprefix("ask-") for c in reversed(self._cells[max(0, at - 5) : at]))
        name = next((name for name in asked if name in self._order), above)
        if name in self._order and name not in self._marker.names and self._has_ids:
            name = self._order[self._order.index(name) - 1]  # just under the check
        if not self._has_ids and below in self._order:
            name = self._order[self._order.index(below) - 1]
        return name if name in self._marker.names else None

    def _follows_a_question(self, at: int, above: str | None, below: str | None) -> bool:
        """With no ids, text just before a check is the student's unless it asks the question."""
        if not below or below in self._marker.names:
            return False
        is_under_stub = above == self._order[self._order.index(below) - 1]
        return is_under_stub or self._cells[at - 1].kind != "code"

    def _neighbours(self, at: int, step: int) -> str | None:
        """The stub or check that is the nearest code cell, going up or down."""
        for other in range(at + step, at + 6 * step, step):
            if 0 <= other < len(self._cells) and self._cells[other].kind == "code":
                return self._anchored.get(other)
        return None

    @cached_property
    def _anchored(self) -> dict[int, str]:
        return {at: name for name, at in self._anchors.items()}

    @cached_property
    def _anchors(self) -> dict[str, int]:
        """The cell of each stub and each check."""
        wanted = set(self._order)
        if self._has_ids:
            return {cell.id: at for at, cell in enumerate(self._cells) if cell.id in wanted}
        anchors: dict[str, int] = {}
        for at, cell in enumerate(self._cells):
            for name, checked in _ANCHOR.findall(cell.source) if cell.kind == "code" else ():
                if (anchor := name or f"check-{checked}") in wanted:
                    anchors.setdefault(anchor, at)
        for later, name in pairwise(reversed(self._order)):
            if name in self._marker.names and name not in anchors and later in anchors:
                at = anchors[later] - 1 - (later in self._marker.names)
                kinds = [cell.kind for cell in self._cells[max(at - 1, 0) : at + 1]]
                if kinds == ["markdown", "code"] and at not in anchors.values():
                    anchors[name] = at
        return anchors


def _in_a_text_cell(name: str, cell: Cell) -> str:
    return (
        f"This is in a {cell.kind.title()} cell, so it never runs. Click the cell, choose Code in "
        f"the toolbar, start the line with `{name} =`, and run it."
    )
