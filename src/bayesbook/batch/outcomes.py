"""What becomes of each submission: which notebooks are marked, and which copy counts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from bayesbook.batch.assignments import week_label, weeks_set
from bayesbook.batch.entries import Entry, Outcome
from bayesbook.batch.insight import grouped, verdicts_of
from bayesbook.batch.intake import Submission, TooLarge
from bayesbook.batch.notebook_file import NotNotebook
from bayesbook.marking.verdict import Status
from bayesbook.notebook.begun import answers_begun, is_begun
from bayesbook.notebook.recognition import NotWorkbook
from bayesbook.notebook.saved import Job, Result

MAX_COPIES = 20
"""Of one notebook from one student. Earlier ones are not marked."""

_REFUSALS: dict[type, Outcome] = {
    NotNotebook: Outcome.NO_NOTEBOOK,
    NotWorkbook: Outcome.NOT_WORKBOOK,
    TooLarge: Outcome.TOO_LARGE,
}
_NO_FILE = "No file came with this attempt. Attach the .ipynb file and hand it in again."
_BLANK = "No answers were found in it. Was it saved before it was handed in?"
_CHECKER_FAILED = "The checker failed on some answers, through no fault of the notebook."
_SUPERSEDED = "Another copy was checked in its place."
_CARRIED = "Answers that the other copy leaves blank were taken from this one."
_UNREAD_DATES = (
    "The dates of these attempts could not be read, so the copy with the most answers was taken "
    "as the latest."
)


@dataclass(frozen=True)
class _Copy:
    entry: Entry
    job: Job


class Triage:
    """Per student and notebook, the latest copy that isn't blank is the one that counts."""

    def __init__(self, submissions: Sequence[Submission[Job]]) -> None:
        self.entries: list[Entry] = []
        copies = [copy for submission in submissions for copy in self._enter(submission)]
        submitted = Counter(submission.student for submission in submissions)
        for entry in self.entries:
            entry.when = entry.submission.when if submitted[entry.student] > 1 else None
        for assignment, group in grouped(self.entries, lambda e: e.submission.assignment).items():
            by_student = grouped(group, lambda entry: entry.student).values()
            weeks = weeks_set(assignment, list(map(_weeks_in, by_student)))
            for entry in group:
                entry.weeks_set = weeks
        self._series = list(map(_oldest_first, grouped(copies, _work_of).values()))
        self._batches = [alike for s in self._series for alike in _identical(s[-MAX_COPIES:])]
        self.to_mark = len(self._batches)

    def check(self, mark: Callable[[list[Job]], Iterable[Result]]) -> Iterator[None]:
        """Yields as each notebook is marked. The entries are complete when it ends."""
        results = mark([alike[0].job for alike in self._batches])
        for alike, result in zip(self._batches, results, strict=True):
            for copy in alike:
                _record(copy.entry, result)
            yield
        for series in self._series:
            _settle([copy.entry for copy in series if copy.entry.outcome is not Outcome.BLANK])
        self.entries = _without_weeks_not_begun(self.entries)
        for own in grouped(self.entries, lambda entry: entry.student).values():
            _note_wrong_weeks(own)

    def _enter(self, submission: Submission[Job]) -> Iterator[_Copy]:
        uploads = submission.uploads
        if not uploads:
            self.entries.append(
                Entry(submission, submission.label, Outcome.NO_NOTEBOOK, [_NO_FILE])
            )
        # A PDF or a data file beside a notebook is no submission of its own.
        for upload in [u for u in uploads if not isinstance(u.content, NotNotebook)] or uploads[:1]:
            job = upload.content
            entry = Entry(submission, upload.label, Outcome.SUPERSEDED, serial=upload.serial)
            self.entries.append(entry)
            if not isinstance(job, Job):
                entry.outcome = _REFUSALS.get(type(job), Outcome.UNREADABLE)
                entry.notes.append(str(job))
                continue
            entry.sheet = job.sheet
            if is_begun(job):
                yield _Copy(entry, job)
            else:
                entry.outcome, entry.notes = Outcome.BLANK, [_BLANK]


def _work_of(copy: _Copy) -> tuple[object, ...]:
    return copy.entry.student, copy.job.sheet.name, *copy.job.sheet.seeds.items()


def _oldest_first(copies: list[_Copy]) -> list[_Copy]:
    """Of copies that came together, the one with most answers is taken as the latest."""
    if len({copy.entry.recency for copy in copies}) < len(copies):
        copies = sorted(copies, key=lambda copy: len(answers_begun(copy.job)))
    return sorted(copies, key=lambda copy: copy.entry.recency)


def _identical(copies: Iterable[_Copy]) -> list[list[_Copy]]:
    """A student who hands in their whole folder each week sends the same files again and again."""
    groups: list[list[_Copy]] = []
    for copy in copies:
        if alike := next((group for group in groups if group[0].job == copy.job), None):
            alike.append(copy)
        else:
            groups.append([copy])
    return groups


def _weeks_in(own: Sequence[Entry]) -> set[str]:
    blank = {entry.notebook for entry in own if entry.outcome is Outcome.BLANK}
    begun = {entry.notebook for entry in own if not entry.was_refused}
    return begun or (blank if len(blank) == 1 else set())


def _record(entry: Entry, result: Result) -> None:
    entry.notes += result.notes
    entry.first_tries, entry.faults = result.first_tries, result.faults
    statuses = {v.status for feedback in result.exercises.values() for v in feedback.parts.values()}
    if Status.ERROR in statuses:
        entry.notes.append(_CHECKER_FAILED)
    if statuses == {Status.BLANK}:
        entry.outcome = Outcome.BLANK
        entry.notes.insert(0, _BLANK)
    else:
        entry.exercises = result.exercises


def _settle(copies: Sequence[Entry]) -> None:
    """The latest copy counts, and where it leaves a part blank, the latest that doesn't."""
    for entry in copies:
        entry.outcome = Outcome.CHECKED if entry is copies[-1] else Outcome.SUPERSEDED
    if len(copies) < 2:
        return
    *earlier, latest = copies
    latest.copies = earlier
    verdicts = verdicts_of(latest)
    for copy in reversed(earlier):
        copy.notes = [_SUPERSEDED]
        latest.first_tries = {**latest.first_tries, **copy.first_tries}
        for part, verdict in verdicts_of(copy).items():
            is_gap = part in verdicts and verdicts[part].status is Status.BLANK
            if is_gap and verdict.status is not Status.BLANK:
                verdicts[part], latest.carried[part] = verdict, copy
                copy.notes = [_SUPERSEDED, _CARRIED]
    latest.exercises = {
        exercise: replace(feedback, parts={part: verdicts[part] for part in feedback.parts})
        for exercise, feedback in latest.exercises.items()
    }
    attempts = {id(entry.submission) for entry in copies if entry.submission.assignment.lms}
    if len(attempts) > 1 and any(entry.submission.has_unread_date for entry in copies):
        latest.notes.append(_UNREAD_DATES)


def _without_weeks_not_begun(entries: Sequence[Entry]) -> list[Entry]:
    """A student's whole folder holds untouched notebooks, which nobody meant to hand in."""
    passed_over = set()
    for together in grouped(entries, _folder_of).values():
        blanks = [entry for entry in together if entry.outcome is Outcome.BLANK]
        begun = {entry.notebook for entry in together if not entry.was_refused}
        missed = [e for e in blanks if e.notebook in e.weeks_set[-1:] and e.notebook not in begun]
        passed_over |= set(blanks) - set(missed[:1] or ([] if begun else blanks[:1]))
    return [entry for entry in entries if entry not in passed_over]


def _folder_of(entry: Entry) -> object:
    """Loose notebooks in one folder are one student's if they still have the workbook's names."""
    assignment, stem = entry.submission.assignment, PurePosixPath(entry.file).stem
    if not assignment.lms and entry.sheet and stem == PurePosixPath(entry.sheet.file).stem:
        return assignment
    return id(entry.submission)


def _note_wrong_weeks(own: Sequence[Entry]) -> None:
    begun = {entry.notebook for entry in own if not entry.was_refused}
    for handed_in in grouped(own, lambda entry: entry.submission.assignment).values():
        asked = handed_in[0].weeks_set
        if asked and begun.union(entry.notebook for entry in handed_in).isdisjoint(asked):
            wanted = week_label(asked[-1]).lower()
            for entry in [entry for entry in handed_in if not entry.was_refused][-1:]:
                entry.wrong_week = (
                    f"This is the notebook for {week_label(entry.notebook).lower()}, but it seems "
                    f"to have been handed in for {wanted}. Hand in the one for {wanted} too."
                )
