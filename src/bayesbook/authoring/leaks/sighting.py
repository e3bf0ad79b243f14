"""What each of the guard's searches reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol


class Sighting(NamedTuple):
    start: int
    """Where it is in the passage."""
    what: str


@dataclass(frozen=True)
class PublicText:
    """A public file's text, or one cell of a notebook."""

    text: str
    week: str | None = None
    """The week whose notebook this is in."""
    is_data: bool = False
    """Among the thousands of numbers in a table or a drawing, some match an answer by chance."""

    def line_at(self, start: int) -> str:
        return self.text[self.text.rfind("\n", 0, start) + 1 :].partition("\n")[0]


class Search(Protocol):
    def sightings(self, passage: PublicText) -> Iterator[Sighting]: ...
