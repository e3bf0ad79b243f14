"""Runs one notebook's cells from the top, inside a worker."""

from collections.abc import Callable
from dataclasses import dataclass

from bayesbook.batch.runner import limits, notes, randomness, sources
from bayesbook.batch.runner.jobs import Result
from bayesbook.batch.runner.kernel import Kernel
from bayesbook.batch.runner.protocol import Fault, Order, Reply
from bayesbook.batch.runner.scratch import overfull
from bayesbook.errors import UserError
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.student import prose_cells, slips
from bayesbook.student.counting import CountedAnswers, Namespace
from bayesbook.student.session import Session
from bayesbook.student.source import is_practice_cell

LONGEST_LINE = 200


class Spoilt(Exception):
    """A cell has left the process unfit to run the others."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(frozen=True)
class Failure:
    cause: str
    missing: set[str]
    """Names that the cell needs, and that a cell further down might yet set."""


class NotebookRun:
    def __init__(self, kernel: Kernel, order: Order, send: Callable[[Reply], None]) -> None:
        self._kernel, self._order, self._send = kernel, order, send
        self._job, self._cells = order.job, order.job.cells
        self._entries = {entry.id: entry for entry in order.job.sheet.exercises}
        self._session = Session(order.job.sheet)
        self._answers = CountedAnswers(self._session.watcher, self._mark)
        self._names = {part.name for entry in order.job.sheet.exercises for part in entry.parts}
        self._failures: dict[int, Failure] = {}
        self._waiting: list[int] = []
        self._out_of_order: list[int] = []
        self._noisy: list[int] = []

    def finish(self) -> Result | Fault:
        randomness.fix_standard_library()
        try:
            for index in self._cells_to_run():
                if index in self._order.dropped:
                    self._drop(index)
                elif self._run(index):
                    self._retry_after(index)
                else:
                    self._waiting.append(index)
        except Spoilt as spoilt:
            return spoilt.fault
        exercises = {id_: self._answers.final(id_, self._kernel.namespace) for id_ in self._entries}
        return Result(exercises, self._notes(exercises))

    def _cells_to_run(self) -> list[int]:
        code = [
            index
            for index, cell in enumerate(self._cells)
            if cell.kind == "code" and cell.source.strip() and not self._is_practice(cell.source)
        ]
        # The lesson has been run. If the student changed it, their version is run on top.
        done = self._kernel.lesson_cells
        opening = [self._cells[index].source.strip() for index in code[: len(done)]]
        return code[len(done) :] if opening == list(map(str.strip, done)) else code

    def _is_practice(self, source: str) -> bool:
        if is_practice_cell(source):
            return True
        return sources.calls_practice(source) and not self._answers_in(source)

    def _answers_in(self, source: str) -> set[str]:
        return sources.assigned(source) & self._names

    def _run(self, index: int) -> bool:
        self._send(index)
        source = prose_cells.mend(self._cells[index].source)
        error = notes.in_plain_words(self._kernel.run(source))
        if isinstance(error, MemoryError):
            raise Spoilt(Fault.MEMORY)
        if overfull(self._order.scratch):
            raise Spoilt(Fault.DISK)
        if self._kernel.output.characters > limits.PRINTED_CHARACTERS:
            self._noisy.append(index)
        self._failures.pop(index, None)
        if error is not None:
            self._failures[index] = Failure(
                slips.explain(source, error, self._names), self._missing(source, error)
            )
        self._session.observe(source, error, index)
        checks = self._kernel.grader.checks
        for exercise in filter(self._entries.get, checks):
            self._answers.check(exercise, checks[exercise])
        checks.clear()
        return error is None

    def _drop(self, index: int) -> None:
        # Only the answers' lines are looked at, since even parsing the rest may be what went wrong.
        lines = (line[:LONGEST_LINE] for line in self._cells[index].source.splitlines())
        error = UserError(notes.CAUSES[self._order.dropped[index]])
        self._session.observe("\n".join(filter(self._answers_in, lines)), error, index)

    def _mark(self, exercise_id: str, namespace: Namespace) -> Feedback:
        """Marking is a step of its own, since it can call the methods of a student's objects."""
        if exercise_id in self._order.dropped:
            return notes.unmarked(self._entries[exercise_id], notes.UNMARKABLE)
        self._send(exercise_id)
        return self._session.mark(exercise_id, namespace)

    def _missing(self, source: str, error: BaseException) -> set[str]:
        if isinstance(error, NameError):
            return {error.name} if error.name else set()
        return {name for name in sources.used(source) if self._kernel.namespace.get(name) is ...}

    def _retry_after(self, index: int) -> None:
        """Runs again each failed cell that was only waiting for this one, and so on in turn."""
        if not self._waiting:
            return
        # A retry must not undo an answer that was written again further down.
        rewritten = self._answers_in(self._cells[index].source)
        self._waiting = [
            failed
            for failed in self._waiting
            if failed > index or not rewritten & self._answers_in(self._cells[failed].source)
        ]
        for failed in list(self._waiting):
            if failed in self._waiting and self._was_waiting(failed, index) and self._run(failed):
                self._waiting.remove(failed)
                self._out_of_order.append(failed)
                self._answers.repair(self._answers_in(self._cells[failed].source))
                self._retry_after(failed)

    def _was_waiting(self, failed: int, index: int) -> bool:
        namespace = self._kernel.namespace
        supplied = any(namespace.get(n, ...) is not ... for n in self._failures[failed].missing)
        return supplied or self._ran_first(index, failed)

    def _ran_first(self, below: int, above: int) -> bool:
        """Whether the student ran a cell that sets a name before a higher one that uses it."""
        setter, user = self._cells[below], self._cells[above]
        if below < above or not (setter.execution_count and user.execution_count):
            return False
        return setter.execution_count < user.execution_count and bool(
            sources.assigned(setter.source) & sources.used(user.source)
        )

    def _misled(self, wrong: set[str]) -> list[int]:
        """Cells with a wrong answer that the student last ran on a value from further down."""
        return [
            above
            for above, cell in enumerate(self._cells)
            if cell.execution_count
            and sources.assigned(cell.source) & wrong
            and any(self._ran_first(below, above) for below in range(above, len(self._cells)))
        ]

    def _notes(self, exercises: dict[str, Feedback]) -> tuple[str, ...]:
        job = self._job
        found = notes.dropped(job, self._order.dropped)
        found += notes.answers_in_text(job, _parts_that_are(Status.BLANK, exercises))
        if self._out_of_order:
            found.append(notes.out_of_order(job, min(self._out_of_order)))
        elif misled := self._misled(_parts_that_are(Status.INCORRECT, exercises)):
            found.append(notes.misled(job, misled[0]))
        found += [notes.failed(job, i, self._failures[i].cause) for i in sorted(self._failures)]
        found += [notes.noisy(job, index) for index in self._noisy]
        return notes.capped(found)


def _parts_that_are(status: Status, exercises: dict[str, Feedback]) -> set[str]:
    verdicts = (pair for feedback in exercises.values() for pair in feedback.parts.items())
    return {name for name, verdict in verdicts if verdict.status is status}
