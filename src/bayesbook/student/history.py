"""What a record adds up to: weeks begun, exercises done, and ideas that still need work."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from bayesbook import catalogue, course
from bayesbook.catalogue import Sheet
from bayesbook.facts import facts
from bayesbook.marking.exercise import Exercise
from bayesbook.marking.labels import Idea, MistakeLabel
from bayesbook.marking.verdict import Status
from bayesbook.student.record import Attempt

PROBLEMS_TO_CURE = 2

ProblemKey = tuple[str, int | None]
"""An exercise's id, and a variant's seed."""


@dataclass
class WeakSpot:
    """An idea on which the student has made a known mistake."""

    label: MistakeLabel
    """The latest such mistake."""
    exercise: Exercise
    """Where it was made."""
    made_on: set[ProblemKey] = field(default_factory=set)
    made_in_parts: set[str] = field(default_factory=set)
    avoided_on: set[ProblemKey] = field(default_factory=set)
    """The other problems, since then, whose parts that test the idea were right first time."""

    @property
    def cured(self) -> bool:
        return len(self.avoided_on) >= PROBLEMS_TO_CURE

    def tested_by(self, exercise_id: str) -> set[str]:
        """The parts in which it went wrong or, in another exercise, all in which it could."""
        ideas = _ideas_by_part(exercise_id)
        could = {name for name in ideas if self.label.idea in ideas[name]}
        return ideas.keys() & self.made_in_parts or could


class History:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.done: set[str] = set()
        self.stuck: set[str] = set()
        """The exercises that are not done, and whose latest check had a wrong answer."""
        self.last_seen: dict[str, int] = {}
        """Each exercise that was tried, with its latest place in the record."""
        self.last_seed: dict[str, int | None] = {}
        self.last_week = ""
        """The week whose own exercises were checked most recently."""
        self._spots: dict[Idea, WeakSpot] = {}
        self._opened: set[tuple[str, str]] = set()
        self._latest: dict[ProblemKey, Attempt] = {}
        self._first_tries: dict[ProblemKey, dict[str, Status]] = {}
        released = {entry.id for week in catalogue.weeks().values() for entry in week.exercises}
        for place, attempt in enumerate(attempts):
            if attempt.exercise in released:
                self._take(place, attempt)

    @property
    def weak_spots(self) -> list[WeakSpot]:
        """The most recent first."""
        return list(reversed(self._spots.values()))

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
        proper = [week for week in weeks if week.name not in facts().introduction]
        return exercises_of(proper or weeks)

    def _take(self, place: int, attempt: Attempt) -> None:
        problem = attempt.exercise, attempt.seed
        self._opened.add((attempt.notebook, attempt.exercise))
        # Run All after a restart repeats old checks, which says nothing new about the student.
        if self._latest.get(problem) == attempt:
            return
        self._latest[problem] = attempt
        self.last_seen[attempt.exercise] = place
        self.last_seed[attempt.exercise] = attempt.seed
        if attempt.seed is None:
            self.last_week = attempt.notebook
        statuses = set(attempt.statuses.values())
        if statuses <= {Status.CORRECT, Status.NOTED}:
            self.done.add(attempt.exercise)
        self.stuck.discard(attempt.exercise)
        if Status.INCORRECT in statuses and attempt.exercise not in self.done:
            self.stuck.add(attempt.exercise)
        self._weigh(attempt, problem)

    def _weigh(self, attempt: Attempt, problem: ProblemKey) -> None:
        first_tries = self._first_tries.setdefault(problem, {})
        newly_right = set()
        for name, status in attempt.statuses.items():
            if status is Status.INCORRECT and name in attempt.mistakes:
                self._made(attempt.mistakes[name], name, problem)
            if status in (Status.CORRECT, Status.INCORRECT) and name not in first_tries:
                first_tries[name] = status
                newly_right |= {name} if status is Status.CORRECT else set()
        ideas = _ideas_by_part(attempt.exercise) if newly_right else {}
        shown = {idea.name for name in newly_right for idea in ideas.get(name, ())}
        for spot in self._spots.values() if newly_right else ():
            may_count = spot.label.idea.name in shown or spot.made_in_parts & newly_right
            if may_count and not spot.cured and problem not in spot.made_on:
                parts = spot.tested_by(attempt.exercise)
                if parts & newly_right and {first_tries.get(p) for p in parts} == {Status.CORRECT}:
                    spot.avoided_on.add(problem)

    def _made(self, tag: str, part: str, problem: ProblemKey) -> None:
        label, exercise = course.mistake_label(problem[0], tag, part), course.exercise(problem[0])
        spot = self._spots.get(label.idea) or WeakSpot(label, exercise)
        spot.made_in_parts.add(part)
        if problem not in spot.made_on:
            spot.label, spot.exercise = label, exercise
            spot.made_on.add(problem)
            spot.avoided_on.clear()
            self._spots.pop(label.idea, None)
            self._spots[label.idea] = spot


def exercises_of(weeks: Iterable[Sheet]) -> list[Exercise]:
    """In course order, and once each."""
    ids = dict.fromkeys(entry.id for week in weeks for entry in week.exercises)
    return list(map(course.exercise, ids))


def _sets(week: Sheet | None, exercise_id: str) -> bool:
    return week is not None and any(entry.id == exercise_id for entry in week.exercises)


@cache
def _ideas_by_part(exercise_id: str) -> dict[str, frozenset[Idea]]:
    """Own words are never ticked, so they can cure nothing."""
    ideas = course.ideas_of(exercise_id)
    return {
        part.name: ideas[part.name] for part in course.exercise(exercise_id).parts if part.judged
    }
