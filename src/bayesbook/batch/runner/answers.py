"""Decides which value of each answer counts, and has it marked."""

from collections.abc import Callable, Iterable, Mapping

from bayesbook.batch.runner import notes
from bayesbook.batch.runner.kernel import Namespace
from bayesbook.batch.runner.protocol import Fault, Step
from bayesbook.catalogue import ExerciseEntry, Sheet
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.student.session import Session


class Answers:
    """The value at an exercise's last check counts. If that is blank, the one at the end does."""

    def __init__(
        self, sheet: Sheet, dropped: Mapping[Step, Fault], announce: Callable[[Step], None]
    ) -> None:
        self.session = Session(sheet)
        self._entries = {entry.id: entry for entry in sheet.exercises}
        self._dropped, self._announce = dropped, announce
        self._checked: dict[str, tuple[Namespace, Feedback]] = {}
        self._assigned_since_check: set[str] = set()
        self._repaired: set[str] = set()

    def check(self, exercise: str, namespace: Namespace) -> None:
        if entry := self._entries.get(exercise):
            feedback = self._mark(entry, namespace)
            self._checked[exercise] = (namespace, feedback)
            self._assigned_since_check.difference_update(feedback.parts)
            self._repaired.difference_update(feedback.parts)

    def assign(self, names: Iterable[str]) -> None:
        """A cell that sets these names has been run, well or badly."""
        self._assigned_since_check.update(names)

    def repair(self, names: Iterable[str]) -> None:
        """A cell that sets these names has worked at last, so no check has seen their values."""
        self._repaired.update(names)

    def final(self, namespace: Namespace) -> dict[str, Feedback]:
        return {name: self._final(entry, namespace) for name, entry in self._entries.items()}

    def _final(self, entry: ExerciseEntry, at_end: Namespace) -> Feedback:
        if entry.id not in self._checked:
            return self._mark(entry, at_end)
        at_check, first = self._checked[entry.id]
        settled = {
            name: at_check[name]
            for name, verdict in first.parts.items()
            if at_check.get(name, ...) is not ...
            and verdict.status is not Status.BLANK
            and name not in self._repaired
        }
        late = [
            name
            for name in first.parts.keys() - settled.keys()
            if name in self._assigned_since_check or at_end.get(name) is not at_check.get(name)
        ]
        if not late:
            return first
        second = self._mark(entry, at_end | settled)
        verdicts = {
            # A settled part may turn out to follow from a late one.
            name: verdict if name in late or verdict.status is Status.FOLLOWS else first.parts[name]
            for name, verdict in second.parts.items()
        }
        return Feedback(entry.id, verdicts)

    def _mark(self, entry: ExerciseEntry, namespace: Namespace) -> Feedback:
        """Marking is a step of its own, since it can call the methods of a student's objects."""
        if entry.id in self._dropped:
            return notes.unmarked(entry, notes.UNMARKABLE)
        self._announce(entry.id)
        return self.session.mark(entry.id, namespace)
