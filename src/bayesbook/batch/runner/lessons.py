"""The part of a notebook that a whole class has in common, and that is run only once."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import takewhile

from bayesbook import catalogue
from bayesbook.address import without_colab_install
from bayesbook.batch.runner.protocol import Lesson
from bayesbook.ipynb import read_notebook
from bayesbook.locations import NOTEBOOKS
from bayesbook.notebook.saved import Cell, Job

# Each takes a good part of a second to import: too long to do for everyone, or for each user.
SLOW_LIBRARIES = {
    "matplotlib.pyplot": re.compile(r"matplotlib|pylab"),
    "ipywidgets": re.compile(r"ipywidgets"),
    "pandas": re.compile(r"pandas"),
    "scipy.stats": re.compile(r"\bstats\.|\b[dpqr](?:beta|gamma|norm|binom|pois) *\("),
    # Only code that uses what a check gives back can tell otter's result from ours.
    "otter": re.compile(r"[=(,\[] *grader\.check\(|\bgrader\.check\(.*\)\.\w|\botter\b"),
}
_HANDED_OUT = ("set-up", "lesson-", "data-")

Opening = tuple[str, ...]


def lesson_for(job: Job) -> Lesson:
    is_week = not job.sheet.seeds
    cells = _opening_cells(job.sheet.name) if is_week else ()
    if _is_another_edition(job, cells):
        cells = ()
    sources = {*cells, *(cell.source for cell in job.cells if cell.kind == "code")}
    mentioned = {name for source in sources for name in _libraries_in(source)}
    libraries = tuple(name for name in SLOW_LIBRARIES if name in mentioned)
    return Lesson(libraries, cells, job.sheet.name if is_week else "")


def opening_places(job: Job) -> list[int]:
    """Where a copy has its own edition of the lesson."""
    code = (at for at, cell in enumerate(job.cells) if cell.kind == "code")
    return list(takewhile(lambda at: job.cells[at].id.startswith(_HANDED_OUT), code))


def own_opening(job: Job, lesson: Lesson) -> Opening:
    """Empty if it is today's lesson."""
    own = as_opening(job.cells[at].source for at in opening_places(job))
    return () if lesson.cells and own[: len(lesson.cells)] == as_opening(lesson.cells) else own


def as_opening(sources: Iterable[str]) -> Opening:
    return tuple(without_colab_install(source.strip()) for source in sources)


def _is_another_edition(job: Job, lesson: tuple[str, ...]) -> bool:
    """Today's lesson would leave variables about that this copy's own never set."""
    own = [cell.source for cell in job.cells if cell.id.startswith("lesson-")][: len(lesson) - 1]
    return sum(source not in lesson for source in own) > len(own) / 2


@lru_cache(maxsize=1024)
def _libraries_in(source: str) -> list[str]:
    return [name for name, mention in SLOW_LIBRARIES.items() if mention.search(source)]


@cache
def _opening_cells(week: str) -> tuple[str, ...]:
    """The code cells of a released notebook that come before its first answer."""
    sheet = catalogue.week(week)
    names = {part.name for entry in sheet.exercises for part in entry.parts}
    notebook = read_notebook((NOTEBOOKS / sheet.file).read_bytes())
    opening = takewhile(lambda cell: cell.id not in names, map(Cell.of, notebook["cells"]))
    return tuple(cell.source for cell in opening if cell.kind == "code")
