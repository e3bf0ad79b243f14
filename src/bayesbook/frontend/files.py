"""What is in the student's folder, read without running any of it."""

import os
from collections.abc import Iterator
from pathlib import Path

from bayesbook import course
from bayesbook.errors import UserError
from bayesbook.frontend.cells import sheet_from
from bayesbook.ipynb import read_notebook
from bayesbook.notebook.begun import answers_begun
from bayesbook.notebook.saved import Cell, Job
from bayesbook.render.roles import KEY

_DEEPEST = 2
_MOST_LISTED = 200


def notebooks_in(folder: Path, first: str = "") -> list[str]:
    """In order of name, after those whose names start with `first`."""
    names = sorted(_files(folder, (".ipynb",)), key=lambda name: (not name.startswith(first), name))
    return names[:_MOST_LISTED]


def reports_in(folder: Path) -> list[str]:
    others = (name for name in notebooks_in(folder) if not name.startswith(("week", "review_")))
    return [*sorted(_files(folder, (".qmd", ".rmd"))), *others][:_MOST_LISTED]


def unanswered_in(path: Path) -> dict[str, list[str]] | None:
    """The open questions under each exercise's name, or `None` for a notebook that is not ours.

    An exercise that is untouched lists no questions.
    """
    try:
        notebook = read_notebook(path.read_bytes())
        origin, cells = notebook["metadata"].get(KEY), tuple(map(Cell.of, notebook["cells"]))
    except (ValueError, LookupError, TypeError, AttributeError):
        raise UserError(f"{path.name} could not be read as a notebook.") from None
    if origin is None:
        return None
    sheet, unanswered = sheet_from(origin), {}
    begun = answers_begun(Job(sheet, cells))
    for entry in sheet.exercises:
        problem = course.problem(entry.id, sheet.seeds.get(entry.id))
        parts = problem.exercise.parts
        left = [part for part in parts if part.name not in begun]
        if left:
            questions = [problem.public.fill(part.prompt).partition("\n\n")[0] for part in left]
            label = course.exercise_label(entry.id, sheet)
            unanswered[str(label)] = questions if len(left) < len(parts) else []
    return unanswered


def _files(folder: Path, suffixes: tuple[str, ...]) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        place = Path(parent).relative_to(folder)
        folders[:] = [f for f in folders if len(place.parts) < _DEEPEST and not f.startswith(".")]
        wanted = (n for n in names if n.lower().endswith(suffixes) and not n.startswith("."))
        yield from ((place / name).as_posix() for name in wanted)
