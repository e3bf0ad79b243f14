"""A student's progress, in words and marks that cannot be taken for a grade.

The home page, `grader.progress()` and `bayesbook progress` all show one `Progress`.
"""

import textwrap
from dataclasses import dataclass
from typing import NamedTuple

from bayesbook import catalogue, course
from bayesbook.catalogue import ExerciseEntry, Sheet
from bayesbook.facts import facts
from bayesbook.marking.syllabus import Move
from bayesbook.render.cards import Shown
from bayesbook.render.pages import plain, render
from bayesbook.student.choosing import most_needed
from bayesbook.student.history import History, WeakSpot, exercises_of
from bayesbook.student.record import Record

_MARKS = {"done": "●", "in progress": "◐", "not started": "○"}
_MOST_IDEAS = 5
_WRAPPER = textwrap.TextWrapper(100, "  ", "    ", break_long_words=False, break_on_hyphens=False)


class Mark(NamedTuple):
    id: str
    title: str
    state: str
    """One of the keys of `_MARKS`."""


class WeekSoFar(NamedTuple):
    sheet: Sheet
    marks: list[Mark]
    state: str


class NextStep(NamedTuple):
    """Something to do, and where."""

    title: str
    detail: str
    file: str
    exercise: str = ""
    practice: bool = False

    @property
    def by_typing(self) -> str:
        if self.practice:
            return f'Run `practice("{self.exercise}")` in a new cell of any notebook.'
        return f"Open `{self.file}`."


@dataclass(frozen=True)
class Progress:
    steps: list[NextStep]
    to_work_on: list[NextStep]
    behind: list[str]
    weeks: list[WeekSoFar]
    moves: dict[Move, list[Mark]]
    """Empty until a week is begun."""
    warning: str

    @property
    def waiting(self) -> str:
        """The weeks that are not started, by their short names."""
        titles = (week.title for week, _, state in self.weeks if state == "not started")
        return ", ".join(title.removeprefix("Optional: ").partition(":")[0] for title in titles)

    @classmethod
    def of(cls, record: Record, open_now: Sheet | None = None) -> "Progress":
        history = History(record.attempts())
        begun = history.weeks_begun(open_now)
        exercises = exercises_of(begun)
        uncured = [spot for spot in history.weak_spots if not spot.cured]
        uncured.sort(key=lambda spot: len(spot.made_on), reverse=True)
        moves = {
            move: [_mark(e.id, e.title, history) for e in exercises if e.move is move]
            for move in Move
        }
        unsaved = f"Your latest checks could not be written to `{record.path}`."
        return cls(
            steps=_next_steps(history, open_now),
            to_work_on=list(map(_about, uncured[:_MOST_IDEAS])),
            behind=[s.label.idea.title for s in history.weak_spots if s.cured][:_MOST_IDEAS],
            weeks=[_so_far(week, week in begun, history) for week in catalogue.weeks().values()],
            moves=moves if begun else {},
            warning=unsaved if record.unsaved else "",
        )


def progress_of(record: Record, open_now: Sheet | None = None) -> Shown:
    progress = Progress.of(record, open_now)
    return Shown(render("progress.html", progress=progress), _as_text(progress))


def _mark(exercise_id: str, title: str, history: History) -> Mark:
    unfinished = "in progress" if exercise_id in history.last_seen else "not started"
    return Mark(exercise_id, title, "done" if exercise_id in history.done else unfinished)


def _so_far(week: Sheet, is_begun: bool, history: History) -> WeekSoFar:
    if not is_begun:
        marks = [Mark(entry.id, entry.title, "not started") for entry in week.exercises]
        return WeekSoFar(week, marks, "not started")
    marks = [_mark(entry.id, entry.title, history) for entry in week.exercises]
    return WeekSoFar(week, marks, "in progress" if _left(week, history) else "done")


def _left(week: Sheet, history: History) -> list[ExerciseEntry]:
    return [entry for entry in week.exercises if entry.id not in history.done]


def _about(spot: WeakSpot) -> NextStep:
    exercise, label, count = spot.exercise, spot.label, len(spot.made_on)
    where = "In" if count == 1 else f"On {count} problems, most recently in"
    mistake = "" if label.title == label.idea.title else f": {label.title}"
    detail = f"{where} “{exercise.title}”{mistake}. Reread {exercise.topic.reading}."
    file = catalogue.first_week_of(exercise.id).file
    return NextStep(label.idea.title, detail, file, exercise.id, practice=True)


def _next_steps(history: History, open_now: Sheet | None) -> list[NextStep]:
    weeks, begun = list(catalogue.weeks().values()), history.weeks_begun(open_now)
    if not begun:
        detail = "No checks are recorded here yet. Read the lesson, answer a question and check it."
        return [NextStep(f"Begin {week.title}", detail, week.file) for week in weeks[:1]]
    exercise, why = most_needed(history, history.on_offer(open_now))
    file = catalogue.first_week_of(exercise.id).file
    practice = NextStep(
        f"Practice “{exercise.title}” on fresh numbers", why, file, exercise.id, True
    )
    in_hand = open_now.name if open_now else history.last_week
    for week in sorted(begun, key=lambda week: (week.name == in_hand, week.name), reverse=True):
        left = _left(week, history)
        if left and (week.name == in_hand or week.name not in facts().introduction):
            label = course.exercise_label(left[0].id, week)
            step = NextStep(f"Carry on with {week.title}", f"{label}.", week.file, left[0].id)
            return [step, practice]
    later = [week for week in weeks if week.name > begun[-1].name]
    detail = "You have finished what you began."
    return [*(NextStep(f"Begin {week.title}", detail, week.file) for week in later[:1]), practice]


def _as_text(progress: Progress) -> str:
    lines = ["Your progress (ungraded practice)"]
    lines += _section("Not saved", [progress.warning] if progress.warning else [])
    lines += _section("What to do next", list(map(_in_a_line, progress.steps)))
    lines += _section("Mistakes to work on", list(map(_in_a_line, progress.to_work_on)))
    lines += _section("Put behind you", progress.behind)
    for week, marks, state in progress.weeks:
        if state != "not started":
            lines += _section(
                week.title, [f"{_MARKS[m.state]} {m.title}: {m.state}" for m in marks]
            )
    lines += _section("Not started", [progress.waiting] if progress.waiting else [])
    width = max(map(len, progress.moves), default=0) + 2
    moves = [
        f"{move:<{width}}{' '.join(_MARKS[mark.state] for mark in marks) or 'none yet'}"
        for move, marks in progress.moves.items()
    ]
    return "\n".join(lines + _section("The same exercises, by the move that they practice", moves))


def _in_a_line(step: NextStep) -> str:
    return f"{step.title}. {step.detail} {step.by_typing}"


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", heading, *(_WRAPPER.fill(plain(line)) for line in lines)] if lines else []
