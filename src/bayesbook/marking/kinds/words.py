"""The student's own words, which are coached and never judged."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from bayesbook.marking.digits import Match
from bayesbook.marking.kinds.base import Giveaways, Kind
from bayesbook.marking.labels import Idea, MistakeLabel
from bayesbook.marking.mistakes import first_sentence
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Remark, Status, Verdict

LONGEST_WORDS = 20_000


@dataclass(frozen=True)
class Nudge:
    """A question for a student whose words suggest a misconception."""

    tag: str
    question: str
    suggested_by: Callable[[str, Scope], bool]
    title: str = ""
    idea: Idea | None = None


@dataclass(frozen=True)
class Words(Kind[str]):
    review: Sequence[str]
    nudges: Sequence[Nudge] = ()

    name = "words"

    @property
    def form(self) -> str:
        return "your own words, between the quotes"

    def posed(self, scope: Scope, shuffler: Random | None) -> Self:
        nudges = [replace(nudge, question=scope.fill(nudge.question)) for nudge in self.nudges]
        return replace(self, review=list(map(scope.fill, self.review)), nudges=nudges)

    def read(self, raw: object, target: object) -> str:
        if isinstance(raw, list | tuple) and all(isinstance(line, str) for line in raw):
            raw = " ".join(raw)
        if not isinstance(raw, str):
            raise Remark('Write a sentence or two between the quotes: `r""" like this """`.')
        if len(raw) > LONGEST_WORDS:
            raise Remark(f"A few sentences are enough. I read up to {LONGEST_WORDS:,} characters.")
        return raw.strip().removeprefix("...").strip()

    def show(self, answer: str) -> str:
        return answer

    def giveaways(self, target: object) -> Giveaways:
        return Giveaways()

    def fit(self, answer: str, target: object) -> Match:
        return Match.NONE

    def labels(self) -> Iterator[MistakeLabel]:
        for nudge in self.nudges:
            asked = "" if nudge.title else f"Was asked “{first_sentence(nudge.question)}”"
            yield MistakeLabel.of(nudge.tag, nudge.title, nudge.idea, asked)

    def note(self, answer: str, scope: Scope) -> Verdict:
        nudge = next((n for n in self.nudges if n.suggested_by(answer, scope)), None)
        lines = ["Your words are recorded, not judged."]
        if nudge:
            lines.append(f"**Worth a second look.** {nudge.question}")
        lines.append("Read them back and ask yourself: " + " ".join(self.review))
        return Verdict(Status.NOTED, "\n".join(lines), nudge.tag if nudge else None)
