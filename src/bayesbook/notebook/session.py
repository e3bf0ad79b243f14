"""One run of one notebook: what has happened in its cells, and so what its answers are."""

import traceback
from collections.abc import Hashable, Iterable, Mapping
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from bayesbook.marking.blanks import is_blank
from bayesbook.marking.judge import Unusable
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.notebook import tips
from bayesbook.notebook.counting import Answers, Check, CountedAnswers
from bayesbook.notebook.helper import Helper
from bayesbook.notebook.marker import Marker
from bayesbook.notebook.origins import Origins
from bayesbook.notebook.own_names import OwnNames
from bayesbook.notebook.reader import HELPER, Reading, Step
from bayesbook.notebook.reader.cell import is_own_words

Namespace = dict[str, Any]

_FAILED = "This answer's cell failed when it last ran, so there is nothing new to check."
_FROM_PRACTICE = (
    "This uses a variable from a practice cell, and those are left out when the notebook is "
    "handed in. Give that variable its value in this answer's cell."
)


class Place(NamedTuple):
    """Where a cell is. Some front ends say neither."""

    cell: Hashable = None
    home_of: str | None = None
    """The answer whose stub the cell held when it was handed out."""


class CellRun(NamedTuple):
    reading: Reading
    place: Place
    origin: str


class CellOutcome(NamedTuple):
    reading: Reading
    value: object = None
    """What a kernel would show under the cell."""
    error: BaseException | None = None


class Session:
    """Whatever runs a cell calls `read`, `begin` and `end`, so that no old value is ticked."""

    def __init__(self, marker: Marker, namespace: Namespace) -> None:
        self.marker, self.namespace = marker, namespace
        self.own_names = OwnNames(namespace)
        self.origins = Origins()
        self.unusable: dict[str, Unusable] = {}
        self.from_practice: set[str] = set()
        self.counted = CountedAnswers()
        self._faults: dict[str, str] = {}
        self._helper = Helper(marker.question)
        self._given_by: dict[str, Hashable] = {}
        """The cell that last tried to give each answer."""
        self._stub_above: str | None = None

    def read(self, source: str, place: Place) -> Reading:
        home_of, above = place.home_of, self._stub_above
        if not home_of and above and self.marker.kinds[above] == "words" and is_own_words(source):
            home_of = above
        is_given_elsewhere = partial(self._is_given_elsewhere, place)
        return self.marker.reader.read(source, self.namespace, home_of, is_given_elsewhere)

    def begin(self, reading: Reading, place: Place) -> CellRun:
        self.namespace[HELPER] = self._helper
        self.own_names.before(reading)
        answers = reading.sets & self.marker.names
        for name, cell in self._given_by.items():
            if cell is not None and cell == place.cell and name not in answers:
                typed = reading.steps[-1].source.code if reading.steps else ""
                self.unusable[name] = Unusable(tips.not_set(name, reading.sets), typed)
        for name in answers:
            self.unusable.pop(name, None)
            if name in reading.stubs:
                self._given_by.pop(name, None)
            elif place.cell is not None or name not in self._given_by:
                self._given_by[name] = place.cell
        return CellRun(reading, place, self.origins.begin(reading))

    def end(
        self,
        run: CellRun,
        error: BaseException | None = None,
        shown: object = None,
        failed_at: int | None = None,
    ) -> None:
        """`shown` is the value of the cell's last line. `failed_at` overrides the error's line."""
        reading = run.reading
        left = _steps_left(reading, error, failed_at) if error else ()
        unfinished = {name for step in left for name in step.names.touches}
        self.origins.settle(reading, run.origin, reading.touches - unfinished)
        self.own_names.after(reading, self.marker.names)
        self._follow_practice(reading)
        # Without ids, `x == 3` may be the answer's own cell. If it is true, that does no harm.
        is_confirmed = shown is True or shown is np.True_
        for name, misplaced in reading.misplaced.items():
            is_harmless = is_confirmed and run.place.cell is None and name in self._given_by
            if not is_harmless and not self._is_given_elsewhere(run.place, name):
                self.unusable[name] = misplaced
        for name in unfinished & reading.sets & self.marker.names:
            assert error
            self.unusable[name] = self._failure(name, reading, left, error)
        # A lone value may be scratch work, so it is pointed out and not marked.
        if (typed := reading.lone_value) and (meant := self._lone_value_is_for(run)):
            self.unusable.setdefault(meant, Unusable(tips.put_after(meant), typed))
        self._stub_above = reading.stubs[0] if len(reading.stubs) == 1 else None

    def forget(self, cells: Iterable[Hashable]) -> None:
        """These cells have been deleted, and so have the answers that they gave."""
        gone = set(cells)
        for name in [name for name, cell in self._given_by.items() if cell in gone]:
            del self._given_by[name]
            self.namespace.pop(name, None)
            self.unusable.pop(name, None)

    def is_blank(self, name: str) -> bool:
        return name not in self.unusable and is_blank(self.namespace.get(name))

    def origin_of(self, name: str) -> str:
        """For a card's record. A failure has one too, so that it is known without a run."""
        return self.origins.of_failure(name) if name in self.unusable else self.origins.of(name)

    def mark(self, exercise_id: str, variables: Mapping[str, object] | None = None) -> Feedback:
        """The verdicts on the answers as they are now."""
        return self.mark_answers(exercise_id, self._answers(exercise_id, variables))

    def check(
        self, exercise_id: str, variables: Mapping[str, object] | None = None, is_own: bool = True
    ) -> Feedback:
        """Like `mark`, for a check that the student sees. `check_all` is no exercise's own."""
        answers = self._answers(exercise_id, variables)
        feedback = self.mark_answers(exercise_id, answers)
        blank = {
            name
            for name, verdict in feedback.parts.items()
            if verdict.status is Status.BLANK
            or (name in self.unusable and self.namespace.get(name, ...) is ...)
        }
        self.counted.add(Check(feedback, answers, blank), is_own)
        return feedback

    def final(self, exercise_id: str) -> Feedback:
        """The verdicts on the answers that count, once the whole notebook has run."""
        at_end = partial(self._answers, exercise_id, None)
        return self.counted.final(exercise_id, at_end, partial(self.mark_answers, exercise_id))

    def mark_answers(self, exercise_id: str, answers: Answers) -> Feedback:
        feedback = self.marker.mark(exercise_id, answers)
        for name, verdict in feedback.parts.items():
            if verdict.fault:
                self._faults[name] = "".join(traceback.format_exception(verdict.fault))
        return feedback

    def take_faults(self) -> tuple[str, ...]:
        """The traceback of each crash of the checker since this was last asked."""
        faults, self._faults = self._faults, {}
        return tuple(f"{self.marker.sheet.name}, {name}:\n{each}" for name, each in faults.items())

    def _answers(self, exercise_id: str, variables: Mapping[str, object] | None) -> Answers:
        found = self.marker.answers_in(
            exercise_id, self.namespace if variables is None else variables
        )
        return {name: self.unusable.get(name, value) for name, value in found.items()}

    def _is_given_elsewhere(self, place: Place, name: str) -> bool:
        return place.cell is not None and self._given_by.get(name) not in (None, place.cell)

    def _lone_value_is_for(self, run: CellRun) -> str | None:
        """The stub above it or, with no cell ids, the next answer, whose stub it may replace."""
        if (above := self._stub_above) and not run.place.home_of:
            is_wanted = self.marker.kinds[above] != "words" and above not in run.reading.needs
            return above if is_wanted else None
        if run.place.cell is not None or any(n != "__call__" for _, n in run.reading.reaches):
            return None
        pairs = reversed(list(pairwise([*self.marker.kinds, None])))
        return next((to for at, to in pairs if at in self.namespace or at in self.unusable), None)

    def _follow_practice(self, reading: Reading) -> None:
        if self.from_practice.isdisjoint(reading.needs):
            self.from_practice -= reading.sets
            return
        self.from_practice |= reading.sets
        for step in reading.steps:
            for name in step.names.sets & self.marker.names:
                self.unusable[name] = Unusable(_FROM_PRACTICE, step.source.code)

    def _failure(
        self, name: str, reading: Reading, left: tuple[Step, ...], error: BaseException
    ) -> Unusable:
        step = next(step for step in reversed(reading.steps) if name in step.names.sets)
        if step is left[0] and step.value.trouble:
            return Unusable(step.value.trouble, step.source.code)
        cause = tips.explain(reading.source, error, self.marker.names)
        return Unusable(f"{_FAILED} {cause}", step.source.code)


def _steps_left(reading: Reading, error: BaseException, line: int | None) -> tuple[Step, ...]:
    """The step that failed, and those after it."""
    line = line or tips.failing_line_number(error)
    if reading.is_magic or isinstance(error, SyntaxError) or line is None:
        return reading.steps
    finished = sum(step.source.line <= line for step in reading.steps) - 1
    return reading.steps[max(finished, 0) :]
