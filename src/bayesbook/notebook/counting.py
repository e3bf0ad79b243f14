"""Which value of each answer counts, when a notebook is run from top to bottom."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from bayesbook.marking.judge import Unusable
from bayesbook.marking.verdict import Feedback, Status

Answers = Mapping[str, object]


class Check(NamedTuple):
    feedback: Feedback
    answers: Answers
    blank: set[str]
    """With no value, whether or not a failed cell explains why."""


class CountedAnswers:
    """The value at the last check that covers the exercise counts, since the student saw that.

    If it is blank or unreadable there, the value at the exercise's own last check counts, and if
    that is blank too, the one at the end.
    """

    def __init__(self) -> None:
        self._last: dict[str, Check] = {}
        self._own: dict[str, Check] = {}

    def add(self, check: Check, is_own: bool) -> None:
        self._last[check.feedback.exercise] = check
        if is_own:
            self._own[check.feedback.exercise] = check

    def repair(self, names: Iterable[str]) -> None:
        """A cell that sets these names has worked at last, so no check has seen their values."""
        for check in (*self._last.values(), *self._own.values()):
            check.blank.update(names)

    def final(
        self, exercise_id: str, now: Callable[[], Answers], mark: Callable[[Answers], Feedback]
    ) -> Feedback:
        if not (last := self._last.get(exercise_id)):
            return mark(now())
        if all(_stands(name, last) for name in last.feedback.parts):
            return last.feedback
        own, at_end = self._own.get(exercise_id), now()
        chosen = {name: _choose(name, last, own, at_end) for name in last.feedback.parts}
        if all(check is last for check in chosen.values()):
            return last.feedback
        values = {name: check.answers[name] for name, check in chosen.items() if check}
        feedback = mark({**at_end, **values})
        # A function or a list may have changed since its check, so a verdict that stands is kept.
        verdicts, first = dict(feedback.parts), next(iter(chosen.values()))
        for name, check in chosen.items():
            if check is None or check is not first:
                break
            verdicts[name] = check.feedback.parts[name]
        return replace(feedback, parts=verdicts)


def _stands(name: str, check: Check) -> bool:
    return name not in check.blank and check.feedback.parts[name].status is not Status.UNREADABLE


def _choose(name: str, last: Check, own: Check | None, at_end: Answers) -> Check | None:
    """None stands for the end of the notebook."""
    if _stands(name, last):
        return last
    if own and name not in own.blank:
        return own
    seen, now = last.answers[name], at_end[name]
    is_unchanged = seen is now or (isinstance(seen, Unusable) and seen == now)
    return last if is_unchanged else None
