"""One thing that a student handed in, and what became of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from pathlib import PurePosixPath
from typing import Any

from bayesbook.batch.intake import Submission
from bayesbook.batch.intake.lms_names import name_as_uploaded
from bayesbook.catalogue import Sheet
from bayesbook.marking.verdict import Feedback


class Outcome(StrEnum):
    CHECKED = "checked"
    BLANK = "blank"
    SUPERSEDED = "superseded"
    NO_NOTEBOOK = "no-notebook"
    NOT_WORKBOOK = "not-workbook"
    UNREADABLE = "unreadable"
    TOO_LARGE = "too-large"


@dataclass(eq=False)
class Entry:
    """One row of submissions.csv. Its notes are inline Markdown, worded for the student."""

    submission: Submission[Any]
    file: str
    outcome: Outcome
    notes: list[str] = field(default_factory=list)
    sheet: Sheet | None = None
    exercises: Mapping[str, Feedback] = field(default_factory=dict)
    first_tries: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Mistake tags by part. They are only ever shown as counts."""
    faults: Sequence[str] = ()
    """Tracebacks of the checker's own crashes."""
    serial: int = 0
    when: datetime | None = None
    """Given only where it tells one student's attempts apart."""
    weeks_set: Sequence[str] = ()
    """The notebooks that its assignment asked for, in order, where that can be told."""
    wrong_week: str = ""
    """A note, if it came in place of the notebook that was asked for, and that never came."""
    copies: Sequence["Entry"] = ()
    """The earlier copies that this one supersedes, oldest first."""
    carried: dict[str, "Entry"] = field(default_factory=dict)
    """The earlier copy that answers each part which this one leaves blank."""

    @property
    def student(self) -> str:
        return self.submission.student

    @property
    def notebook(self) -> str:
        return self.sheet.name if self.sheet else ""

    @property
    def title(self) -> str:
        return self.sheet.title if self.sheet else ""

    @property
    def week(self) -> str:
        """The notebook that it was handed in as, whatever it turned out to be."""
        is_stray = self.weeks_set and self.notebook not in self.weeks_set
        return self.weeks_set[-1] if is_stray else self.notebook

    @property
    def recency(self) -> tuple[datetime, int, datetime]:
        return self.submission.recency, self.serial, self.submission.downloaded

    @property
    def was_refused(self) -> bool:
        return self.outcome not in (Outcome.CHECKED, Outcome.SUPERSEDED)

    @property
    def description(self) -> str:
        """The file as the student named it."""
        has_file = bool(self.submission.uploads)
        name = name_as_uploaded(PurePosixPath(self.file).name) if has_file else "An empty attempt"
        return f"{name} (handed in {self.when.day} {self.when:%b, %H:%M})" if self.when else name

    def puts_right(self, refused: "Entry") -> bool:
        """Whether this checked notebook leaves the student nothing to do about a refused file."""
        is_asked_for = self.notebook in refused.weeks_set
        if self.submission is refused.submission:
            return is_asked_for and refused.outcome is Outcome.NOT_WORKBOOK
        if self.recency < refused.recency:
            return False
        if refused.sheet:
            return self.notebook in (refused.notebook, refused.week)
        places = refused.submission.assignment, self.submission.assignment
        return is_asked_for or (
            not refused.weeks_set and (places[0] == places[1] or not places[1].lms)
        )
