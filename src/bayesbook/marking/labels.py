"""What people are shown in place of a mistake's tag."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Idea:
    """What several mistakes have in common. The class report ranks these, and practice cures."""

    name: str
    title: str


@dataclass(frozen=True)
class MistakeLabel:
    tag: str
    title: str
    """What the student did, as plain text."""
    idea: Idea
    written: bool = True
    """Whether the author gave both the title and the idea."""

    @classmethod
    def of(cls, tag: str, title: str, idea: Idea | None, default: str) -> "MistakeLabel":
        """A mistake that is declared with no idea is an idea of its own."""
        shown = title or default
        return cls(tag, shown, idea or Idea(tag, shown), bool(title and idea))
