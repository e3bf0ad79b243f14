"""The questions to put to a class again, on a page that names nobody."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from bayesbook import course
from bayesbook.batch.insight import grouped
from bayesbook.batch.questions import wording
from bayesbook.batch.reteach import Misconception
from bayesbook.batch.spread import Spread, spread_of
from bayesbook.batch.term import ClassWeek, Term
from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.options import Sentence
from bayesbook.marking.problem import Problem
from bayesbook.marking.written_distributions import distributions_in
from bayesbook.models import Distribution
from bayesbook.render.pictures import Picture, picture_of

SLIDES = 3


@dataclass(frozen=True)
class Slide:
    week: ClassWeek
    misconception: Misconception
    problem: Problem
    part: Part
    spread: Spread

    @property
    def story(self) -> str:
        return wording(self.problem.exercise.id).story

    @property
    def lead_in(self) -> str:
        words = wording(self.problem.exercise.id)
        return words.prompts[before] if (before := words.before(self.part.name)) else ""

    @property
    def question(self) -> str:
        """Markdown. The options are not here, since they label the bars."""
        prompt = wording(self.problem.exercise.id).prompts[self.part.name]
        kind = self.problem.kinds[self.part]
        if isinstance(kind, Sentence):
            return prompt + "\n\n" + kind.listing().partition("\n\n")[0]
        return prompt

    @property
    def picture(self) -> Picture | None:
        """The class's answers, against what the exercise gives: its prior and its data."""
        parts = [self.part] if self.spread.values else [self.part, *self.problem.exercise.parts]
        against = next((part.against for part in parts if part.against), None)
        # Answers too wild to draw still get their bars.
        with suppress(ArithmeticError, ValueError), warnings.catch_warnings(action="ignore"):
            answers = {k: value for k, value in self.spread.values.items() if value is not None}
            things = answers | (self.problem.public.call(against) if against else self._named())
            has_a_shape = answers or any(hasattr(thing, "ppf") for thing in things.values())
            return picture_of(things) if has_a_shape else None
        return None

    def _named(self) -> dict[str, Distribution]:
        """The distributions that the story gives, unless the answers are on another scale."""
        story = self.problem.story
        readings = grouped(distributions_in(story), lambda reading: reading[0]).values()
        named = {str(usual): usual for (_, usual), *_ in readings}
        return {} if self.spread.values else named


def slides(term: Term) -> list[Slide]:
    return list(islice(_slides(term), SLIDES))


def _slides(term: Term) -> Iterator[Slide]:
    """The latest week comes first. Review sheets give each student other numbers."""
    ranked = [(week, each) for week in term.latest_first for each in week.misconceptions]
    if not term.weeks_set:
        ranked.sort(key=lambda pair: -pair[1].ever)
    ideas, asked = set(), set()
    for week, misconception in ranked:
        entries = [entry for entry in week.entries if entry.sheet and not entry.sheet.seeds]
        unasked = (shown[0] for shown in misconception.by_part if shown[0].part not in asked)
        if entries and misconception.idea not in ideas and (symptom := next(unasked, None)):
            ideas.add(misconception.idea)
            asked.add(symptom.part)
            problem = course.problem(symptom.exercise)
            part = next(part for part in problem.exercise.parts if part.name == symptom.part)
            yield Slide(week, misconception, problem, part, spread_of(problem, part, entries))
