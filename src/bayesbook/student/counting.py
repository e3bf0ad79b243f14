"""Which value of each answer counts, when a notebook is run from top to bottom."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from bayesbook.marking.judge import Unusable
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.student.watcher import CellWatcher

Namespace = Mapping[str, object]


class _Check(NamedTuple):
    feedback: Feedback
    values: Namespace
    unusable: Mapping[str, Unusable]


class CountedAnswers:
    """The value at an exercise's last check counts. If that is blank, the one at the end does."""

    def __init__(self, watcher: CellWatcher, mark: Callable[[str, Namespace], Feedback]) -> None:
        self._watcher, self._mark = watcher, mark
        self._checks: dict[str, _Check] = {}
        self._repaired: set[str] = set()

    def check(self, exercise_id: str, namespace: Namespace) -> Feedback:
        feedback = self._mark(exercise_id, namespace)
        values = {name: namespace.get(name, ...) for name in feedback.parts}
        self._checks[exercise_id] = _Check(feedback, values, dict(self._watcher.unusable))
        self._repaired.difference_update(feedback.parts)
        return feedback

    def repair(self, names: Iterable[str]) -> None:
        """A cell that sets these names has worked at last, so no check has seen their values."""
        self._repaired.update(names)

    def final(self, exercise_id: str, at_end: Namespace) -> Feedback:
        if exercise_id not in self._checks:
            return self._mark(exercise_id, at_end)
        first, values, unusable = self._checks[exercise_id]
        settled = {
            name: value
            for name, value in values.items()
            if value is not ...
            and first.parts[name].status is not Status.BLANK
            and name not in self._repaired
        }
        late = [
            name
            for name in values.keys() - settled.keys()
            if at_end.get(name, ...) is not values[name]
            or self._watcher.unusable.get(name) != unusable.get(name)
        ]
        if not late:
            return first
        second = self._mark(exercise_id, {**at_end, **settled})
        verdicts = {
            # A settled part may turn out to follow from a late one.
            name: verdict if name in late or verdict.status is Status.FOLLOWS else first.parts[name]
            for name, verdict in second.parts.items()
        }
        return Feedback(exercise_id, verdicts)
