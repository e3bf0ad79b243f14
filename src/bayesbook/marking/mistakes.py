"""Misconceptions, written as wrong reference functions, and advice for unknown wrong answers."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, overload

from bayesbook.marking.labels import Idea, MistakeLabel
from bayesbook.marking.notation import unformatted
from bayesbook.marking.scope import Recipe, Scope, arguments_of


@dataclass(frozen=True, eq=False)
class Mistake:
    function: Recipe
    tag: str | None
    template: str
    aliases: Mapping[str, str] = field(default_factory=dict)
    title: str = ""
    idea: Idea | None = None

    def using(self, **aliases: str) -> "Mistake":
        """The same mistake in an exercise that calls its values something else."""
        return replace(self, aliases={**self.aliases, **aliases})

    def saying(self, template: str, *, title: str = "") -> "Mistake":
        """The same mistake, explained in other words."""
        return replace(self, template=template, title=title or self.title)

    def computed_by(self, function: Recipe) -> "Mistake":
        """The same mistake in a part that asks for another quantity."""
        return replace(self, function=function)

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(self.aliases.get(name, name) for name in arguments_of(self.function))

    @property
    def inspects_answer(self) -> bool:
        return "answer" in self.needs

    def wrong_values(self, scope: Scope) -> tuple[Any, ...]:
        return () if self.inspects_answer else scope.outcomes(self.function, self.needs)

    def shows_in(self, answer: object, scope: Scope) -> bool:
        if not self.inspects_answer:
            return False
        return bool(scope.replacing({"answer": answer}).call(self.function, self.needs))

    def message(self, scope: Scope) -> str:
        return scope.fill(self.template, self.aliases)

    def label(self, scope: Scope) -> MistakeLabel:
        default = "" if self.title else first_sentence(self.message(scope))
        return MistakeLabel.of(str(self.tag), self.title, self.idea, default)


@overload
def misconception(function: Recipe, /) -> Mistake: ...
@overload
def misconception(*, title: str = "", idea: Idea | None = None) -> Callable[[Recipe], Mistake]: ...
def misconception(
    function: Recipe | None = None, *, title: str = "", idea: Idea | None = None
) -> Mistake | Callable[[Recipe], Mistake]:
    """Declare a mistake: the function's name is its tag, and its docstring the message.

    The function returns the answer that the mistake leads to, yields several, or returns None
    where the mistake cannot arise. If it takes `answer`, it says whether that shows the mistake.
    The title says what the student did; with none, the message's first sentence stands in.
    """

    def declare(wrong: Recipe) -> Mistake:
        return Mistake(wrong, wrong.__name__, docstring_of(wrong), title=title, idea=idea)

    return declare(function) if function else declare


def advice(function: Recipe) -> Mistake:
    """Declare something useful to say when the function finds that `answer` cannot be right."""
    return Mistake(function, None, docstring_of(function))


def first_sentence(markdown: str) -> str:
    return re.split(r"(?<=[.?!])\s+(?=[A-Z])|\n", unformatted(markdown))[0].rstrip(".")


def docstring_of(function: Recipe) -> str:
    """The docstring, with each paragraph on one line."""
    paragraphs = (inspect.getdoc(function) or "").split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
