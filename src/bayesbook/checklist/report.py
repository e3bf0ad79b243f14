"""A report as the rules see it: sentences and statements that remember where they stand."""

from dataclasses import dataclass, field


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
class Statement(Passage):
    source: str
    """Like `text`, with the strings left in: they hold paths and whole Stan or JAGS models."""
    language: str
    indent: int


@dataclass(eq=False)
class Report:
    prose: list[Passage] = field(default_factory=list)
    placeholders: list[Passage] = field(default_factory=list)
    code: list[Statement] = field(default_factory=list)
    unrun_code: list[Statement] = field(default_factory=list)
    """Shown to the reader but skipped when rendering."""
    saved_errors: list[Line] = field(default_factory=list)
