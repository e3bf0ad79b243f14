"""Whether a piece of text states a problem's answer."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bayesbook.marking.digits import Match, fit_digits
from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.base import Giveaways
from bayesbook.marking.problem import Problem
from bayesbook.marking.reading.picks import wording_of
from bayesbook.marking.written_distributions import distributions_in, signature

_NUMBER = re.compile(
    r"""(?<![\w.]) (?P<typed> \d+(?:\.\d+)? | \.\d+ )
    (?: (?P<percent> \ ?\\*% | \ per\ ?cent )
      | \s*/\s* (?P<below> [1-9]\d* ) (?!\.\d)
      | (?: [eE] | \s*(?:[×*x]|\\+times|\\+cdot)\s*10\s*(?:\^|\*\*)[{(]? ) (?P<power> [-+]?\d\d? )\b
    )?
    | \\[dt]?frac \s*\{\s*(?P<top>\d+)\s*\} \s*\{\s*(?P<bottom>[1-9]\d*)\s*\}""",
    re.VERBOSE,
)
_FEWEST_WORDS = 5
# Numbers that any explanation may need, whatever the answer happens to be.
COMMONPLACE = (0, 1, 2, 100)


class Figure(NamedTuple):
    """A number as it is written in a text."""

    value: float
    digits: int
    """Its significant figures. A fraction has none to count."""
    start: int

    @property
    def is_fraction(self) -> bool:
        return not self.digits and self.value > 0


def answers_stated(text: str, problem: Problem) -> Iterator[str]:
    """The parts whose answer is in the text. A number that the prompt gives does not count."""
    for part in problem.exercise.parts:
        if part.judged and _states(text, problem, part):
            yield part.name


def figures_in(text: str) -> Iterator[Figure]:
    """Every decimal, percentage and fraction in the text."""
    for found in _NUMBER.finditer(text):
        if found["top"]:
            yield Figure(float(found["top"]) / float(found["bottom"]), 0, found.start())
            yield from (Figure(float(found[n]), 1, found.start()) for n in ("top", "bottom"))
            continue
        value, digits = float(found["typed"]), len(found["typed"].replace(".", "").strip("0"))
        yield Figure(value, digits, found.start())
        if found["percent"] or found["power"]:
            yield Figure(value * 10.0 ** int(found["power"] or -2), digits, found.start())
        elif found["below"]:
            yield Figure(value / float(found["below"]), 0, found.start())


@lru_cache(maxsize=16)
def numbers_in(text: str) -> tuple[float, ...]:
    return tuple(figure.value for figure in figures_in(text))


def giveaways_of(problem: Problem, part: Part) -> Giveaways:
    return problem.kinds[part].giveaways(problem.truth[part.key]) if part.judged else Giveaways()


def numbers_of(problem: Problem, part: Part) -> list[float]:
    """The numbers that make up a part's answer, without their signs."""
    return [abs(value) for value in giveaways_of(problem, part).numbers]


def _states(text: str, problem: Problem, part: Part) -> bool:
    giveaways = giveaways_of(problem, part)
    if values := numbers_of(problem, part):
        allowed = {*COMMONPLACE, *numbers_in(problem.prompt)}
        stated = [number for number in numbers_in(text) if number not in allowed]
        if any(fit_digits(n, value) is Match.EXACT for n in stated for value in values):
            return True
    if giveaways.distribution:
        right = signature(giveaways.distribution)
        if any(signature(written) == right for _, written in distributions_in(text)):
            return True
    words = wording_of(giveaways.option or giveaways.sentence)
    lines = map(wording_of, text.splitlines())
    return len(words.split()) >= _FEWEST_WORDS and words in " ".join(lines)
