"""What each released notebook holds, read without loading the course or NumPy."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from bayesbook.errors import UserError
from bayesbook.locations import AUTOGRADER

CONTENTS_FILE = "contents.json"
QUESTIONS_FILE = "questions.json"


@dataclass(frozen=True)
class PartEntry:
    name: str
    kind: str


@dataclass(frozen=True)
class ExerciseEntry:
    id: str
    title: str
    parts: tuple[PartEntry, ...]


@dataclass(frozen=True)
class Sheet:
    """One notebook: a week of the course, or a review sheet of variants."""

    name: str
    title: str
    file: str
    exercises: tuple[ExerciseEntry, ...]
    seeds: Mapping[str, int] = field(default_factory=dict)
    stamps: str = ""
    """The stamp of each problem that a saved copy shows, joined by hyphens."""
    optional: bool = False
    stamped: Mapping[str, str] = field(default_factory=dict)
    """Each exercise's stamp in the week's newest copy."""
    ever_stamped: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The stamps that any copy has had, by exercise."""
    editions: Mapping[str, int] = field(default_factory=dict)

    def is_outdated(self, exercise_id: str, stamp_today: str) -> bool:
        is_set_here = any(entry.id == exercise_id for entry in self.exercises)
        return bool(self.stamps) and is_set_here and stamp_today not in self.stamps.split("-")


@cache
def weeks() -> dict[str, Sheet]:
    """The released weeks, in course order."""
    sheets = map(_read_contents, sorted(AUTOGRADER.glob(f"*/{CONTENTS_FILE}")))
    return {sheet.name: sheet for sheet in sheets}


def week(name: str) -> Sheet:
    if name not in weeks():
        raise UserError(
            f"This copy of Bayesbook has no notebook called {name!r}. It has {', '.join(weeks())}. "
            "If the notebook is newer than that, run `bayesbook update`, then restart the kernel."
        )
    return weeks()[name]


def first_week_of(exercise_id: str) -> Sheet:
    """The earliest released week that sets an exercise."""
    for sheet in weeks().values():
        if any(entry.id == exercise_id for entry in sheet.exercises):
            return sheet
    raise UserError(f"No released notebook has an exercise called {exercise_id!r}.")


def questions() -> list[dict[str, Any]]:
    """The multiple-choice questions that the released weeks' masters declare."""
    paths = sorted(AUTOGRADER.glob(f"*/{QUESTIONS_FILE}"))
    return [question for path in paths for question in json.loads(path.read_text("utf-8"))]


def edition_of(exercise_id: str) -> int:
    return max((sheet.editions.get(exercise_id, 0) for sheet in weeks().values()), default=0)


def saved_sheet(name: str, seeds: Mapping[str, int], stamps: str = "") -> Sheet:
    """A student's copy of a week or, given `seeds`, a sheet that sets those variants."""
    if not seeds:
        return replace(week(name), stamps=stamps, exercises=_shown_by(week(name), stamps))
    entries = tuple(_entries()[e] for e in seeds if e in _entries())
    if not entries:
        first_week_of(next(iter(seeds)))  # raises, with the cause
    return Sheet(name, "Mixed review", f"{name}.ipynb", entries, dict(seeds), stamps)


def _shown_by(sheet: Sheet, stamps: str) -> tuple[ExerciseEntry, ...]:
    """A copy lacks the exercises that were added since, and keeps those that have moved away."""
    saved = stamps.split("-")
    if not set(saved) <= {stamp for known in sheet.ever_stamped.values() for stamp in known}:
        return sheet.exercises
    shown = (e for stamp in saved for e, known in sheet.ever_stamped.items() if stamp in known)
    entries = _entries()
    return tuple(entries[e] for e in dict.fromkeys(shown) if e in entries) or sheet.exercises


def _entries() -> dict[str, ExerciseEntry]:
    return {entry.id: entry for sheet in weeks().values() for entry in sheet.exercises}


def _read_contents(path: Path) -> Sheet:
    contents = json.loads(path.read_text(encoding="utf-8"))
    exercises = tuple(
        ExerciseEntry(entry["id"], entry["title"], tuple(PartEntry(**p) for p in entry["parts"]))
        for entry in contents["exercises"]
    )
    records = {key: contents.get(key, {}) for key in ("stamped", "ever_stamped", "editions")}
    heading = contents["name"], contents["title"], contents["file"]
    return Sheet(*heading, exercises, optional=contents.get("optional", False), **records)
