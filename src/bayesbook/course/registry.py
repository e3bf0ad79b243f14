"""Finding an exercise by its id."""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib import import_module
from numbers import Integral
from pathlib import Path

from bayesbook import catalogue
from bayesbook.course import exercises
from bayesbook.course.questions import Question, exercise_from
from bayesbook.errors import UserError
from bayesbook.marking.exercise import Exercise
from bayesbook.marking.problem import Problem
from bayesbook.marking.variants import make_variant
from bayesbook.marking.verdict import Feedback

_FOLDER = Path(exercises.__file__).parent


@cache
def exercise_files() -> list[Path]:
    """The modules in `course/exercises` and in its weeks' folders."""
    found = sorted([*_FOLDER.glob("*.py"), *_FOLDER.glob("*/*.py")])
    # Editors leave hidden and numbered copies, whose dots no import can take.
    usable = (path for path in found if "." not in path.parent.name + path.stem)
    return [path for path in usable if path.stem != "__init__"]


def all_exercises() -> dict[str, Exercise]:
    return _in_files() | {name: declared for name, (_, declared) in questions().items()}


@cache
def questions() -> dict[str, tuple[Question, Exercise]]:
    """Those in the masters' Markdown: as last built, until the masters are read again."""
    return {question["id"]: _declared(question) for question in catalogue.questions()}


def declare_question(question: Question) -> None:
    if question["id"] in _in_files():
        raise UserError(f"Two exercises are called {question['id']!r}; rename one.")
    questions()[question["id"]] = _declared(question)


def _declared(question: Question) -> tuple[Question, Exercise]:
    declared = exercise_from(question)
    declared.edition = catalogue.edition_of(declared.id)
    return question, declared


@cache
def _in_files() -> dict[str, Exercise]:
    found: dict[str, Exercise] = {}
    for path in exercise_files():
        for declared in declared_in(path):
            if found.setdefault(declared.id, declared) != declared:
                raise UserError(f"Two exercises are called {declared.id!r}; rename one.")
    return found


@cache
def declared_in(path: Path) -> list[Exercise]:
    module = import_module(".".join([exercises.__name__, *_steps_to(path)]))
    declared = [value for value in vars(module).values() if isinstance(value, Exercise)]
    for each in declared:
        each.edition = catalogue.edition_of(each.id)
    return declared


def exercise(exercise_id: str) -> Exercise:
    if not isinstance(exercise_id, str):
        raise UserError(f'Give the exercise\'s name in quotes, as in "{min(all_exercises())}".')
    if exercise_id in questions():
        return questions()[exercise_id][1]
    if declared := _in_its_own_file(exercise_id) or all_exercises().get(exercise_id):
        return declared
    nearest = get_close_matches(exercise_id[:60].lower(), all_exercises(), n=1, cutoff=0.7)
    guess = f' Did you mean "{nearest[0]}"?' if nearest else ""
    raise UserError(f'There is no exercise called "{exercise_id[:60]}".{guess}')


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


@lru_cache(maxsize=512)
def _in_its_own_file(exercise_id: str) -> Exercise | None:
    """Loading one file, and not the whole course, brings a student's first verdict sooner."""
    named = (path for path in exercise_files() if path.stem == exercise_id)
    return next((e for path in named for e in declared_in(path) if e.id == exercise_id), None)


def _steps_to(path: Path) -> tuple[str, ...]:
    return path.relative_to(_FOLDER).with_suffix("").parts
