"""Whether a piece of text states a problem's answer."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from bayesbook.marking.digits import Fit, fit_digits
from bayesbook.marking.exercise import Part
from bayesbook.marking.problem import Problem
from bayesbook.marking.reading.picks import wording_of

_NUMBER = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?|\.\d+)(?:(%)|\s*/\s*([1-9]\d*)(?!\.\d))?")
_FEWEST_WORDS = 5
# Numbers that any explanation may need, whatever the answer happens to be.
_COMMONPLACE = (0, 1, 2, 100)


def answers_stated(text: str, problem: Problem) -> Iterator[str]:
    """The parts whose answer is in the text. A number that the prompt gives does not count."""
    for part in problem.exercise.parts:
        if part.judged and _states(text, problem, part):
            yield part.name


def numbers_in(text: str) -> list[float]:
    """Every decimal, percentage and fraction in the text."""
    found = []
    for digits, percent, denominator in _NUMBER.findall(text):
        found.append(float(digits))
        if percent or denominator:
            found.append(float(digits) / float(denominator or 100))
    return found


def _states(text: str, problem: Problem, part: Part) -> bool:
    kind, right = problem.kinds[part], problem.truth[part.key]
    if kind.name in ("number", "interval", "table"):
        allowed = {*_COMMONPLACE, *numbers_in(problem.prompt)}
        stated = [number for number in numbers_in(text) if number not in allowed]
        return any(
            fit_digits(n, abs(value)) is Fit.EXACT for n in stated for value in np.ravel(right)
        )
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
