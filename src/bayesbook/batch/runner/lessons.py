"""The part of a notebook that a whole class has in common, and that is run only once."""

import json
import re
from functools import cache

from bayesbook import catalogue
from bayesbook.batch.runner.jobs import Job
from bayesbook.batch.runner.protocol import Lesson
from bayesbook.locations import NOTEBOOKS

# Each takes a good part of a second to import: too long to do for everyone, or for each user.
SLOW_LIBRARIES = {
    "matplotlib.pyplot": re.compile(r"matplotlib|pylab"),
    "ipywidgets": re.compile(r"ipywidgets"),
    "pandas": re.compile(r"pandas"),
}


def lesson_for(job: Job) -> Lesson:
    is_week = not job.sheet.seeds
    cells = _opening_cells(job.sheet.name) if is_week else ()
    exercises = tuple(entry.id for entry in job.sheet.exercises) if is_week else ()
    code = "\n".join([*cells, *(cell.source for cell in job.cells if cell.kind == "code")])
    libraries = tuple(name for name, mention in SLOW_LIBRARIES.items() if mention.search(code))
    return Lesson(libraries, cells, exercises)


@cache
def _opening_cells(week: str) -> tuple[str, ...]:
    """The code cells of a released notebook that come before its first answer."""
    sheet = catalogue.week(week)
    stubs = tuple(f"{part.name} =" for entry in sheet.exercises for part in entry.parts)
    notebook = json.loads((NOTEBOOKS / sheet.file).read_text(encoding="utf-8"))
    opening = []
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            source = "".join(cell["source"])
            if any(line.startswith(stubs) for line in source.splitlines()):
                break
            opening.append(source)
    return tuple(opening)
