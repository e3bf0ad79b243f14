"""What the reader makes of a cell: its steps, and the names that they set and need."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from bayesbook.marking.judge import Unusable
from bayesbook.notebook.reader.answers import Value
from bayesbook.notebook.reader.beside import is_value
from bayesbook.notebook.reader.names import Names
from bayesbook.notebook.reader.statements import Statement


@dataclass(frozen=True)
class Step:
    """One statement, as it will run."""

    source: Statement
    python: str
    names: Names
    answer: str | None = None
    """The answer that this line is plainly about."""
    value: Value = field(default_factory=Value)
    is_stub: bool = False
    r_names: tuple[str, ...] = ()

    @cached_property
    def is_python(self) -> bool:
        return self.source.tree is not None or self.python != self.source.python


@dataclass(frozen=True)
class Reading:
    source: str
    python: str
    steps: tuple[Step, ...]
    misplaced: Mapping[str, Unusable] = field(default_factory=dict)
    """Answers that the cell seems to be meant for, but does not set."""
    is_magic: bool = False
    """A `%%` cell, which IPython runs in its own way."""

    @cached_property
    def sets(self) -> frozenset[str]:
        return frozenset().union(*(step.names.sets for step in self.steps))

    @cached_property
    def touches(self) -> frozenset[str]:
        """The names that the cell sets, or changes in place."""
        return frozenset().union(*(step.names.touches for step in self.steps))

    @cached_property
    def needs(self) -> frozenset[str]:
        """The names that the cell takes from other cells."""
        needed: set[str] = set()
        for step in reversed(self.steps):
            needed -= step.names.sets
            needed.update(step.names.uses, step.source.names.uses)
        return frozenset(needed)

    @cached_property
    def reaches(self) -> frozenset[tuple[str, str]]:
        return frozenset().union(*(step.names.reaches for step in self.steps))

    @cached_property
    def stubs(self) -> tuple[str, ...]:
        return tuple(step.answer for step in self.steps if step.answer and step.is_stub)

    def one_by_one(self) -> list["Reading"]:
        """Each step as a cell of its own, so that a failure in one stops no other."""
        steps = (replace(step, source=replace(step.source, line=1)) for step in self.steps)
        alone = [Reading(step.source.text, step.python, (step,)) for step in steps]
        return [*alone, Reading("", "", (), self.misplaced)]

    @cached_property
    def lone_value(self) -> str | None:
        """The cell's text, if that is one value and nothing more."""
        match self.steps:
            case (Step(source, answer=None),) if is_value(source) and not self.misplaced:
                return source.code
        return None
