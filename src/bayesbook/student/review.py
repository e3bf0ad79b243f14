"""Mixed review sheets: a notebook of variants, drawn evenly from the weeks before an exam."""

from itertools import chain, zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from bayesbook import catalogue, course
from bayesbook.errors import UserError
from bayesbook.marking.problem import Problem
from bayesbook.render import notebooks
from bayesbook.student.folder import write_beside
from bayesbook.student.history import exercises_of

_NAME = "review"


class Span(NamedTuple):
    last_week: int
    exercises: int


_SPANS = {"midterm": Span(last_week=8, exercises=12), "final": Span(last_week=15, exercises=18)}


def write_review(exam: str, seed: int, folder: Path) -> Path:
    text = review_text(exam, seed)
    folder.mkdir(parents=True, exist_ok=True)
    return write_beside(folder / f"{_NAME}_{exam}_{seed}.ipynb", text.encode())


def review_text(exam: str, seed: int) -> str:
    problems = _draw(_SPANS[exam], Random(f"{exam} {seed}"))
    cells = notebooks.opening_cells(_NAME, f"Mixed review for the {exam}, sheet {seed}", problems)
    for number, problem in enumerate(problems, 1):
        cells += notebooks.exercise_cells(problem, number)
    return notebooks.notebook_text(_NAME, cells + notebooks.closing_cells(), problems)


def _draw(span: Span, rng: Random) -> list[Problem]:
    """Every week gives one exercise before any gives a second."""
    names = [f"week{number:02}" for number in range(1, span.last_week + 1)]
    piles = [exercises_of([week]) for name, week in catalogue.weeks().items() if name in names]
    if not piles:
        raise UserError(f"None of weeks 1 to {span.last_week} has been released yet.")
    rng.shuffle(piles)
    for pile in piles:
        rng.shuffle(pile)
    dealt = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*piles))))
    chosen = list(dealt)[: span.exercises]
    rng.shuffle(chosen)
    return [course.variant(exercise.id, rng.randrange(100_000)) for exercise in chosen]
