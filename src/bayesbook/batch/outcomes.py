"""What becomes of each submission: which notebooks are run, and why the others are not."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from pathlib import PurePosixPath

from bayesbook.batch.intake import Submission, TooLarge, Upload
from bayesbook.batch.intake.lms_names import name_as_uploaded
from bayesbook.batch.notebook_file import NotNotebook
from bayesbook.batch.recognition import NotWorkbook, answers_begun
from bayesbook.batch.runner.jobs import Job, Result
from bayesbook.catalogue import Sheet
from bayesbook.marking.verdict import Feedback, Status


class Outcome(StrEnum):
    CHECKED = "checked"
    BLANK = "blank"
    SUPERSEDED = "superseded"
    NO_NOTEBOOK = "no-notebook"
    NOT_WORKBOOK = "not-workbook"
    UNREADABLE = "unreadable"
    TOO_LARGE = "too-large"


_REFUSALS: dict[type, Outcome] = {
    NotNotebook: Outcome.NO_NOTEBOOK,
    NotWorkbook: Outcome.NOT_WORKBOOK,
    TooLarge: Outcome.TOO_LARGE,
}
_NO_FILE = "No file came with this attempt. Attach the .ipynb file and hand it in again."
_BLANK = "No answers were found in it. Was it saved before it was handed in?"
_CHECKER_FAILED = "The checker failed on some answers, through no fault of the notebook."


@dataclass(eq=False)
class Entry:
    """One row of submissions.csv."""

    student: str
    full_name: str
    file: str
    outcome: Outcome
    notes: list[str] = field(default_factory=list)
    """Inline Markdown, worded for the student."""
    sheet: Sheet | None = None
    exercises: dict[str, Feedback] = field(default_factory=dict)
    file_name: str = ""
    """As the student named it. Empty if no file came."""
    when: datetime | None = None
    """Given only where it tells one student's attempts apart."""

    @property
    def notebook(self) -> str:
        return self.sheet.name if self.sheet else ""

    @property
    def title(self) -> str:
        return self.sheet.title if self.sheet else ""

    @property
    def was_refused(self) -> bool:
        return self.outcome not in (Outcome.CHECKED, Outcome.SUPERSEDED)

    @property
    def description(self) -> str:
        name = self.file_name or "An empty attempt"
        return f"{name} (handed in {self.when.day} {self.when:%b, %H:%M})" if self.when else name

    def replaces(self, other: "Entry") -> bool:
        """Whether this is the same work, handed in again later."""
        if not (self.when and other.when and self.when > other.when):
            return False
        return self.notebook == other.notebook if other.sheet else self.file_name == other.file_name


@dataclass(frozen=True)
class _Candidate:
    entry: Entry
    job: Job
    rank: tuple[datetime, int, int]


class Triage:
    """Per student and notebook, the latest attempt that isn't blank is the one that counts."""

    def __init__(self, submissions: Sequence[Submission[Job]]) -> None:
        self.entries: list[Entry] = []
        self._submitted = Counter(submission.student for submission in submissions)
        attempts = defaultdict(list)
        for submission in submissions:
            for candidate in self._enter(submission):
                sheet = candidate.job.sheet
                attempts[submission.student, sheet.name, *sheet.seeds.items()].append(candidate)
        self._queues = [sorted(queue, key=lambda c: c.rank) for queue in attempts.values()]
        self.to_run = len(self._queues)

    def check(self, run: Callable[[list[Job]], Iterable[Result]]) -> Iterator[Entry]:
        """Yields each entry as it is run. One that proves blank gives way to the one before."""
        while self._queues:
            queues, self._queues = self._queues, []
            results = run([queue[-1].job for queue in queues])
            for (*earlier, latest), result in zip(queues, results, strict=True):
                _record(latest.entry, result)
                if latest.entry.outcome is Outcome.CHECKED:
                    for candidate in earlier:
                        candidate.entry.notes.append("Another copy was checked in its place.")
                elif earlier:
                    self._queues.append(earlier)
                    self.to_run += 1
                yield latest.entry

    def _enter(self, submission: Submission[Job]) -> Iterator[_Candidate]:
        def enter(file: str, outcome: Outcome, *notes: str) -> Entry:
            entry = Entry(submission.student, submission.full_name, file, outcome, list(notes))
            if submission.uploads:
                entry.file_name = name_as_uploaded(PurePosixPath(file).name)
            if self._submitted[submission.student] > 1:
                entry.when = submission.when
            self.entries.append(entry)
            return entry

        if not submission.uploads:
            enter(submission.label, Outcome.NO_NOTEBOOK, _NO_FILE)
        for upload in _worth_a_row(submission.uploads):
            job = upload.content
            if not isinstance(job, Job):
                enter(upload.label, _REFUSALS.get(type(job), Outcome.UNREADABLE), str(job))
            elif begun := answers_begun(job):
                entry = enter(upload.label, Outcome.SUPERSEDED)
                entry.sheet = job.sheet
                yield _Candidate(entry, job, (submission.recency, upload.serial, begun))
            else:
                enter(upload.label, Outcome.BLANK, _BLANK).sheet = job.sheet


def _worth_a_row(uploads: Sequence[Upload[Job]]) -> Sequence[Upload[Job]]:
    """A PDF or a data file beside a notebook is no submission of its own."""
    return [u for u in uploads if not isinstance(u.content, NotNotebook)] or uploads[:1]


def _record(entry: Entry, result: Result) -> None:
    entry.notes += result.notes
    statuses = {v.status for feedback in result.exercises.values() for v in feedback.parts.values()}
    if Status.ERROR in statuses:
        entry.notes.append(_CHECKER_FAILED)
    if statuses == {Status.BLANK}:
        entry.outcome = Outcome.BLANK
        entry.notes.insert(0, _BLANK)
    else:
        entry.outcome, entry.exercises = Outcome.CHECKED, result.exercises
