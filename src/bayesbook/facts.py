"""The course's own facts, from `course.toml`, read without loading the course or NumPy."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from bayesbook.decoding import decoded
from bayesbook.errors import UserError
from bayesbook.locations import COURSE_FILE

_SPAN = re.compile(r"(?:weeks? ?)?(\d{1,2})(?: ?(?:[-–—]|to) ?(?:week ?)?(\d{1,2}))?")
_DEFAULTS: dict[str, Any] = {
    "title": "",
    "lms": "",
    "address": "",
    "site": "",
    "textbook": "",
    "first_tries": True,
    "introduction": [],
    "exams": {},
    "moves": {},
}
_EXAM_DEFAULTS: dict[str, Any] = {"weeks": [], "exercises": 12}
_SLASHES = "In a path, write / in place of each backslash."
_FORMS = {
    str: "text in quotes",
    bool: "true or false, with no quotes",
    int: "a whole number, with no quotes",
    dict: "a heading in square brackets, with its own lines below",
}


@dataclass(frozen=True)
class Exam:
    weeks: frozenset[str]
    """Empty for the whole course, less its introduction and its optional weeks."""
    exercises: int
    """How many a review sheet sets."""


@dataclass(frozen=True)
class Facts:
    title: str
    lms: str
    address: str
    """Empty until the course has a public repository."""
    site: str
    """Where `export site`'s folder is served, if it is."""
    textbook: str
    """Empty for a course without one."""
    first_tries: bool
    introduction: frozenset[str]
    exams: Mapping[str, Exam]
    moves: Mapping[str, str]


@cache
def facts() -> Facts:
    return read_facts(COURSE_FILE)


def read_facts(path: Path) -> Facts:
    try:
        return _facts_from(tomllib.loads(decoded(path.read_bytes()) or ""))
    except FileNotFoundError:
        raise UserError(f"{path} is missing. It holds the course's title and exams.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(
            f"{path.name}: {error}. Give each key once, with text and weeks in straight quotes, "
            f'as in lms = "Canvas" or weeks = "1-8". Write true and false in lowercase. {_SLASHES}'
        ) from None
    except UserError as error:
        raise UserError(f"{path.name}: {error}") from None


def week_spans(written: object) -> list[list[str]]:
    """The weeks' names in each piece of `0-3,8`, or of a list of such pieces."""
    pieces = map(str, written) if isinstance(written, list) else str(written).split(",")
    spans = []
    for piece in filter(str.strip, pieces):
        found = _SPAN.fullmatch(" ".join(piece.lower().split()))
        numbers = range(int(found[1]), int(found[2] or found[1]) + 1) if found else ()
        if not numbers:
            raise UserError(f'I could not read the weeks {written!r}. Write "0-8", or "0-3,8".')
        spans.append([f"week{number:02}" for number in numbers])
    return spans


def _facts_from(written: dict[str, Any]) -> Facts:
    values = _filled_in(written, _DEFAULTS)
    for key in ("title", "lms"):
        if not values[key]:
            raise UserError(f'it needs a line such as {key} = "...", above the first [heading].')
    # TOML reads the \t of S:\teaching as a tab.
    if re.search(r"[\0-\x1f]", written.get("address", "").strip()):
        raise UserError(f"`address` cannot be read. {_SLASHES}")
    for key in written.get("moves", {}).keys() & _DEFAULTS.keys():
        raise _misplaced(key)
    if not values["moves"]:
        raise UserError('it needs [moves], with lines such as PRIOR = "Choose a prior".')
    values["moves"] = _filled_in(values["moves"], dict.fromkeys(values["moves"], ""))
    values["exams"] = {name.lower(): _exam(name, exam) for name, exam in values["exams"].items()}
    return Facts(**values)


def _exam(name: str, written: object) -> Exam:
    if not isinstance(written, dict):
        raise UserError(f'write the exam as [exams.{name}], with weeks = "1-8" on the next line.')
    exam = Exam(**_filled_in(written, _EXAM_DEFAULTS))
    if exam.exercises < 1:
        raise UserError(f"the exam {name} needs at least one exercise.")
    return exam


def _filled_in(written: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    """Each default gives its key's type, and a list stands for weeks."""
    for key in written.keys() - defaults.keys():
        if key in _DEFAULTS:
            raise _misplaced(key)
        near = get_close_matches(key.lower(), defaults, 1)
        advice = f"Did you mean `{near[0]}`?" if near else f"There are {', '.join(defaults)}."
        raise UserError(f"there is no key called `{key}`. {advice}")
    values = {}
    for key, default in defaults.items():
        value = written.get(key, default)
        if isinstance(default, list):
            value = frozenset(name for span in week_spans(value) for name in span)
        elif type(value) is not type(default):
            raise UserError(f"`{key}` must be {_FORMS[type(default)]}.")
        values[key] = " ".join(value.split()) if isinstance(value, str) else value
    return values


def _misplaced(key: str) -> UserError:
    return UserError(f"move the line for `{key}` up, above the first [heading].")
