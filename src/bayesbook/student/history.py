"""What a record adds up to: weeks begun, exercises done, and mistakes that are not yet cured."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from bayesbook import catalogue, course
from bayesbook.catalogue import Sheet
from bayesbook.facts import facts
from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.verdict import Status
from bayesbook.student.record import Attempt

PROBLEMS_TO_CURE = 2
_ATTEMPTED = (Status.CORRECT, Status.FOLLOWS, Status.INCORRECT)

ProblemKey = tuple[str, int | None]
"""An exercise's id, and a variant's seed."""


@dataclass
class Mistake:
    tag: str
    exercise: Exercise
    """Where it was last made."""
    made_on: set[ProblemKey] = field(default_factory=set)
    made_in_parts: set[Part] = field(default_factory=set)
    avoided_on: set[ProblemKey] = field(default_factory=set)
    """The other problems, since it was last made, that were right first time where it can show."""

    @property
    def cured(self) -> bool:
        return len(self.avoided_on) >= PROBLEMS_TO_CURE

    @property
    def label(self) -> str:
        # The rest of such a tag names a piece of the answer.
        if self.tag.startswith("left_out_"):
            return "something left out"
        return self.tag.replace("_", " ")

    def can_show_in(self, part: Part) -> bool:
        return part in self.made_in_parts or self.tag in _declared_tags(part)


class History:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.done: set[str] = set()
        self.last_seen: dict[str, int] = {}
        """Each exercise that was tried, with its latest place in the record."""
        self.last_seed: dict[str, int | None] = {}
        self._mistakes: dict[str, Mistake] = {}
        self._uncured: dict[str, Mistake] = {}
        self._opened: set[tuple[str, str]] = set()
        self._latest: dict[ProblemKey, Attempt] = {}
        self._attempted: set[tuple[ProblemKey, Part]] = set()
        released = {entry.id for week in catalogue.weeks().values() for entry in week.exercises}
        for place, attempt in enumerate(attempts):
            if attempt.exercise in released:
                self._take(place, attempt)

    @property
    def mistakes(self) -> list[Mistake]:
        """The most recent first."""
        return list(reversed(self._mistakes.values()))

    def weeks_begun(self, open_now: Sheet | None = None) -> list[Sheet]:
        opened = self._opened | (
            {(open_now.name, entry.id) for entry in open_now.exercises} if open_now else set()
        )
        weeks = catalogue.weeks()
        names = {
            notebook if _sets(weeks.get(notebook), id_) else catalogue.first_week_of(id_).name
            for notebook, id_ in opened
        }
        return [week for week in weeks.values() if week.name in names]

    def on_offer(self, open_now: Sheet | None = None) -> list[Exercise]:
        """The exercises of the weeks begun. The introduction's are a last resort."""
        weeks = self.weeks_begun(open_now)
        return exercises_of(
            [week for week in weeks if week.name not in facts().introduction] or weeks
        )

    def _take(self, place: int, attempt: Attempt) -> None:
        problem = attempt.exercise, attempt.seed
        self._opened.add((attempt.notebook, attempt.exercise))
        # Run All after a restart repeats old checks, which says nothing new about the student.
        if self._latest.get(problem) == attempt:
            return
        self._latest[problem] = attempt
        self.last_seen[attempt.exercise] = place
        self.last_seed[attempt.exercise] = attempt.seed
        if set(attempt.statuses.values()) <= {Status.CORRECT, Status.NOTED}:
            self.done.add(attempt.exercise)
        exercise = course.exercise(attempt.exercise)
        for part in exercise.parts:
            status = attempt.statuses.get(part.name)
            if status not in _ATTEMPTED:
                continue
            if status is Status.INCORRECT:
                if tag := attempt.mistakes.get(part.name):
                    self._made(tag, exercise, part, problem)
            elif (problem, part) not in self._attempted:
                self._right_first_time(part, problem)
            self._attempted.add((problem, part))

    def _made(self, tag: str, exercise: Exercise, part: Part, problem: ProblemKey) -> None:
        mistake = self._mistakes.get(tag) or Mistake(tag, exercise)
        if problem not in mistake.made_on:
            mistake.exercise = exercise
            mistake.made_on.add(problem)
            mistake.made_in_parts.add(part)
            mistake.avoided_on.clear()
            self._mistakes.pop(tag, None)
            self._mistakes[tag] = self._uncured[tag] = mistake

    def _right_first_time(self, part: Part, problem: ProblemKey) -> None:
        for mistake in [each for each in self._uncured.values() if each.can_show_in(part)]:
            if problem not in mistake.made_on:
                mistake.avoided_on.add(problem)
            if mistake.cured:
                del self._uncured[mistake.tag]


def exercises_of(weeks: Iterable[Sheet]) -> list[Exercise]:
    """In course order, and once each."""
    ids = dict.fromkeys(entry.id for week in weeks for entry in week.exercises)
    return list(map(course.exercise, ids))


def _sets(week: Sheet | None, exercise_id: str) -> bool:
    return week is not None and any(entry.id == exercise_id for entry in week.exercises)


@cache
def _declared_tags(part: Part) -> frozenset[str | None]:
    tags = {mistake.tag for mistake in part.mistakes} | part.kind.tags()
    return frozenset(tags if part.judged else ())
