"""Marks made-up answers once, so that workers inherit the caches that marking fills.

Compiling patterns, reading signatures and computing references would otherwise take each worker
longer than its student's code does. Nothing here changes a verdict.
"""

from bayesbook import course
from bayesbook.batch.runner.protocol import Lesson
from bayesbook.marking.exercise import Part
from bayesbook.marking.problem import Problem
from bayesbook.student import prose_cells, slips

WORDS = "There is a 90% chance that the prior is not what the data say."


def warm_up(lesson: Lesson) -> None:
    prose_cells.mend(f'some_words = r"""{WORDS}"""')
    slips.explain("x = 1%", SyntaxError("invalid syntax"))
    for problem in map(course.problem, lesson.exercises):
        samples = {part.name: _samples(problem, part) for part in problem.exercise.parts}
        right = {name: values[0] for name, values in samples.items()}
        problem.check({})
        for name, values in samples.items():
            problem.check(right | {name: values[-1]})


def _samples(problem: Problem, part: Part) -> list[object]:
    """A right answer and, if one is declared, a wrong one."""
    if not part.judged:
        return [WORDS]
    kind, right = problem.kinds[part], problem.truth[part.key]
    wrong = [value for trap in part.traps for value in trap.wrong_values(problem.truth)]
    return [kind.typed(target) for target in [right, *wrong, *kind.near_misses(right)][:2]]
