"""The declaration of an exercise: its story, its numbers and its parts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, TypeVar

from bayesbook.marking.kinds.base import Kind
from bayesbook.marking.kinds.words import Nudge, Words
from bayesbook.marking.mistakes import Mistake, docstring_of
from bayesbook.marking.scope import Recipe
from bayesbook.marking.syllabus import Move, Topic

Declared = TypeVar("Declared", bound=Recipe)


@dataclass(frozen=True)
class Sampling:
    """Marks a part as a summary of an earlier part's draws, so that sampling error is allowed."""

    draws: str
    spread: Recipe
    """The summary's standard error times the square root of the number of draws."""


@dataclass(frozen=True, eq=False)
class Part:
    name: str
    """The student's variable, such as `bikers_mean`."""
    key: str
    """What later functions call it, such as `mean`."""
    kind: Kind[Any]
    prompt: str
    reference: Recipe | None = None
    mistakes: Sequence[Mistake] = ()
    hints: Sequence[str] = ()
    coincide: Collection[Collection[str]] = ()
    against: Recipe | None = None
    sampling: Sampling | None = None
    reason: str = ""
    steps: Sequence[str] = ()
    section: str = ""

    @property
    def judged(self) -> bool:
        return self.reference is not None


@dataclass(eq=False)
class Exercise:
    """One declaration serves the notebook, its checks and hints, and every variant."""

    id: str
    title: str
    story: str
    _: KW_ONLY
    topic: Topic
    move: Move
    given: Mapping[str, Any] = field(default_factory=dict)
    """The notebook's own numbers."""
    vary: Mapping[str, Sequence[Any] | Recipe] = field(default_factory=dict)
    """Each number's candidates, or a function of `rng` and earlier names that returns them."""
    settings: Sequence[Mapping[str, Any]] = ({},)
    """Words for the story. The notebook uses the first."""
    provides: Sequence[str] = ()
    """Values that the student gets as variables, named `<id>_<name>`."""
    section: str = ""
    """The heading of the lesson's section that teaches it."""
    parts: list[Part] = field(default_factory=list, init=False)
    derived: dict[str, Recipe] = field(default_factory=dict, init=False)
    edition: int = field(default=0, init=False)
    """Counted by the build, which sees when the same numbers have come to need other answers."""

    def asks(
        self,
        kind: Kind[Any],
        *,
        hints: Sequence[str],
        traps: Sequence[Mistake] = (),
        coincide: Collection[Collection[str]] = (),
        against: Recipe | None = None,
        sampling: Sampling | None = None,
        reason: str = "",
        steps: Sequence[str] = (),
        section: str = "",
    ) -> Callable[[Declared], Declared]:
        """Add a part. The function's name is the answer's, and its docstring is the prompt.

        It returns the right answer, or yields each acceptable one. `coincide` lists the groups of
        tags (or "right") that the notebook's own numbers cannot tell apart. `against` returns the
        labelled distributions and numbers that the answer is drawn against. `reason` says why a
        right answer is right, and `steps` work the part through for its worked example.
        """

        def declare(reference: Declared) -> Declared:
            key, prompt = self._key_of(reference), docstring_of(reference)
            name = f"{self.id}_{key}"
            self.parts.append(
                Part(
                    name,
                    key,
                    kind,
                    prompt,
                    reference,
                    traps,
                    hints,
                    coincide,
                    against,
                    sampling,
                    reason,
                    steps,
                    section,
                )
            )
            return reference

        return declare

    def asks_in_words(
        self, prompt: str, *, review: Sequence[str], nudges: Sequence[Nudge] = ()
    ) -> None:
        """Add the `_words` part, with questions for self-review."""
        self.parts.append(Part(f"{self.id}_words", "words", Words(review, nudges), prompt))

    def derives(self, recipe: Declared) -> Declared:
        """Add a computed value for the texts and functions to use."""
        self.derived[self._key_of(recipe)] = recipe
        return recipe

    def section_of(self, part: Part) -> str:
        return part.section or self.section

    @property
    def tags(self) -> set[str]:
        """The mistakes that this exercise declares."""
        declared = {mistake.tag for part in self.parts for mistake in part.mistakes if mistake.tag}
        return declared.union(*(part.kind.tags() for part in self.parts))

    def _key_of(self, function: Recipe) -> str:
        key = function.__name__.removeprefix(f"{self.id}_")
        taken = {*self.given, *self.settings[0], *self.derived, *(part.key for part in self.parts)}
        if key in taken | {"answer"}:
            raise ValueError(f"{self.id} already uses the name {key!r}; rename {function.__name__}")
        return key
