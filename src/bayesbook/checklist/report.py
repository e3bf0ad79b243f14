"""A report as the rules see it: sentences and statements that remember where they stand."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from bayesbook.checklist.boxes import Box


@dataclass(frozen=True)
class Line:
    """A line, or part of one, as written. In a notebook, lines are counted within their cell."""

    number: int
    text: str
    cell: int | None = None

    @property
    def place(self) -> str:
        return f"cell {self.cell}, line {self.number}" if self.cell else f"line {self.number}"


@dataclass(frozen=True, eq=False)
class Section:
    title: str = ""
    level: int = 0
    parent: "Section | None" = None

    @property
    def lineage(self) -> list["Section"]:
        """This section and those that hold it, innermost first."""
        return [self, *self.parent.lineage] if self.parent else [self]


@dataclass(frozen=True, eq=False)
class Passage:
    """A sentence or a statement. Paragraphs and chunks are its blocks, numbered in order."""

    lines: tuple[Line, ...]
    text: str
    """For matching. Prose is lower case with no markup; code has no comments or long strings."""
    block: int
    section: Section


@dataclass(frozen=True, eq=False)
class CodeStatement(Passage):
    source: str
    """Like `text`, with the strings left in: they hold paths and whole Stan or JAGS models."""
    language: str
    function: str
    """The function that it is part of, if any."""
    targets: tuple[str, ...]
    """The names that it sets."""
    value: str
    """Its `text` after those names."""
    shows: bool
    """Whether what it prints or draws reaches the page."""


P = TypeVar("P", bound=Passage)


@dataclass(eq=False)
class Report:
    prose: list[Passage] = field(default_factory=list)
    """What the author states."""
    asides: list[Passage] = field(default_factory=list)
    """Plans and doubts."""
    placeholders: list[Passage] = field(default_factory=list)
    """Blanks, notes to self and promises to write more."""
    pictures: list[Passage] = field(default_factory=list)
    """Images and tables that no chunk makes."""
    code: list[CodeStatement] = field(default_factory=list)
    unrun_code: list[CodeStatement] = field(default_factory=list)
    """Shown to the reader but skipped when rendering."""
    inline_names: set[str] = field(default_factory=set)
    saved_errors: list[Line] = field(default_factory=list)
    slots: dict[Section, Box] = field(default_factory=dict)
    """In a report started from one of our templates, the box that each section answers."""

    def has_slot(self, box: Box) -> bool:
        return box in self.slots.values()

    def in_slot(self, box: Box, passages: Iterable[P]) -> list[P]:
        """Those that stand where our template asks for this box."""
        return [passage for passage in passages if self.slots.get(passage.section) is box]
