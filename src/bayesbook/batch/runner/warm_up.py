"""Does each kind of work once, so that workers inherit the caches that it fills.

Compiling patterns, reading signatures and computing references would otherwise take each worker
longer than its student's code does. Nothing here changes a verdict.
"""

from contextlib import suppress

from bayesbook import course
from bayesbook.batch.runner.kernel import Kernel
from bayesbook.batch.runner.protocol import Lesson
from bayesbook.marking.exercise import Part
from bayesbook.marking.problem import Problem
from bayesbook.student import prose_cells
from bayesbook.student.watcher import CellWatcher

WORDS = "There is a 90% chance that it lies between 0.12 and 0.81, and not where the prior says."


def warm_up(kernel: Kernel, lesson: Lesson) -> None:
    typing_slip = "x = 1%"
    watcher = CellWatcher(["x"])
    watcher.observe(typing_slip, kernel.run(typing_slip), None)
    watcher.observe("x = 1", None, None)
    prose_cells.mend(f'some_words = r"""{WORDS}"""')
    if "matplotlib.pyplot" in lesson.libraries:
        from matplotlib import pyplot

        pyplot.hist([0], label="draws")
        pyplot.legend()
        pyplot.close()
    for exercise in lesson.exercises:
        with suppress(Exception):  # One faulty exercise must not stop a batch.
            _mark_samples(course.problem(exercise))


def _mark_samples(problem: Problem) -> None:
    samples = {part.name: _samples(problem, part) for part in problem.exercise.parts}
    right = {name: values[0] for name, values in samples.items()}
    problem.check({})
    _ = problem.stamp
    for name, values in samples.items():
        problem.check(right | {name: values[-1]})


def _samples(problem: Problem, part: Part) -> list[object]:
    """A right answer and, if one is declared, a wrong one."""
    if not part.judged:
        return [WORDS]
    kind, right = problem.kinds[part], problem.truth[part.key]
    wrong = [value for mistake in part.mistakes for value in mistake.wrong_values(problem.truth)]
    return [kind.typed(target) for target in [right, *wrong, *kind.near_misses(right)][:2]]
