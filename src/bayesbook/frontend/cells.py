"""Requests from an open notebook. Their arguments come from its file, and are only ever data."""

from contextlib import suppress
from importlib import import_module
from typing import Any

from bayesbook import catalogue, course
from bayesbook.adapters.start import best_grader
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.notebook.practice_cell import PracticeCell
from bayesbook.render import notebooks
from bayesbook.render.cards import card_html
from bayesbook.render.roles import KEY, form_of, role

_SLOW_TO_LOAD = ("scipy.stats", "matplotlib.pyplot", "bayesbook.plots")


def warm(origin: object) -> None:
    """Load what the set-up cell, the lesson and the first check would keep a student waiting on."""
    best_grader()
    for library in _SLOW_TO_LOAD:
        with suppress(ImportError):
            import_module(library)
    sheet = sheet_from(origin)
    for entry in sheet.exercises:
        card_html(course.problem(entry.id, sheet.seeds.get(entry.id)).check({}))


def roles(origin: object) -> dict[str, Any]:
    """Each cell's role by its id, for a notebook that was saved without them."""
    sheet = sheet_from(origin)
    problems = [course.problem(entry.id, sheet.seeds.get(entry.id)) for entry in sheet.exercises]
    cells = [*notebooks.opening_cells(sheet.name, sheet.title, []), *notebooks.closing_cells()]
    for number, problem in enumerate(problems, 1):
        if not sheet.is_outdated(problem.exercise.id, problem.stamp):
            cells += notebooks.exercise_cells(problem, number)
    return {cell["id"]: cell["metadata"][KEY] for cell in cells if KEY in cell["metadata"]}


def practice_form(heading: str) -> object:
    """The role of the practice cell that has this first line."""
    cell = PracticeCell.headed(heading.removeprefix("%%practice"))
    problem = cell.problem
    parts = [form_of(problem, part, cell.as_shown) for part in problem.exercise.parts]
    stubs = {cell.as_shown(problem.stub(part)) for part in problem.exercise.parts}
    given = [line for line in cell.source().splitlines()[1:] if line not in stubs]
    story = notebooks.markdown_cell("", cell.as_shown(problem.story))["source"]
    title = problem.exercise.title
    form = role("practice", problem, heading=heading, title=title, story=story)[KEY]
    return form | {"given": given, "parts": parts}


def sheet_from(origin: object) -> Sheet:
    """The sheet that a notebook's metadata names."""
    match origin:
        case {"workbook": str(name), **rest}:
            seeds, stamps = rest.get("seeds", {}), rest.get("stamps", "")
            if isinstance(seeds, dict) and all(type(seed) is int for seed in seeds.values()):
                return catalogue.saved_sheet(name, seeds, str(stamps))
    raise UserError("This notebook does not say which week it is.")
