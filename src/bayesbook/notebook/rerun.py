"""A saved notebook taken from top to bottom, by a batch, by otter or by nbgrader."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bayesbook.marking.judge import Unusable
from bayesbook.marking.verdict import Feedback
from bayesbook.notebook.layout import Layout
from bayesbook.notebook.reader import Reading, is_practice_cell
from bayesbook.notebook.saved import Cell
from bayesbook.notebook.session import CellOutcome, Place, Session

_MOST_RETRIES = 5
_OLD_OUTPUT = re.compile(r"\bOut\b|\b_\d")


class Failure(NamedTuple):
    reading: Reading
    error: BaseException


class Rerun:
    """Its driver runs each of `code_cells`, between `before` and `after`."""

    def __init__(self, session: Session, cells: Sequence[Cell]) -> None:
        self.session, self.cells = session, cells
        self.code_cells = [
            index
            for index, cell in enumerate(cells)
            if cell.kind == "code" and cell.source.strip() and not is_practice_cell(cell.source)
        ]
        self.failures: dict[int, Failure] = {}
        self.out_of_order: list[int] = []
        self.readings: dict[int, Reading] = {}
        self._in_text_cells: dict[str, Unusable] = {}
        self._layout = Layout(session.marker, cells)
        self._waiting_for: dict[str, set[int]] = defaultdict(set)
        self._retries: Counter[int] = Counter()
        self._last_set_at: dict[str, int] = {}
        self._outputs: dict[int, object] = {}

    def place(self, index: int) -> Place:
        return Place(index, self._layout.homes.get(index))

    def before(self, index: int) -> None:
        """`Out[3]` is what the student saw beside [3], however the cells are numbered now."""
        if _OLD_OUTPUT.search(self.cells[index].source):
            namespace = self.session.namespace
            namespace.update({f"_{count}": value for count, value in self._outputs.items()})
            if isinstance(namespace.get("Out"), dict):
                namespace["Out"].update(self._outputs)

    def remember(self, index: int, value: object) -> None:
        if value is not None:
            place = bisect(self.code_cells, index)
            self._outputs[self.cells[index].execution_count or place] = value

    def after(self, index: int, outcome: CellOutcome, run: Callable[[int], CellOutcome]) -> None:
        """`run` is how a failed cell is run again, once the name that it lacked has been set."""
        settled = [index] if self._note(index, outcome) else []
        while settled:
            for failed in self._were_waiting_for(settled.pop()):
                self._retries[failed] += 1
                if self._note(failed, run(failed)):
                    self.out_of_order.append(failed)
                    self.session.counted.repair(self.readings[failed].sets)
                    settled.append(failed)

    def finish(self) -> dict[str, Feedback]:
        """The verdicts that count."""
        session, words = self.session, defaultdict(list)
        for name, typed in self._layout.answers_in_text():
            if not session.is_blank(name):
                continue
            if isinstance(typed, Unusable):
                self._in_text_cells[name] = typed
            else:
                words[name].append(typed)
        session.unusable |= self._in_text_cells
        session.namespace.update({name: "\n".join(texts) for name, texts in words.items()})
        return {entry.id: session.final(entry.id) for entry in session.marker.sheet.exercises}

    def text_cell_notes(self) -> list[str]:
        return [f"About `{name}`: {each.reason}" for name, each in self._in_text_cells.items()]

    def ran_first(self, below: int, above: int) -> bool:
        """Whether the student ran a cell that sets a name before a higher one that uses it."""
        setter, user = self.cells[below].execution_count, self.cells[above].execution_count
        if below < above or not (setter and user and setter < user):
            return False
        return not self.readings[below].touches.isdisjoint(self.readings[above].needs)

    def _note(self, index: int, outcome: CellOutcome) -> bool:
        reading = self.readings[index] = outcome.reading
        self.failures.pop(index, None)
        if outcome.error:
            self.failures[index] = Failure(reading, outcome.error)
            for name in reading.needs:
                self._waiting_for[name].add(index)
            return False
        self.remember(index, outcome.value)
        for name in reading.sets & self.session.marker.names:
            self._last_set_at[name] = max(index, self._last_set_at.get(name, index))
        return True

    def _were_waiting_for(self, setter: int) -> list[int]:
        reading = self.readings[setter]
        names = reading.touches.union(*(step.names.defines for step in reading.steps))
        ready = set()
        for name in names & self._waiting_for.keys():
            if self.session.namespace.get(name, ...) is not ...:
                waiting = self._waiting_for.pop(name) & self.failures.keys()
                ready |= {index for index in waiting if self._may_work(index, name, setter)}
        return sorted(ready)

    def _may_work(self, index: int, name: str, setter: int) -> bool:
        reading, error = self.failures[index]
        # A retry must not undo an answer that was written again further down.
        is_rewritten = any(self._last_set_at.get(each, index) > index for each in reading.sets)
        if is_rewritten or self._retries[index] >= _MOST_RETRIES:
            return False
        lacked = error.name == name if isinstance(error, NameError) else "llipsis" in str(error)
        return lacked or self.ran_first(setter, index)
