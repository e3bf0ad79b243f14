"""How an exercise is filed: by topic, and by the move that it practises."""

from dataclasses import dataclass
from enum import EnumType, StrEnum
from typing import TYPE_CHECKING

from bayesbook.facts import facts

if TYPE_CHECKING:  # the members come from course.toml, where a type checker cannot see them

    class _AnyMember(EnumType):
        def __getattr__(cls, name: str) -> "Move": ...

    class Move(StrEnum, metaclass=_AnyMember): ...

else:
    Move = StrEnum("Move", facts().moves)


@dataclass(frozen=True)
class Topic:
    name: str
    title: str
    chapters: tuple[int, ...]
    """Empty where the book does not cover it."""

    @property
    def reading(self) -> str:
        if not (self.chapters and facts().textbook):
            return "the lesson in its notebook"
        *others, last = map(str, self.chapters)
        where = f"chapters {', '.join(others)} and {last}" if others else f"chapter {last}"
        return f"{facts().textbook}, {where}"
