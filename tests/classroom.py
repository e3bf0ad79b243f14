"""Synthetic students' notebooks and LMS downloads, for tests and benchmarks.

students = generated_class(["week08"], 30)
write_files(folder, {"gradebook.zip": zipped(download(students))})
"""

import ast
import base64
import csv
import io
import json
import zipfile
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from bayesbook import catalogue, course
from bayesbook.authoring.masters import master_paths, read_master
from bayesbook.locations import NOTEBOOKS
from bayesbook.render.notebooks import code_cell

IDENTITY = ["Last Name", "First Name", "Username", "Student ID", "Last Access", "Availability"]
ITEM = "Workbook 1 [Total Pts: 10 Score] |123456"
COMMENTS = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"]


@dataclass(frozen=True)
class Student:
    user: str
    week: str
    notebook: bytes
    expected: dict
    """Answer name to (status, acceptable mistakes), for each part whose verdict is known."""


def notebook(week, cells=None, figure_bytes=0):
    """A week's public notebook, with `cells` (answer name to source) in place of their stubs.

    Each lesson cell gets a saved figure of `figure_bytes`.
    """
    book = json.loads((NOTEBOOKS / catalogue.week(week).file).read_text(encoding="utf-8"))
    for cell in book["cells"]:
        cell["source"] = (cells or {}).get(cell["id"], "".join(cell["source"]))
        if figure_bytes and "lesson" in cell["metadata"].get("tags", ()):
            image = base64.b64encode(Random(cell["id"]).randbytes(figure_bytes)).decode()
            figure = {"output_type": "display_data", "data": {"image/png": image}, "metadata": {}}
            cell["outputs"] = [figure]
    return book


def of_code(*sources):
    """A notebook that holds only these cells."""
    cells = [code_cell(f"cell-{n}", source) for n, source in enumerate(sources)]
    return {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}


def saved(book):
    return json.dumps(book, indent=1).encode()


@cache
def solutions(week):
    """The master's worked solutions, cut into one cell for each answer."""
    master = read_master(next(path for path in master_paths() if path.name.startswith(week)))
    cells = {}
    for exercise, source in master.solutions.items():
        lines, statements, start = source.splitlines(), ast.parse(source).body, 0
        for part in course.exercise(exercise).parts:
            ends = [s.end_lineno for s in statements if part.name in _names_bound_by(s)]
            if ends:
                cells[part.name], start = "\n".join(lines[start : ends[-1]]).strip(), ends[-1]
    return cells


def _names_bound_by(statement):
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return stored | {getattr(statement, "name", None)}


@cache
def known_mistakes(exercise, name):
    """(code, the tags that it may earn) for each declared mistake that can be typed as a value."""
    problem = course.problem(exercise)
    part, kind = next(pair for pair in problem.kinds.items() if pair[0].name == name)
    if not part.judged:
        return []
    parts = problem.exercise.parts
    if any(len(problem.truth.alternatives(p.key)) > 1 for p in parts[: parts.index(part)]):
        return []  # What is wrong here depends on the student's own earlier choice.
    if kind.name == "choice":
        right = problem.truth.alternatives(part.key)
        wrong = [(tag, tag) for tag in kind.menus[0].by_tag if tag not in right]
    elif kind.name in ("number", "distribution"):
        wrong = [(t.tag, v) for t in part.mistakes if t.tag for v in t.wrong_values(problem.truth)]
    else:
        return []
    mistakes = []
    for tag, value in wrong:
        alike = {tag}.union(*(group for group in part.coincide if tag in group))
        typed = kind.typed(value)
        if "right" not in alike:
            mistakes.append((repr(typed.item() if isinstance(typed, np.generic) else typed), alike))
    return mistakes


def student(week, user, slips=0.15, skips=0.05, figure_bytes=0, signed=True):
    """The same user always gives the same notebook. Where each cell is signed, no two users do."""
    rng, cells, expected = Random(f"{week} {user}"), {}, {}
    for exercise in catalogue.week(week).exercises:
        has_slipped = has_stopped = False
        for name, kind in ((part.name, part.kind) for part in exercise.parts):
            mistakes = [] if has_slipped else known_mistakes(exercise.id, name)
            has_stopped = has_stopped or rng.random() < skips or name not in solutions(week)
            if has_stopped:
                expected[name] = "blank", {""}
            elif mistakes and rng.random() < slips:
                # As in a real class, a few mistakes are far commoner than the rest.
                [(code, tags)] = rng.choices(mistakes, [0.5**n for n in range(len(mistakes))])
                cells[name], expected[name] = f"{name} = {code}", ("incorrect", tags)
                has_slipped = True
            else:
                cells[name] = solutions(week)[name]
                if not has_slipped:
                    expected[name] = "noted" if kind == "words" else "correct", {""}
    if signed:
        cells = {name: f"{source}\n# {user}" for name, source in cells.items()}
    return Student(user, week, saved(notebook(week, cells, figure_bytes)), expected)


def generated_class(weeks, size, **habits):
    """Students take the weeks in turn. `habits` are as for `student`."""
    return [student(weeks[n % len(weeks)], f"student{n + 1:02}", **habits) for n in range(size)]


def download(students):
    """The files of a Blackboard download, by name."""
    attempts = (attempt(s.user, {f"{s.week}.ipynb": s.notebook}) for s in students)
    return {name: data for files in attempts for name, data in files.items()}


def attempt(user, files, stamp="2027-02-01-21-04-33", title="Workbook 1"):
    """One attempt as Blackboard names it: a receipt, and each of `files` (name to bytes)."""
    stem = f"{title}_{user}_attempt_{stamp}"
    receipt = f"Name: Student {user} ({user})\nAssignment: {title}\nCurrent Grade: Needs Grading\n"
    return {f"{stem}.txt": receipt.encode()} | {f"{stem}_{n}": data for n, data in files.items()}


def grade_center(students, header=(*IDENTITY, ITEM, *COMMENTS), encoding="utf-8", delimiter=","):
    """A Work Offline download. `students` maps a user name to that row's cells, by column."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerow(header)
    for user, cells in students.items():
        row = {"Last Name": "Étudiant", "Username": user, "Availability": "Yes"} | cells
        writer.writerow(row.get(column, "") for column in header)
    return text.getvalue().encode(encoding)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def read_files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
