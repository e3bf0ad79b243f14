"""Whether a piece of text states a problem's answer."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from bayesbook.marking.digits import Fit, fit_digits
from bayesbook.marking.exercise import Part
from bayesbook.marking.problem import Problem
from bayesbook.marking.reading.picks import wording_of

_NUMBER = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?|\.\d+)(?:(%)|\s*/\s*([1-9]\d*)(?!\.\d))?")
_FEWEST_WORDS = 5
# Numbers that any explanation may need, whatever the answer happens to be.
COMMONPLACE = (0, 1, 2, 100)


class Figure(NamedTuple):
    """A number as it is written in a text."""

    value: float
    digits: int
    """Its significant figures. A fraction has none to count."""
    start: int


def answers_stated(text: str, problem: Problem) -> Iterator[str]:
    """The parts whose answer is in the text. A number that the prompt gives does not count."""
    for part in problem.exercise.parts:
        if part.judged and _states(text, problem, part):
            yield part.name


def figures_in(text: str) -> Iterator[Figure]:
    """Every decimal, percentage and fraction in the text."""
    for found in _NUMBER.finditer(text):
        typed, percent, denominator = found.groups()
        digits = len(typed.replace(".", "").strip("0"))
        yield Figure(float(typed), digits, found.start())
        if percent:
            yield Figure(float(typed) / 100, digits, found.start())
        elif denominator:
            yield Figure(float(typed) / float(denominator), 0, found.start())


def numbers_in(text: str) -> list[float]:
    return [figure.value for figure in figures_in(text)]


def numbers_of(problem: Problem, part: Part) -> list[float]:
    """The numbers that make up a part's answer, without their signs."""
    if problem.kinds[part].name not in ("number", "interval", "table"):
        return []
    return [abs(float(value)) for value in np.ravel(problem.truth[part.key])]


def _states(text: str, problem: Problem, part: Part) -> bool:
    kind, right = problem.kinds[part], problem.truth[part.key]
    if values := numbers_of(problem, part):
        allowed = {*COMMONPLACE, *numbers_in(problem.prompt)}
        stated = [number for number in numbers_in(text) if number not in allowed]
        return any(fit_digits(n, value) is Fit.EXACT for n in stated for value in values)
    if kind.name == "distribution" and hasattr(right, "parameters"):
        return _squeezed(right) in _squeezed(text)
    if kind.name in ("choice", "sentence"):
        words = wording_of(kind.show(right).removeprefix(f"({kind.typed(right)})"))
        return len(words.split()) >= _FEWEST_WORDS and words in " ".join(
            map(wording_of, text.splitlines())
        )
    return False


def _squeezed(value: Any) -> str:
    return "".join(str(value).lower().split())
