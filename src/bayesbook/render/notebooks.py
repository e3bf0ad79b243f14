"""The cells of a public notebook, generated from declarations and never from solutions."""

import json
import re
from collections.abc import Sequence
from typing import Any

from bayesbook import __version__, models
from bayesbook.course_files import with_pictures
from bayesbook.facts import facts
from bayesbook.marking.problem import Problem
from bayesbook.render.roles import form_of, role

Cell = dict[str, Any]

FORMAT = 1
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_NOTICE = (
    "This is **ungraded** practice for {facts.title}. For anything official, {facts.lms} is "
    "authoritative.\n\n"
    "To run a cell of code, click it and press **Shift+Enter**. Each exercise ends in a **Check** "
    "button, which runs all that it needs. If you see no such buttons, run the set-up cell below "
    "first, and choose **Run All** each time that you come back."
)
# Without this tag, Run All Cells stops at an answer that fails, and the checks below go blank.
_CARRY_ON = "raises-exception"
_SET_UP = """\
import numpy as np

from bayesbook import Beta, Gamma, Normal, start, stats

grader, hint, practice = start({arguments})"""
_CLOSING = (
    "## Where you are\n\n"
    "The cell below sums up every exercise. For the problem that you most need, run `practice()` "
    "in a new cell. The home page shows your progress across the weeks, and makes review sheets "
    "for exams; `grader.progress()` and `bayesbook review` do the same. When you are ready, press "
    "**Hand in**, or save this notebook and download it."
)


def markdown_cell(cell_id: str, source: str, **metadata: object) -> Cell:
    source = with_pictures(source)
    return {"cell_type": "markdown", "id": cell_id, "metadata": metadata, "source": source}


def code_cell(cell_id: str, source: str, **metadata: object) -> Cell:
    cell = {"cell_type": "code", "id": cell_id, "metadata": metadata, "source": source}
    return cell | {"execution_count": None, "outputs": []}


def opening_cells(name: str, title: str, problems: Sequence[Problem]) -> list[Cell]:
    keywords = (f"{key}={json.dumps(value)}" for key, value in _identity(problems).items())
    arguments = ", ".join([json.dumps(name), *keywords])
    return [
        markdown_cell("title", f"# {title}\n\n{_NOTICE.format(facts=facts())}"),
        code_cell("set-up", _SET_UP.format(arguments=arguments), **role("set-up")),
    ]


def preamble(problem: Problem) -> list[str]:
    """Lines of code that give a problem its data and, away from its lesson, its imports."""
    if problem.seed is None:
        return problem.provided()
    hints = (hint for part in problem.exercise.parts for hint in problem.hints(part))
    code = " ".join(re.findall(r"`[^`]+`", " ".join([problem.prompt, *hints])))
    mentioned = set(re.findall(r"(?<![.\w])\w+", code)) - {"Beta", "Gamma", "Normal"}
    names = ", ".join(sorted(mentioned.intersection(models.__all__)))
    return ([f"from bayesbook.models import {names}"] if names else []) + problem.provided()


def exercise_cells(problem: Problem, number: int) -> list[Cell]:
    exercise = problem.exercise
    story = f"### Exercise {number}: {exercise.title}\n\n{problem.story}"
    cells = [markdown_cell(f"story-{exercise.id}", story, **role("story", problem))]
    if lines := preamble(problem):
        cells.append(code_cell(f"data-{exercise.id}", "\n".join(lines), **role("data", problem)))
    for part in exercise.parts:
        # nbgrader offers a comment box only on a cell that it grades by hand.
        marks = _nbgrader(part.name, solution=True, points=None if part.judged else 0)
        asks = role("question", problem, name=part.name)
        answers = role("answer", problem, part=form_of(problem, part)) | {"tags": [_CARRY_ON]}
        cells.append(markdown_cell(f"ask-{part.name}", problem.question(part), **asks))
        cells.append(code_cell(part.name, problem.stub(part), nbgrader=marks, **answers))
    check_id = f"check-{exercise.id}"
    marks = _nbgrader(check_id, solution=False, points=sum(p.judged for p in exercise.parts))
    checks = role("check", problem, title=exercise.title) | {"nbgrader": marks}
    return [*cells, code_cell(check_id, f'grader.check("{exercise.id}")', **checks)]


def closing_cells() -> list[Cell]:
    summary = code_cell("check-all", "grader.check_all()", **role("summary"))
    return [markdown_cell("closing", _CLOSING), summary]


def notebook_text(name: str, cells: Sequence[Cell], problems: Sequence[Problem]) -> str:
    """The file, laid out as Jupyter saves it."""
    origin = {"format": FORMAT, "version": __version__, "workbook": name}
    notebook = {
        "cells": [cell | {"source": cell["source"].splitlines(keepends=True)} for cell in cells],
        "metadata": {
            "bayesbook": origin | _identity(problems),
            "kernelspec": KERNEL,
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def _identity(problems: Sequence[Problem]) -> dict[str, object]:
    """What a later release needs, to set these problems again and to see if they have changed."""
    seeds = {each.exercise.id: each.seed for each in problems if each.seed is not None}
    stamps = {"stamps": "-".join(problem.stamp for problem in problems)}
    return {"seeds": seeds, **stamps} if seeds else {**stamps}


def _nbgrader(grade_id: str, solution: bool, points: int | None) -> dict[str, object]:
    marks = {"grade_id": grade_id, "solution": solution, "locked": not solution}
    marks |= {"grade": points is not None, "schema_version": 3, "task": False}
    return marks if points is None else marks | {"points": points}
