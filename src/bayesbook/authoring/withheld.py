"""The course's files that only unreleased weeks need, and that so stay out of a release."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from bayesbook import catalogue, course_files
from bayesbook.catalogue import Sheet
from bayesbook.course import registry
from bayesbook.errors import UserError
from bayesbook.locations import COURSE, MASTERS, NOTEBOOKS
from bayesbook.updating.editions import FIRST_RELEASE


def withheld_files(sheets: Sequence[Sheet], strict: bool = True) -> set[Path]:
    """Strictly, a module may not hold both a released exercise and an unreleased one."""
    released = {entry.id for sheet in sheets for entry in sheet.exercises}
    withheld, supporting = set(), course_files.shipped_files()
    for path in registry.exercise_files():
        ids = {exercise.id for exercise in registry.declared_in(path)}
        if not ids:
            supporting.append(path)
        elif ids.isdisjoint(released):
            withheld.add(path)
        elif strict and (unreleased := ids - released):
            raise UserError(
                f"{path.name} holds {min(unreleased)}, which is not being released, beside an "
                "exercise that is. Give each a file of its own, named by its id."
            )
    public = _text_of(NOTEBOOKS / sheet.file for sheet in sheets)
    public += _text_of(set(COURSE.rglob("*.py")) - withheld - set(supporting))
    later = (NOTEBOOKS / s.file for s in catalogue.weeks().values() if s not in sheets)
    masters = (p for p in MASTERS.glob("*.md") if p.name[:6] not in {s.name for s in sheets})
    private = _text_of([*withheld, *later, *masters, *(p for p in supporting if p.suffix == ".py")])
    # A file that nothing names may be asked for by a computed name, so it ships.
    unneeded = {path for path in supporting if _is_named(path, private)}
    public += _text_of(path for path in supporting if path.suffix == ".py" and path not in unneeded)
    while needed := {path for path in unneeded if _is_named(path, public)}:
        unneeded -= needed
        public = _text_of(path for path in needed if path.suffix == ".py")
    names = {sheet.name for sheet in sheets}
    return withheld | unneeded | {p for p in FIRST_RELEASE.glob("*.json") if p.stem not in names}


def _is_named(path: Path, text: str) -> bool:
    name = path.stem if path.suffix == ".py" else path.name
    return bool(re.search(rf"(?<!\w){re.escape(name.lower())}\b", text))


def _text_of(paths: Iterable[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8").lower() for path in paths)
