"""Mixed review sheets: a notebook of variants, drawn evenly from the weeks before an exam."""

from itertools import chain, zip_longest
from pathlib import Path
from random import Random

from bayesbook import catalogue, course
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.facts import Exam, facts
from bayesbook.marking.problem import Problem
from bayesbook.render import notebooks
from bayesbook.student.history import exercises_of
from bayesbook.student.whole_files import write_beside

_NAME = "review"


def write_review(exam: str, seed: int, folder: Path) -> Path:
    exam = exam.strip().lower()
    text = review_text(exam, seed)
    folder.mkdir(parents=True, exist_ok=True)
    return write_beside(folder / f"{_NAME}_{exam}_{seed}.ipynb", text.encode())


def review_text(exam: str, seed: int) -> str:
    problems = _draw(_exam_called(exam), Random(f"{exam} {seed}"))
    cells = notebooks.opening_cells(_NAME, f"Mixed review for the {exam}, sheet {seed}", problems)
    for number, problem in enumerate(problems, 1):
        cells += notebooks.exercise_cells(problem, number)
    return notebooks.notebook_text(_NAME, cells + notebooks.closing_cells(), problems)


def _exam_called(name: str) -> Exam:
    if name not in facts().exams:
        exams = " or ".join(facts().exams)
        advice = f"Choose {exams}." if exams else "It has no exams at all."
        raise UserError(f"This course has no exam called {name!r}. {advice}")
    return facts().exams[name]


def _covers(exam: Exam, week: Sheet) -> bool:
    if exam.weeks:
        return week.name in exam.weeks
    return not week.optional and week.name not in facts().introduction


def _draw(exam: Exam, rng: Random) -> list[Problem]:
    """Every week gives one exercise before any gives a second."""
    piles = [exercises_of([week]) for week in catalogue.weeks().values() if _covers(exam, week)]
    if not any(piles):
        raise UserError("None of the weeks that this exam covers has been released yet.")
    rng.shuffle(piles)
    for pile in piles:
        rng.shuffle(pile)
    dealt = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*piles))))
    chosen = list(dealt)[: exam.exercises]
    rng.shuffle(chosen)
    return [course.variant(exercise.id, rng.randrange(100_000)) for exercise in chosen]
