"""A student's progress, in words and marks that cannot be taken for a grade."""

from collections.abc import Iterable
from dataclasses import dataclass

from bayesbook import catalogue
from bayesbook.catalogue import Sheet
from bayesbook.marking.exercise import Exercise
from bayesbook.marking.syllabus import Move
from bayesbook.render.cards import Shown
from bayesbook.render.pages import plain, render
from bayesbook.student.choosing import most_needed
from bayesbook.student.history import History, Mistake, exercises_of
from bayesbook.student.record import Record

_MARKS = {"done": "●", "in progress": "◐", "not started": "○"}
_MOST_MISTAKES = 5

States = dict[str, list[str]]
"""Exercises' ids, under each of the states in `_MARKS`."""


@dataclass(frozen=True)
class Progress:
    weeks: list[tuple[Sheet, States]]
    moves: dict[Move, States]
    advice: dict[str, list[str]]
    """Lines of inline Markdown, under their headings."""


def progress_of(record: Record, open_now: Sheet | None = None) -> Shown:
    history = History(record.attempts())
    begun = history.weeks_begun(open_now)
    exercises = exercises_of(begun)
    uncured = [mistake for mistake in history.mistakes if not mistake.cured]
    uncured.sort(key=lambda mistake: len(mistake.made_on), reverse=True)
    cured = dict.fromkeys(f"*{mistake.label}*" for mistake in history.mistakes if mistake.cured)
    advice = {
        "Mistakes to work on": [_about(mistake) for mistake in uncured[:_MOST_MISTAKES]],
        "Put behind you": [", ".join(list(cured)[:_MOST_MISTAKES])] if cured else [],
        "What to do next": _next_steps(history, open_now),
        "Not saved": [f"Your latest checks could not be written to `{record.path}`."]
        if record.unsaved
        else [],
    }
    progress = Progress(
        [(week, _states(exercises_of([week]), history)) for week in begun],
        {move: _states((e for e in exercises if e.move is move), history) for move in Move},
        {heading: lines for heading, lines in advice.items() if lines},
    )
    return Shown(render("progress.html", progress=progress), _as_text(progress))


def _states(exercises: Iterable[Exercise], history: History) -> States:
    states: States = {state: [] for state in _MARKS}
    for exercise in exercises:
        unfinished = "in progress" if exercise.id in history.last_seen else "not started"
        states["done" if exercise.id in history.done else unfinished].append(exercise.id)
    return states


def _about(mistake: Mistake) -> str:
    count, topic = len(mistake.made_on), mistake.exercise.topic
    where = "in" if count == 1 else f"on {count} problems, most recently in"
    return (
        f"**{mistake.label.capitalize()}**, {where} “{mistake.exercise.title}”. "
        f"Reread {topic.reading} ({topic.title})."
    )


def _next_steps(history: History, open_now: Sheet | None) -> list[str]:
    begun = history.weeks_begun(open_now)
    if not begun:
        return ["No checks are recorded here yet. Open a notebook, answer a question and check it."]
    exercise, why = most_needed(history, history.on_offer(open_now))
    steps = [f'Run `practice("{exercise.id}")` in a new cell of any notebook. {why}']
    for week in reversed(begun):
        if left := [entry for entry in week.exercises if entry.id not in history.done]:
            return [*steps, f"Carry on with “{left[0].title}” in `{week.file}`."]
    later = [week for week in catalogue.weeks().values() if week.name > begun[-1].name]
    return [*steps, *(f"Begin `{week.file}`." for week in later[:1])]


def _as_text(progress: Progress) -> str:
    lines = ["Your progress (ungraded practice)"]
    for week, states in progress.weeks:
        lines += ["", week.title]
        lines += [f"  {_MARKS[s]} {s}: {', '.join(ids)}" for s, ids in states.items() if ids]
    if progress.weeks:
        lines += ["", "The five moves, with a mark for each exercise above"]
        for move, states in progress.moves.items():
            marks = " ".join(_MARKS[state] for state, ids in states.items() for _ in ids)
            lines.append(f"  {move:<27}{marks or 'none yet'}")
    for heading, advice in progress.advice.items():
        lines += ["", heading, *(f"  {plain(line)}" for line in advice)]
    return "\n".join(lines)
