"""Finding literal answers: numbers and distributions too distinctive to be there by chance."""

import math
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from operator import itemgetter

from bayesbook import course
from bayesbook.authoring.leaks.sighting import PublicText, Sighting
from bayesbook.authoring.masters import Master, recurring_cases
from bayesbook.errors import UserError
from bayesbook.marking.exercise import Part
from bayesbook.marking.giveaways import (
    COMMONPLACE,
    Figure,
    figures_in,
    giveaways_of,
    numbers_in,
    numbers_of,
)
from bayesbook.marking.problem import Problem
from bayesbook.marking.written_distributions import distributions_in, signature
from bayesbook.models import Distribution

_LEVELS = (0.5, 0.8, 0.9, 0.95, 0.99)
_TELLING_DIGITS = 4
_LARGEST_EVERYDAY_TERM = 12
_LONGEST_LIST_BY_HAND = 30


@dataclass(frozen=True)
class _Answer:
    exercise: str
    part: Part
    weeks: set[str]
    rare: bool
    """Whether the value alone points to this exercise."""

    def is_given_away_by(self, figure: Figure, passage: PublicText) -> bool:
        """The less distinctive a matching figure, the more clearly its line must name the part."""
        is_telling = figure.digits >= _TELLING_DIGITS or figure.is_fraction
        if self.rare and is_telling and not passage.is_data:
            return True
        names = [self.part.name]
        # A line of another week that says "mean" is about one of that week's own means.
        is_near = passage.week is None or passage.week in self.weeks
        if self.rare and is_near and not passage.is_data:
            names += [self.exercise, self.part.key.replace("_", " "), "answer is"]
        return bool(re.search(rf"(?i)\b(?:{'|'.join(names)})\b", passage.line_at(figure.start)))


class ValueSearch:
    """A rare value counts anywhere. A short one counts on a line that names its question."""

    def __init__(self, masters: Sequence[Master]) -> None:
        weeks = defaultdict(set)
        for master in masters:
            for exercise_id in master.solutions:
                weeks[exercise_id].add(master.name)
        problems = list(map(course.problem, weeks))
        recurring = list(_case_distributions())
        figures = [figure for distribution in recurring for figure in _summaries(distribution)]
        self._numbers = [
            (value, _Answer(p.exercise.id, part, weeks[p.exercise.id], not _everyday(value)))
            for p in problems
            for part, value in _unprinted_numbers(p, figures)
        ]
        self._numbers.sort(key=itemgetter(0))
        given = {signature(d) for problem in problems for d in _distributions_given(problem)}
        public = given | set(map(signature, recurring))
        self._distributions = {
            signature(right): part.name
            for problem in problems
            for part, right in _distributions_asked(problem)
            if signature(right) not in public and not _is_round(right)
        }

    def sightings(self, passage: PublicText) -> Iterator[Sighting]:
        for figure in figures_in(passage.text):
            near = (
                bisect(self._numbers, figure.value * by, key=itemgetter(0)) for by in (0.98, 1.02)
            )
            for value, answer in self._numbers[slice(*near)]:
                if _is_rounding(figure, value) and answer.is_given_away_by(figure, passage):
                    what = f"{figure.value:.6g} is the answer to {answer.part.name}"
                    yield Sighting(figure.start, what)
        for (start, end), written in distributions_in(passage.text):
            if name := self._distributions.get(signature(written)):
                yield Sighting(start, f"{passage.text[start:end]} is the answer to {name}")


def _unprinted_numbers(problem: Problem, figures: list[float]) -> Iterator[tuple[Part, float]]:
    shown = " ".join([problem.prompt, *problem.provided()])
    printed = [*COMMONPLACE, *figures, *numbers_in(shown)]
    for part in problem.exercise.parts:
        for value in numbers_of(problem, part):
            if not any(math.isclose(value, known) for known in printed):
                yield part, value


def _distributions_asked(problem: Problem) -> Iterator[tuple[Part, Distribution]]:
    for part in problem.exercise.parts:
        if right := giveaways_of(problem, part).distribution:
            yield part, right


def _is_rounding(figure: Figure, value: float) -> bool:
    """Whether the figure is the value itself, or is right to three or more figures."""
    if figure.digits < 3 or not math.isclose(figure.value, value, rel_tol=0.01):
        return math.isclose(figure.value, value)
    last_place = 10.0 ** (math.floor(math.log10(figure.value)) - figure.digits + 1)
    return abs(figure.value - value) <= last_place * 0.500001


def _everyday(value: float) -> bool:
    """Values such as 0.35, 120 and 5/12, which any text may need."""
    fraction = Fraction(value).limit_denominator(_LARGEST_EVERYDAY_TERM)
    simple = fraction.numerator <= _LARGEST_EVERYDAY_TERM and math.isclose(fraction, value)
    return simple or math.isclose(value, float(f"{value:.2g}"))


def _is_round(distribution: Distribution) -> bool:
    return all(value in range(6) or value % 5 == 0 for value in distribution.parameters)


def _distributions_given(problem: Problem) -> Iterator[Distribution]:
    """Priors that a declaration spells out, for its notebook or for its variants."""
    candidates = [[value] for value in (*problem.given.values(), *problem.setting.values())]
    candidates += [list(v) for v in problem.exercise.vary.values() if not callable(v)]
    for values in candidates:
        if len(values) <= _LONGEST_LIST_BY_HAND:
            yield from _distributions_among(values)


def _distributions_among(values: Iterable[object]) -> Iterator[Distribution]:
    for value in values:
        if isinstance(value, Distribution):
            yield value
        elif isinstance(value, tuple | list):
            yield from _distributions_among(value)


def _case_distributions() -> Iterator[Distribution]:
    for case in recurring_cases().values():
        yield from _distributions_among(getattr(case, n, None) for n in ("prior", "posterior"))


def _summaries(distribution: Distribution) -> Iterator[float]:
    """The figures that lessons print for a recurring case."""
    yield from (distribution.mean(), distribution.median(), distribution.std(), distribution.var())
    for level in _LEVELS:
        yield from distribution.interval(level)
    with suppress(UserError):  # a flat prior has no peak
        yield distribution.mode()
        for level in _LEVELS:
            yield from distribution.hdi(level)
