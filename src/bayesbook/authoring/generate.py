"""The public files that one master gives: its notebook, its otter tests and their contents."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from bayesbook import course
from bayesbook.authoring.masters import Master
from bayesbook.catalogue import CONTENTS_FILE, QUESTIONS_FILE, ExerciseEntry, PartEntry
from bayesbook.course import registry
from bayesbook.marking.exercise import Exercise
from bayesbook.render import notebooks

_TEST_FILE = '''\
"""Written by `bayesbook build`. Each test asks the marking core about one part."""

from otter.test_files import test_case

from bayesbook.adapters.otter_tests import require

OK_FORMAT = False
name = "{id}"
'''
_TEST_CASE = """

@test_case(name="{part}", points=1)
def test_{key}(env):
    require(name, "{part}", env)
"""


def public_files(master: Master, stamps: Mapping[str, list[str]]) -> dict[str, str]:
    """Each file's text, by its path. `stamps` are those that any copy of the week has had."""
    exercises = [problem.exercise for problem in master.problems]
    notebook = notebooks.notebook_text(master.name, cells_of(master), master.problems)
    tests = f"autograder/{master.name}"
    questions = [registry.questions()[e][0] for e in master.solutions if e in registry.questions()]
    return {
        f"notebooks/{master.notebook_file}": notebook,
        f"{tests}/{CONTENTS_FILE}": _contents(master, exercises, stamps),
        **(
            {f"{tests}/{QUESTIONS_FILE}": json.dumps(questions, indent=1) + "\n"}
            if questions
            else {}
        ),
        **{f"{tests}/{exercise.id}.py": otter_test(exercise) for exercise in exercises},
    }


def cells_of(master: Master) -> list[notebooks.Cell]:
    """A solution only marks where its exercise goes: its source is never read here."""
    cells = notebooks.opening_cells(master.name, master.title, master.problems)
    numbers = {exercise_id: n for n, exercise_id in enumerate(master.solutions, 1)}
    for place, passage in enumerate(master.passages, 1):
        if passage.role == "prose":
            cells.append(notebooks.markdown_cell(f"prose-{place}", passage.source))
        elif passage.role == "lesson":
            cells.append(notebooks.code_cell(f"lesson-{place}", passage.source, tags=["lesson"]))
        else:
            problem = course.problem(passage.solves)
            cells += notebooks.exercise_cells(problem, numbers[passage.solves])
    return cells + notebooks.closing_cells()


def otter_test(exercise: Exercise) -> str:
    cases = (_TEST_CASE.format(part=p.name, key=p.key) for p in exercise.parts if p.judged)
    return _TEST_FILE.format(id=exercise.id) + "".join(cases)


def entry_of(exercise: Exercise) -> ExerciseEntry:
    parts = tuple(PartEntry(part.name, part.kind.name) for part in exercise.parts)
    return ExerciseEntry(exercise.id, exercise.title, parts)


def _contents(master: Master, exercises: list[Exercise], stamps: Mapping[str, list[str]]) -> str:
    entries = map(entry_of, exercises)
    contents = {
        "name": master.name,
        "title": master.title,
        "file": master.notebook_file,
        "optional": master.optional,
        "exercises": list(map(asdict, entries)),
        "editions": {exercise.id: exercise.edition for exercise in exercises},
        "stamped": {problem.exercise.id: problem.stamp for problem in master.problems},
        "ever_stamped": stamps,
    }
    return json.dumps(contents, indent=1) + "\n"
