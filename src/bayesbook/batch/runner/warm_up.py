"""Does each kind of work once, so that workers inherit the caches that it fills.

Compiling patterns, reading signatures and computing references would otherwise take each worker
longer than its student's code does. Nothing here changes a verdict.
"""

from collections.abc import Iterator
from contextlib import suppress

from bayesbook import catalogue
from bayesbook.batch.runner.protocol import Lesson, encode_step
from bayesbook.ipynb import read_notebook
from bayesbook.locations import NOTEBOOKS
from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.options import Choice
from bayesbook.marking.kinds.words import Words
from bayesbook.marking.problem import Problem
from bayesbook.marking.prose import Rule
from bayesbook.notebook import tips
from bayesbook.notebook.marker import Marker, shared_marker
from bayesbook.notebook.own_names import LIBRARIES
from bayesbook.notebook.recognition import recognise
from bayesbook.notebook.running import compiled, run_cell
from bayesbook.notebook.saved import Cell
from bayesbook.notebook.session import Namespace, Place, Session

WORDS = "There is a 90% chance that it lies between 0.12 and 0.81, and not where the prior says."


def warm_up(lesson: Lesson, namespace: Namespace) -> None:
    if "matplotlib.pyplot" in lesson.libraries:
        from matplotlib import pyplot

        pyplot.hist([0], label="draws")
        pyplot.legend()
        pyplot.close()
    if not lesson.week:
        return
    released = read_notebook((NOTEBOOKS / catalogue.week(lesson.week).file).read_bytes())
    cells = list(map(Cell.of, released["cells"]))
    marker = shared_marker(recognise(cells, released["metadata"]))
    for entry in marker.sheet.exercises:
        with suppress(Exception):  # One faulty exercise must not stop a batch.
            marker.answers_in(entry.id, namespace)
            _mark_samples(marker, marker.problem(entry.id))
    for step in (*range(len(cells)), *(entry.id for entry in marker.sheet.exercises)):
        encode_step(step)
    for cell in cells:
        if cell.kind == "code":
            home_of = cell.id if cell.id in marker.names else None
            for source in (cell.source, *_picked_in(cell, marker)):
                compiled(marker.reader.read(source, {**LIBRARIES, "grader": None}, home_of).python)
    tips.explain("x = y", NameError(name="y"))
    tips.explain("x = 1 1", SyntaxError(""))


def _picked_in(cell: Cell, marker: Marker) -> Iterator[str]:
    """A choice's cell as it is for each option, with and without the stub's comment."""
    if cell.id in marker.names and isinstance(kind := marker.question(cell.id).kind, Choice):
        for letter in kind.menus[0].by_label:
            yield cell.source.replace("...", f'"{letter}"', 1)
            yield f'{cell.id} = "{letter}"'


def _mark_samples(marker: Marker, problem: Problem) -> None:
    samples = {part.name: _samples(problem, part) for part in problem.exercise.parts}
    right = {name: values[0] for name, values in samples.items()}
    session = Session(marker, dict(LIBRARIES))
    session.mark(problem.exercise.id)
    marker.mark(problem.exercise.id, right)
    for name, values in samples.items():
        problem.check(right | {name: values[-1]})
        run_cell(session, f"{name} = 1 / 2  # and so on", Place())


def _samples(problem: Problem, part: Part) -> list[object]:
    """A right answer and, if one is declared, a wrong one."""
    if isinstance(part.kind, Words):
        for rule in (nudge.suggested_by for nudge in part.kind.nudges):
            if isinstance(rule, Rule):
                rule.compile()
        return [f"{WORDS} {problem.prompt[:2000]}"]
    kind, right = problem.kinds[part], problem.truth[part.key]
    wrong = [value for mistake in part.mistakes for value in mistake.wrong_values(problem.truth)]
    return [kind.typed(target) for target in [right, *wrong, *kind.near_misses(right)][:2]]
