"""How an exercise is filed: by topic, and by which of the five moves it practises."""

from dataclasses import dataclass
from enum import StrEnum


class Move(StrEnum):
    PRIOR = "Choose a prior"
    LIKELIHOOD = "Choose a likelihood"
    POSTERIOR = "Combine them"
    SUMMARY = "Summarise and question"
    PREDICTION = "Predict, check and decide"


@dataclass(frozen=True)
class Topic:
    name: str
    title: str
    chapters: tuple[int, ...]
    """Empty where the book does not cover it."""

    @property
    def reading(self) -> str:
        if not self.chapters:
            return "the lesson in its notebook"
        *others, last = map(str, self.chapters)
        where = f"chapters {', '.join(others)} and {last}" if others else f"chapter {last}"
        return f"Bayes Rules!, {where}"
