"""What every kind of answer must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from bayesbook import models
from bayesbook.marking.digits import Match
from bayesbook.marking.labels import MistakeLabel
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Verdict

Answer = TypeVar("Answer")


class Diagnosis(NamedTuple):
    """Why an answer is wrong. Advice that names no particular mistake has no tag."""

    tag: str | None
    message: str


class Giveaways(NamedTuple):
    """What would give an answer away, if a hint, a message or a public file held it."""

    numbers: Sequence[float] = ()
    distribution: models.Distribution | None = None
    option: str = ""
    """The right option's text, which may be listed among the others."""
    sentence: str = ""


class Kind(ABC, Generic[Answer]):
    """A *target* is what a reference function or a misconception returns."""

    name: ClassVar[str]

    @property
    @abstractmethod
    def form(self) -> str:
        """A few words, for the stub's comment, on how to write the answer."""

    @abstractmethod
    def read(self, raw: object, target: Any) -> Answer:
        """Understand an answer, or raise Remark. The target gives only its shape and size."""

    @abstractmethod
    def show(self, answer: Answer) -> str: ...

    @abstractmethod
    def fit(self, answer: Answer, target: Any) -> Match: ...

    @abstractmethod
    def giveaways(self, target: Any) -> Giveaways:
        """It has no default, so that no kind of answer escapes the build and the leak guard."""

    def essence(self, target: Any) -> Sequence[float | str]:
        """What must stay the same for a saved copy to be marked by today's declaration."""
        numbers, distribution, *_ = self.giveaways(target)
        return [*numbers, *(distribution.parameters if distribution else ())]

    def options(self) -> list[dict[str, str]]:
        """Each list that the student picks from: its texts by tag, in the order shown."""
        return []

    def diagnose(self, answer: Answer, targets: Sequence[Any]) -> Diagnosis | None:
        """What the kind itself can say about a wrong answer."""
        return None

    def is_close(self, answer: Answer, target: Any) -> bool:
        """Whether rounding along the way could account for a miss."""
        return False

    def is_possible(self, answer: Answer) -> bool:
        """Whether this could be the answer on any numbers at all."""
        return True

    def reservation(
        self, answer: Answer, target: Any, wrongs: Iterable[Any], prompt: str
    ) -> Verdict | None:
        """The verdict for an answer that fits the target, but shows too little to be ticked."""
        return None

    def typed(self, target: Any) -> object:
        """What a student who had reached this target would type."""
        return target

    def confusable(self, wrong: Any, right: Any) -> bool:
        """Whether a mistake is too near the right answer for a variant to tell them apart.

        This picks each seed's numbers, so a change to it would outdate saved practice problems.
        """
        return self.fit_of_target(wrong, right) > Match.NONE

    def fit_of_target(self, reached: Any, target: Any) -> Match:
        """How the answer of a student who had reached one target would fit another."""
        return self.fit(self.read(self.typed(reached), target), target)

    def near_misses(self, target: Any) -> Iterator[Any]:
        """Targets one wrong pick away, each of which the kind must be able to explain."""
        yield from ()

    def posed(self, scope: Scope, shuffler: Random | None) -> Self:
        """The kind as one problem sets it, with its texts filled in."""
        return self

    def listing(self) -> str:
        """Markdown that follows the prompt, such as the options."""
        return ""

    def labels(self) -> Iterator[MistakeLabel]:
        """The mistakes that the declaration of this kind names."""
        yield from ()

    def tags(self) -> set[str]:
        return {label.tag for label in self.labels()}
