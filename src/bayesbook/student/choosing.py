"""Choosing what a student should practise next, and saying why."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from random import Random
from typing import NamedTuple

from bayesbook import catalogue, course
from bayesbook.errors import UserError
from bayesbook.marking.exercise import Exercise
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.problem import Problem
from bayesbook.student.history import PROBLEMS_TO_CURE, History, WeakSpot, exercises_of

_SEEDS = range(1000, 100_000)
_TRIES = 12


class Pick(NamedTuple):
    exercise: Exercise
    why: str
    """Inline Markdown."""


def most_needed(
    history: History, among: Sequence[Exercise], passed_over: Collection[str] = ()
) -> Pick:
    """The latest uncured mistake first, then what is unfinished, then what is longest unseen."""

    def order(exercise: Exercise) -> tuple[bool, bool, bool, int]:
        id_ = exercise.id
        last_seen = history.last_seen.get(id_, -1)
        return id_ in passed_over, id_ not in history.stuck, id_ in history.done, last_seen

    for spot in history.weak_spots:
        if not spot.cured and (testing := [e for e in among if spot.tested_by(e.id)]):
            # Back to where it happened; once that goes well, to where it can happen again.
            alike = [e for e in testing if spot.label.tag in e.tags] or testing
            goes_back = spot.exercise in testing and not spot.avoided_on
            return Pick(spot.exercise if goes_back else min(alike, key=order), _aimed_at(spot))
    exercise = min(among, key=order)
    if exercise.id not in history.last_seen:
        return Pick(exercise, "You have not tried this one yet.")
    if exercise.id not in history.done:
        return Pick(exercise, "You have not finished this one yet.")
    return Pick(exercise, "It has been longest since you worked on this one.")


def named(wanted: object) -> list[Exercise]:
    """The released exercises that an exercise's id or title, a topic or a week stands for."""
    name = _plain(str(wanted)[:160])
    name = re.sub(r"^(?:practice |(?:week \d+ )?exercise \d+ )", "", name)
    if number := re.fullmatch(r"(?:week ?)?(\d+)(?: .*)?", name):
        return exercises_of([catalogue.week(f"week{int(number[1]):02}")])
    entries = [entry for week in catalogue.weeks().values() for entry in week.exercises]
    by_id = {_plain(entry.id): entry.id for entry in entries}
    by_title = {_plain(entry.title): entry.id for entry in entries}
    if exercise_id := by_id.get(name) or by_title.get(name):
        return [course.exercise(exercise_id)]
    released = exercises_of(catalogue.weeks().values())
    meanings = {
        _plain(label): [other for other in released if other.topic == topic]
        for topic in dict.fromkeys(exercise.topic for exercise in released)
        for label in (topic.name, topic.title)
    }
    if name in meanings:
        return meanings[name]
    nearest = get_close_matches(name, [*meanings, *by_id, *by_title], n=1)
    guess = f' Did you mean `practice("{nearest[0]}")`?' if nearest else ""
    topics = ", ".join(dict.fromkeys(f"`{exercise.topic.name}`" for exercise in released))
    raise UserError(f'No exercise, topic or week is called "{name}".{guess}\nTopics: {topics}.')


def fresh_problem(exercise: Exercise, history: History) -> Problem:
    """A variant with other answers than the notebook's, and another story than the last one."""
    own = _worked_answers(course.problem(exercise.id))
    last = course.problem(exercise.id, history.last_seed.get(exercise.id))

    def likeness(problem: Problem) -> tuple[bool, bool]:
        return bool(own) and _worked_answers(problem) == own, problem.story == last.story

    tried = []
    # A generator of its own, since a notebook may have seeded the shared one.
    for seed in Random().sample(_SEEDS, _TRIES):
        tried.append(course.variant(exercise.id, seed))
        if not any(likeness(tried[-1])):
            break
    return min(tried, key=likeness)


def _worked_answers(problem: Problem) -> list[str]:
    parts = (p for p in problem.exercise.parts if p.judged and not isinstance(p.kind, Picked))
    return [repr(problem.truth[part.key]) for part in parts]


def _aimed_at(spot: WeakSpot) -> str:
    left = PROBLEMS_TO_CURE - len(spot.avoided_on)
    problems = "one more problem" if left == 1 else f"{left} more problems"
    return (
        f"In “{spot.exercise.title}” you made this mistake: {spot.label.title}. Get that step "
        f"right the first time on {problems}, and it is behind you."
    )


def _plain(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.lower()))
