"""Marking one sheet's answers, and not marking the same ones twice."""

import hashlib
from collections import OrderedDict
from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from bayesbook import course
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.marking.blanks import is_blank, looks_like
from bayesbook.marking.judge import Unusable
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback, Status, Verdict
from bayesbook.models import Beta, Gamma, Normal
from bayesbook.notebook.reader import CellReader
from bayesbook.notebook.reader.meaning import Question

_CHANGED = Verdict(
    Status.ERROR,
    "An update to the workbook has changed this problem's numbers or options, so this copy of it "
    "cannot be checked. `bayesbook lab` brings a week up to date, and `bayesbook review` writes a "
    "new sheet.",
)
_ABSENT = Verdict(Status.BLANK, "This exercise is not in this copy of the notebook.")
_NEVER_CHANGE = (str, int, float, bool, np.float64, np.int64, Unusable, Beta, Gamma, Normal)
_REMEMBERED = 400
_SHARED = 64
_LONGEST_REMEMBERED = 100_000


class Marker:
    """Knows nothing of any one student, so a whole class can share it."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.kinds = {part.name: part.kind for entry in sheet.exercises for part in entry.parts}
        self.names = frozenset(self.kinds)
        self.reader = CellReader(self.kinds, self.question)
        self._exercise_of = {p.name: entry.id for entry in sheet.exercises for p in entry.parts}
        self._marked: OrderedDict[Hashable, Feedback] = OrderedDict()
        self._is_misspelt = lru_cache(maxsize=None)(self._looks_like_an_answer)

    def problem(self, exercise_id: str) -> Problem:
        try:
            declared = course.exercise(exercise_id)
        except UserError as error:
            names = ", ".join(f'"{entry.id}"' for entry in self.sheet.exercises)
            fault = error if exercise_id else "Put the exercise's name between the brackets."
            raise UserError(f"{fault}\nThis notebook has {names}.") from None
        return course.problem(declared.id, self.sheet.seeds.get(declared.id))

    def question(self, name: str) -> Question:
        problem = self.problem(self._exercise_of[name])
        return Question(problem, next(p for p in problem.exercise.parts if p.name == name))

    def answers_in(self, exercise_id: str, variables: Mapping[str, object]) -> dict[str, object]:
        """The exercise's answers and, if one is blank, any name that may be a slip for it."""
        parts = self.problem(exercise_id).exercise.parts
        answers = {part.name: variables.get(part.name, ...) for part in parts}
        if any(map(is_blank, answers.values())):
            answers |= {name: variables[name] for name in filter(self._is_misspelt, variables)}
        return answers

    def mark(self, exercise_id: str, answers: Mapping[str, object]) -> Feedback:
        # No two students' own words are alike, and no other verdict depends on them.
        words = f"{exercise_id}_words"
        if words not in self.names or words not in answers or is_blank(answers[words]):
            return self._remembered(exercise_id, answers)
        feedback = self._remembered(exercise_id, {**answers, words: ...})
        noted = self._remembered(exercise_id, {words: answers[words]}).parts[words]
        return Feedback(exercise_id, {**feedback.parts, words: noted})

    def _remembered(self, exercise_id: str, answers: Mapping[str, object]) -> Feedback:
        try:
            key = exercise_id, *((name, _fingerprint(value)) for name, value in answers.items())
        except _MayChange:
            return self._mark_afresh(exercise_id, answers)
        if key not in self._marked:
            self._marked[key] = self._mark_afresh(exercise_id, answers)
            if len(self._marked) > _REMEMBERED:
                self._marked.popitem(last=False)
        self._marked.move_to_end(key)
        return self._marked[key]

    def _mark_afresh(self, exercise_id: str, answers: Mapping[str, object]) -> Feedback:
        problem = self.problem(exercise_id)
        feedback = problem.check(answers)
        if self.names.isdisjoint(feedback.parts) and all(map(is_blank, answers.values())):
            return replace(feedback, parts=dict.fromkeys(feedback.parts, _ABSENT))
        if not self.sheet.is_outdated(exercise_id, problem.stamp):
            return feedback
        unjudged = Status.BLANK, Status.NOTED
        parts = {n: v if v.status in unjudged else _CHANGED for n, v in feedback.parts.items()}
        return replace(feedback, parts=parts)

    def _looks_like_an_answer(self, name: object) -> bool:
        return name not in self.names and any(looks_like(name, each) for each in self.names)


_shared: dict[Hashable, Marker] = {}


def shared_marker(sheet: Sheet) -> Marker:
    """One for all the copies of a sheet that a batch reads."""
    key = sheet.name, sheet.exercises, *sheet.seeds.items(), sheet.stamps
    if key not in _shared:
        if len(_shared) >= _SHARED:
            _shared.clear()
        _shared[key] = Marker(sheet)
    return _shared[key]


class _MayChange(Exception):
    """A value, such as a function, that has to be marked each time."""


def _fingerprint(value: object, depth: int = 0) -> Hashable:
    """Equal only for values that are sure to get the same verdict."""
    if value is ... or value is None or type(value) in _NEVER_CHANGE:
        return type(value), value
    if (
        type(value) is np.ndarray
        and value.dtype.kind in "fiub"
        and value.size <= _LONGEST_REMEMBERED
    ):
        return value.dtype.str, value.shape, hashlib.sha1(value.tobytes()).digest()
    if isinstance(value, list | tuple) and len(value) <= 100 and depth < 2:
        return type(value), *(_fingerprint(item, depth + 1) for item in value)
    raise _MayChange
