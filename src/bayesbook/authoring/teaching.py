"""Checking a part's reason, worked example, section and mathematics."""

from collections.abc import Iterator, Sequence

from bayesbook.authoring.masters import Master
from bayesbook.course import registry
from bayesbook.course.sections import headings_in
from bayesbook.marking.exercise import Exercise, Part
from bayesbook.marking.notation import MATHEMATICS, as_text, formula_in
from bayesbook.marking.problem import Problem
from bayesbook.marking.steps import work
from bayesbook.marking.verdict import Remark
from bayesbook.marking.worked_examples import WorkedExample, is_computed, worked_example


def faults_in_steps(problem: Problem, part: Part) -> Iterator[str]:
    if not part.steps:
        return
    if isinstance(part.steps, str) or not is_computed(part):
        yield "`steps` is a list of texts, for a computed part; a lettered one takes a `section`"
        return
    examples = [WorkedExample(problem, part, work(problem, part))]
    if examples[0].working.result is None:
        yield "its steps must calculate the answer last, as in {= successes / trials}"
        return
    if shown := worked_example(problem, part):
        examples.append(shown)
    else:
        yield "every worked example gives an answer away; widen `vary`, or show fewer numbers"
    for example in examples:
        if not _is_right(example):
            right = example.problem.truth[part.key]
            yield f"its steps end at {example.working.result}, but its function gives {right}"
            return
    yield from faults_in_mathematics(examples[-1].working.steps)


def faults_in_mathematics(texts: Sequence[str]) -> Iterator[str]:
    for text in texts:
        if control := next((c for c in "\a\b\f\t\v\r" if c in text and "$" in text), None):
            yield f'{text!r} holds {control!r}; write LaTeX in a raw string, as r"$\\theta$"'
        for latex in filter(None, map(formula_in, MATHEMATICS.finditer(text))):
            if "\\" in as_text(latex):
                yield f"${latex}$ cannot be typeset; is a command misspelled, or a brace missing?"


def faults_in_sections(master: Master) -> Iterator[str]:
    """An exercise's sections belong to the week in whose folder it is declared."""
    headings = headings_in("\n".join(p.source for p in master.passages if p.role == "prose"))
    folders = {path.stem: path.parent.name for path in registry.exercise_files()}
    for exercise in (problem.exercise for problem in master.problems):
        if folders.get(exercise.id, "exercises") in (master.path.stem, "exercises"):
            for section in {exercise.section_of(part) for part in exercise.parts} - {"", *headings}:
                yield (
                    f'{exercise.id} points to the section "{section}", but the headings are: '
                    + "; ".join(headings)
                )


def gaps_in(exercise: Exercise) -> Iterator[str]:
    """What a declaration may go without, though a student is better off with it."""
    for part in (part for part in exercise.parts if part.judged):
        if not part.reason:
            yield f"{part.name} has no reason"
        if is_computed(part) and not part.steps:
            yield f"{part.name} has no steps"
        if not is_computed(part) and not exercise.section_of(part):
            yield f"{part.name} has no section"


def _is_right(example: WorkedExample) -> bool:
    try:
        return example.reaches_the_reference()
    except (Remark, AttributeError, TypeError):  # the result is of another kind than the answer
        return False
