"""Finding an exercise by its id."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from numbers import Integral
from pkgutil import iter_modules

from rapidfuzz import process

from bayesbook.course import exercises
from bayesbook.errors import UserError
from bayesbook.marking.exercise import Exercise
from bayesbook.marking.problem import Problem
from bayesbook.marking.variants import make_variant
from bayesbook.marking.verdict import Feedback


@cache
def all_exercises() -> dict[str, Exercise]:
    """Every exercise declared in a module of `course/exercises`."""
    found: dict[str, Exercise] = {}
    for module in iter_modules(exercises.__path__, f"{exercises.__name__}."):
        for declared in vars(import_module(module.name)).values():
            if (
                isinstance(declared, Exercise)
                and found.setdefault(declared.id, declared) != declared
            ):
                raise UserError(f"Two exercises are called {declared.id!r}; rename one.")
    return found


def exercise(exercise_id: str) -> Exercise:
    if not isinstance(exercise_id, str):
        raise UserError('Give the exercise\'s name in quotes, as in "bikers".')
    if exercise_id not in all_exercises():
        nearest = process.extractOne(exercise_id.lower(), list(all_exercises()), score_cutoff=70)
        guess = f' Did you mean "{nearest[0]}"?' if nearest else ""
        raise UserError(f'There is no exercise called "{exercise_id[:60]}".{guess}')
    return all_exercises()[exercise_id]


def problem(exercise_id: str, seed: int | None = None) -> Problem:
    """An exercise on the notebook's own numbers or, given a seed, on a variant's."""
    return _problem(exercise(exercise_id), seed)


def check(exercise_id: str, answers: Mapping[str, object]) -> Feedback:
    """Mark the answers, given by name, to one exercise."""
    return problem(exercise_id).check(answers)


def variant(exercise_id: str, seed: int) -> Problem:
    """The same exercise on other numbers: the same ones for the same seed."""
    if not isinstance(seed, Integral):
        raise UserError("A seed is a whole number, as in seed=3.")
    return problem(exercise_id, int(seed))


@lru_cache(maxsize=512)
def _problem(declared: Exercise, seed: int | None) -> Problem:
    return Problem.as_declared(declared) if seed is None else make_variant(declared, seed)
