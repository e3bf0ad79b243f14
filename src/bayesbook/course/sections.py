"""Where in the lessons a student is sent to reread."""

import re
from functools import cache
from pathlib import Path

from bayesbook import catalogue
from bayesbook.ipynb import read_notebook
from bayesbook.locations import NOTEBOOKS
from bayesbook.marking.exercise import Exercise, Part

_HEADING = re.compile(r"^#{2,} +(.+?) *$", re.MULTILINE)


def headings_in(markdown: str) -> list[str]:
    return _HEADING.findall(markdown)


def where_to_reread(exercise: Exercise, part: Part) -> str:
    """The part's section or, if it names none or that week was dropped, the topic's reading."""
    section = exercise.section_of(part)
    for sheet in catalogue.weeks().values() if section else ():
        sets_it = any(entry.id == exercise.id for entry in sheet.exercises)
        if sets_it and section in _headings_of(NOTEBOOKS / sheet.file):
            return f"the section “{section}” in the lesson of {sheet.title.partition(':')[0]}"
    return exercise.topic.reading


@cache
def _headings_of(notebook: Path) -> list[str]:
    if not notebook.is_file():
        return []
    cells = read_notebook(notebook.read_bytes())["cells"]
    prose = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return headings_in("\n".join(prose))
