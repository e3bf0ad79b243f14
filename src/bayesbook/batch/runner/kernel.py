"""What a worker has in place of the student's Jupyter kernel."""

import io
import sys
from collections.abc import Callable
from importlib import import_module

from bayesbook import catalogue, plots
from bayesbook.adapters.start import best_grader
from bayesbook.batch.runner import randomness
from bayesbook.batch.runner.ordinary import NotOrdinary, barred_after, is_ordinary
from bayesbook.batch.runner.protocol import Lesson
from bayesbook.batch.runner.shell import new_shell
from bayesbook.batch.runner.snapshot import Snapshot
from bayesbook.notebook.grader import Grader
from bayesbook.notebook.marker import shared_marker
from bayesbook.notebook.reader import Reading
from bayesbook.notebook.running import run_cell
from bayesbook.notebook.session import CellOutcome, Namespace, Place, Session
from bayesbook.notebook.workbook import Workbook

_LAST_OUTPUTS = ("_", "__", "___")


class Output(io.TextIOBase):
    """Counts what is printed, and keeps none of it."""

    encoding = "utf-8"
    characters = 0

    def write(self, text: str) -> int:
        self.characters += len(text)
        return len(text)


class Kernel:
    def __init__(self) -> None:
        self._shell = new_shell()
        self.namespace: Namespace = self._shell.user_ns
        self._grader_type = Grader
        self.output = Output()
        self.lesson: list[CellOutcome] = []
        """The cells that have been run before any of the student's."""
        self._has_run: list[Reading] = []
        self._barred: frozenset[str] = frozenset()
        self._is_spoiled = False
        self._snapshot: Snapshot | None = None
        plots.switch_off()

    def prepare(self, lesson: Lesson) -> None:
        if "otter" in lesson.libraries:
            self._grader_type = best_grader()
        for library in set(lesson.libraries) - {"otter"}:
            import_module(library)
        _skip_layout()
        randomness.fix_numpy()
        if lesson.week:
            self.open(Session(shared_marker(catalogue.week(lesson.week)), self.namespace))
            outcomes = [self.run(source, Place()) for source in lesson.cells]
            self.lesson = [] if any(each.error for each in outcomes) else outcomes
            self._has_run += (each.reading for each in outcomes)

    def start_afresh(self, run_opening: Callable[[], list[CellOutcome]]) -> None:
        """Goes back to the lesson's end. From then on, only ordinary code runs.

        The first time, any cells that `run_opening` runs take the lesson's place.
        """
        if self._is_spoiled:
            raise NotOrdinary
        if not self._snapshot:
            self._is_spoiled = True  # unless all of this works
            opening = run_opening()
            self.lesson = opening or self.lesson
            self._barred = barred_after([*self._has_run, *(each.reading for each in opening)])
            self._snapshot = Snapshot(self.namespace, self._barred)
            self._is_spoiled = False
        self._snapshot.restore()

    def open(self, session: Session) -> None:
        self._session = session
        Workbook(session, self._shell, None, self._grader_type).begin_rerun()

    def run(self, source: str, place: Place) -> CellOutcome:
        self.output.characters = 0
        streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = self.output
        try:
            outcome = run_cell(self._session, source, place, self._shell.transform_cell, self._vet)
        finally:
            sys.stdout, sys.stderr = streams
            if pyplot := sys.modules.get("matplotlib.pyplot"):
                pyplot.close("all")
        if outcome.value is not None:
            earlier = [self.namespace.get(name) for name in _LAST_OUTPUTS]
            self.namespace.update(zip(_LAST_OUTPUTS, [outcome.value, *earlier], strict=False))
        return outcome

    def _vet(self, python: str) -> None:
        if self._snapshot and not is_ordinary(python, self._barred):
            raise NotOrdinary


def _skip_layout() -> None:
    """Figures are built, since code may use what they return, but never laid out or shown."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        vars(pyplot)["show"] = pyplot.Figure.tight_layout = _do_nothing


def _do_nothing(*arguments: object, **options: object) -> None:
    pass
