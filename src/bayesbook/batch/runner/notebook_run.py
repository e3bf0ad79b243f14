"""Runs one notebook's cells from the top, inside a worker and within its limits."""

from collections.abc import Callable, Iterator

from bayesbook.batch.runner import limits, notes
from bayesbook.batch.runner.kernel import Kernel
from bayesbook.batch.runner.lessons import as_opening, opening_places
from bayesbook.batch.runner.ordinary import NotOrdinary
from bayesbook.batch.runner.protocol import Fault, Step, WorkOrder
from bayesbook.batch.runner.scratch import overfull
from bayesbook.errors import UserError
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.notebook import tips
from bayesbook.notebook.counting import Answers
from bayesbook.notebook.marker import shared_marker
from bayesbook.notebook.rerun import Rerun
from bayesbook.notebook.saved import Result
from bayesbook.notebook.session import CellOutcome, Namespace, Session

LONGEST_LINE = 200


def run_notebook(
    kernel: Kernel, order: WorkOrder, send: Callable[[Step], object]
) -> Result | Fault:
    try:
        if order.is_shared:
            kernel.start_afresh(lambda: NotebookRun(kernel, order, send).run_opening())
        return NotebookRun(kernel, order, send).finish()
    except NotOrdinary:
        return Fault.NOT_ORDINARY
    except LimitBroken as broken:
        return broken.fault


class LimitBroken(Exception):
    """A cell has left the process unfit to run the others."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class WatchedSession(Session):
    """Marking is a step of its own, since it can call the methods of a student's objects."""

    def __init__(
        self, order: WorkOrder, send: Callable[[Step], object], namespace: Namespace
    ) -> None:
        super().__init__(shared_marker(order.job.sheet), namespace)
        self._dropped, self._send = order.dropped, send
        self._entries = {entry.id: entry for entry in order.job.sheet.exercises}
        self.running: int | None = None

    def mark_answers(self, exercise_id: str, answers: Answers) -> Feedback:
        if exercise_id in self._dropped:
            return notes.unmarked(self._entries[exercise_id], notes.UNMARKABLE)
        if exercise_id not in self._entries:
            return super().mark_answers(exercise_id, answers)
        self._send(exercise_id)
        feedback = super().mark_answers(exercise_id, answers)
        if self.running is not None:
            self._send(self.running)
        return feedback


class NotebookRun:
    def __init__(self, kernel: Kernel, order: WorkOrder, send: Callable[[Step], object]) -> None:
        self._kernel, self._order, self._send = kernel, order, send
        self._job, self._cells = order.job, order.job.cells
        self._session = WatchedSession(order, send, kernel.namespace)
        kernel.open(self._session)
        self._rerun = Rerun(self._session, self._cells)
        self._noisy: list[int] = []

    def run_opening(self) -> list[CellOutcome]:
        """For every notebook in this worker, so it must leave nothing to tell any of them."""
        places = set(opening_places(self._job) if self._order.shares_opening else ())
        if places & self._order.dropped.keys():
            raise NotOrdinary
        outcomes = [self._run(index) for index in self._rerun.code_cells if index in places]
        for reading, _, error in outcomes:
            is_marked = reading.touches & self._session.marker.names or "grader" in reading.needs
            if error or is_marked or self._noisy:
                raise NotOrdinary
        return outcomes

    def finish(self) -> Result:
        for index in self._cells_to_run():
            if index in self._order.dropped:
                self._drop(index)
            else:
                self._rerun.after(index, self._run(index), self._run)
        exercises = self._rerun.finish()
        found = notes.capped(list(self._notes(exercises)))
        return Result(exercises, found, faults=self._session.take_faults())

    def _cells_to_run(self) -> list[int]:
        """The lesson has been run. If the student changed it, their version is run on top."""
        code, lesson = self._rerun.code_cells, self._kernel.lesson
        opening = as_opening(self._cells[index].source for index in code[: len(lesson)])
        if opening != as_opening(outcome.reading.source for outcome in lesson):
            return code
        for index, outcome in zip(code, lesson, strict=False):
            self._rerun.remember(index, outcome.value)
        return code[len(lesson) :]

    def _run(self, index: int) -> CellOutcome:
        self._send(index)
        self._rerun.before(index)
        self._session.running = index
        outcome = self._kernel.run(self._cells[index].source, self._rerun.place(index))
        self._session.running = None
        if isinstance(outcome.error, NotOrdinary):
            raise outcome.error
        if isinstance(outcome.error, MemoryError):
            raise LimitBroken(Fault.MEMORY)
        if not self._order.is_shared and overfull(self._order.scratch):
            raise LimitBroken(Fault.DISK)
        if self._kernel.output.characters > limits.PRINTED_CHARACTERS:
            self._noisy.append(index)
        return outcome

    def _drop(self, index: int) -> None:
        # Only the answers' lines are looked at, since even reading the rest may be what went wrong.
        session, place = self._session, self._rerun.place(index)
        lines = (line[:LONGEST_LINE].strip() for line in self._cells[index].source.splitlines())
        about_answers = (line for line in lines if any(n in line for n in session.marker.names))
        closed = (f"{line} pass" if line.endswith(":") else line for line in about_answers)
        run = session.begin(session.read("\n".join(closed), place), place)
        session.end(run, UserError(notes.CAUSES[self._order.dropped[index]]))

    def _notes(self, exercises: dict[str, Feedback]) -> Iterator[str]:
        job, rerun = self._job, self._rerun
        yield from notes.dropped(job, self._order.dropped)
        yield from rerun.text_cell_notes()
        if rerun.out_of_order:
            yield notes.out_of_order(job, min(rerun.out_of_order))
        elif (misled := self._misled(exercises)) is not None:
            yield notes.misled(job, misled)
        for index, (reading, error) in sorted(rerun.failures.items()):
            # A student's project is not handed in with the notebook, so there is none to check.
            if "check_report" not in reading.needs:
                cause = tips.explain(reading.source, error, self._session.marker.names)
                yield notes.failed(job, index, cause)
        yield from (notes.noisy(job, index) for index in self._noisy)

    def _misled(self, exercises: dict[str, Feedback]) -> int | None:
        """A cell with a wrong answer that the student last ran on a value from further down."""
        verdicts = (pair for feedback in exercises.values() for pair in feedback.parts.items())
        wrong = {name for name, verdict in verdicts if verdict.status is Status.INCORRECT}
        readings = self._rerun.readings
        last_setters = {name: at for at in sorted(readings) for name in readings[at].sets & wrong}
        for above in sorted(set(last_setters.values())):
            if any(self._rerun.ran_first(below, above) for below in readings):
                return above
        return None
