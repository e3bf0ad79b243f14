"""The result of marking: plain data, rendered elsewhere."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache

_WHY = "**Why:** "


class Status(StrEnum):
    CORRECT = "correct"
    FOLLOWS = "follows"
    IMPRECISE = "imprecise"
    INCORRECT = "incorrect"
    UNREADABLE = "unreadable"
    BLANK = "blank"
    NOTED = "noted"
    ERROR = "error"
    NEEDS_RUN = "needs-run"


@dataclass(frozen=True)
class Verdict:
    """What one answer earned."""

    status: Status
    message: str
    """Inline Markdown that we wrote."""
    mistake: str | None = None
    read: str = ""
    """The answer as it was understood. This can be the student's own text, so never markup."""
    value: object = field(default=None, compare=False, repr=False)
    """The answer itself, for later parts and pictures. It stays in the process that marked it."""
    fault: Exception | None = field(default=None, compare=False, repr=False)
    """What went wrong inside the checker, for the author."""

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return shared_verdict, (self.status, self.message, self.mistake, self.read)

    @property
    def passed(self) -> bool:
        return self.status in (Status.CORRECT, Status.FOLLOWS)

    @property
    def reason(self) -> str:
        """Why a correct answer is right. It is a line of the message, so every route has it."""
        lines = self.message.split("\n") if self.status == Status.CORRECT else ()
        return next((line.removeprefix(_WHY) for line in lines if line.startswith(_WHY)), "")

    @property
    def without_reason(self) -> str:
        return self.message.replace(f"\n{_WHY}{self.reason}", "") if self.reason else self.message

    def because(self, reason: str) -> "Verdict":
        return replace(self, message=f"{self.message}\n{_WHY}{' '.join(reason.split())}")


@lru_cache(maxsize=4096)
def shared_verdict(status: Status, message: str, mistake: str | None, read: str) -> Verdict:
    """One object for all who earned the same, since a term's would otherwise fill the memory."""
    return Verdict(status, sys.intern(message), mistake, read)


@dataclass(frozen=True)
class Feedback:
    """The verdicts on one exercise, by answer name."""

    exercise: str
    parts: Mapping[str, Verdict]


class Remark(Exception):
    """Raised while reading an answer that gets no further: it carries the verdict's words."""

    def __init__(
        self, message: str, status: Status = Status.UNREADABLE, mistake: str | None = None
    ) -> None:
        super().__init__(message)
        self.verdict = Verdict(status, message, mistake)
