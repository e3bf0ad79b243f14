"""Choosing what a student should practise next, and saying why."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from random import Random
from typing import NamedTuple

from bayesbook import catalogue, course
from bayesbook.errors import UserError
from bayesbook.marking.exercise import Exercise
from bayesbook.marking.problem import Problem
from bayesbook.student.history import PROBLEMS_TO_CURE, History, Mistake, exercises_of

_SEEDS = range(1000, 100_000)
_TRIES_FOR_A_NEW_STORY = 8


class Pick(NamedTuple):
    exercise: Exercise
    why: str
    """Inline Markdown."""


def most_needed(
    history: History, among: Sequence[Exercise], passed_over: Collection[str] = ()
) -> Pick:
    """The latest uncured mistake first, then whatever has gone unseen for longest."""

    def staleness(exercise: Exercise) -> tuple[bool, int]:
        return exercise.id in passed_over, history.last_seen.get(exercise.id, -1)

    for mistake in history.mistakes:
        showing = [e for e in among if any(map(mistake.can_show_in, e.parts))]
        if showing and not mistake.cured:
            # Back to where it happened; once that goes well, to another exercise if there is one.
            goes_back = mistake.exercise in showing and not mistake.avoided_on
            exercise = mistake.exercise if goes_back else min(showing, key=staleness)
            return Pick(exercise, _aimed_at(mistake))
    exercise = min(among, key=staleness)
    if exercise.id not in history.last_seen:
        return Pick(exercise, "You have not tried this one yet.")
    return Pick(exercise, "It has been longest since you worked on this one.")


def named(wanted: object) -> list[Exercise]:
    """The released exercises that an exercise's id, a topic or a week stands for."""
    name = _plain(str(wanted)[:80])
    if number := re.fullmatch(r"(?:week ?)?(\d+)(?: .*)?", name):
        return exercises_of([catalogue.week(f"week{int(number[1]):02}")])
    released = exercises_of(catalogue.weeks().values())
    meanings = {
        _plain(label): [other for other in released if other.topic == topic]
        for topic in dict.fromkeys(exercise.topic for exercise in released)
        for label in (topic.name, topic.title)
    }
    meanings |= {exercise.id: [exercise] for exercise in released}
    if name in meanings:
        return meanings[name]
    nearest = get_close_matches(name, meanings, n=1)
    guess = f' Did you mean `practice("{nearest[0]}")`?' if nearest else ""
    topics = ", ".join(dict.fromkeys(f"`{exercise.topic.name}`" for exercise in released))
    raise UserError(f'No exercise, topic or week is called "{name}".{guess}\nTopics: {topics}.')


def fresh_problem(exercise: Exercise, history: History) -> Problem:
    """A variant that reads differently from the student's last, where there is one."""
    last = course.problem(exercise.id, history.last_seed.get(exercise.id))
    # A generator of its own, since a notebook may have seeded the shared one.
    for seed in Random().sample(_SEEDS, _TRIES_FOR_A_NEW_STORY):
        problem = course.variant(exercise.id, seed)
        if problem.story != last.story:
            break
    return problem


def _aimed_at(mistake: Mistake) -> str:
    left = PROBLEMS_TO_CURE - len(mistake.avoided_on)
    problems = "one more problem" if left == 1 else f"{left} more problems"
    return (
        f"It goes after a recent slip, *{mistake.label}*, from “{mistake.exercise.title}”. Get "
        f"that step right first time on {problems} and we will move on."
    )


def _plain(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.lower()))
