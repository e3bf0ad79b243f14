"""Misconceptions, written as wrong reference functions, and advice for unknown wrong answers."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bayesbook.marking.scope import Recipe, Scope, arguments_of


@dataclass(frozen=True, eq=False)
class Mistake:
    function: Recipe
    tag: str | None
    template: str
    aliases: Mapping[str, str] = field(default_factory=dict)

    def using(self, **aliases: str) -> "Mistake":
        """The same mistake in an exercise that calls its values something else."""
        return replace(self, aliases={**self.aliases, **aliases})

    def saying(self, template: str) -> "Mistake":
        """The same mistake, explained in other words."""
        return replace(self, template=template)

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


def misconception(function: Recipe) -> Mistake:
    """Declare a mistake: the function's name is its tag, and its docstring the message.

    The function returns the answer that the mistake leads to, yields several, or returns None
    where the mistake cannot arise. If it takes `answer`, it says whether that shows the mistake.
    """
    return Mistake(function, function.__name__, docstring_of(function))


def advice(function: Recipe) -> Mistake:
    """Declare something useful to say when the function finds that `answer` cannot be right."""
    return Mistake(function, None, docstring_of(function))


def docstring_of(function: Recipe) -> str:
    """The docstring, with each paragraph on one line."""
    paragraphs = (inspect.getdoc(function) or "").split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
