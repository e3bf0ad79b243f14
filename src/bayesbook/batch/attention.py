"""The students whom somebody should contact, and why."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bayesbook.batch.assignments import week_label
from bayesbook.batch.entries import Entry
from bayesbook.batch.insight import checked_in, grouped
from bayesbook.batch.term import Term


class Concern(StrEnum):
    """The most urgent first."""

    ABSENT = "Enrolled, with nothing handed in"
    STOPPED = "Stopped handing in"
    WRONG_WEEK = "Sent the wrong week"
    REFUSED = "Sent something that could not be checked"
    TROUBLE = "Checked, with trouble on the way"
    NO_ROW = "Not in the gradebook file, so the upload has nothing for them"


@dataclass(frozen=True)
class Referral:
    concern: Concern
    student: str
    entries: Sequence[Entry] = ()
    notes: Sequence[str] = ()
    """Inline Markdown."""


def referrals(term: Term, without_row: Collection[str] = ()) -> dict[Concern, list[Referral]]:
    found = [referral for student in term.students for referral in _about(student, term)]
    found += [Referral(Concern.NO_ROW, student) for student in without_row]
    by_concern = grouped(found, lambda referral: referral.concern)
    return {concern: by_concern[concern] for concern in Concern if concern in by_concern}


def refusals(own: Sequence[Entry]) -> list[list[Entry]]:
    """One student's refused files that have not been put right, grouped by week and cause."""
    refused = [entry for entry in own if entry.was_refused]
    checked = checked_in(own) if refused else []
    left = (entry for entry in refused if not any(each.puts_right(entry) for each in checked))
    return list(grouped(left, lambda entry: (entry.week, *entry.notes)).values())


def _about(student: str, term: Term) -> Iterator[Referral]:
    own = term.by_student.get(student)
    if not own:
        yield Referral(Concern.ABSENT, student)
        return
    if term.is_traceable(student) and (note := _stopped(own, term.weeks_set)):
        yield Referral(Concern.STOPPED, student, notes=[note])
    for entry in own:
        if entry.wrong_week:
            yield Referral(Concern.WRONG_WEEK, student, [entry], [entry.wrong_week])
    for alike in refusals(own):
        yield Referral(Concern.REFUSED, student, alike, alike[0].notes)
    # A cell that failed in an earlier week is behind a student who has gone on.
    checked = checked_in(own)
    for entry in checked:
        if entry.notes and entry.submission.assignment == checked[-1].submission.assignment:
            yield Referral(Concern.TROUBLE, student, [entry], entry.notes)


def _stopped(own: Sequence[Entry], weeks_set: Sequence[str]) -> str:
    seen = {name for entry in own for name in (entry.week, entry.notebook)}
    last = max((at for at, week in enumerate(weeks_set) if week in seen), default=None)
    if last is None or not (missed := weeks_set[last + 1 :]):
        return ""
    count = "1 week" if len(missed) == 1 else f"{len(missed)} weeks"
    return f"Nothing since {week_label(weeks_set[last]).lower()}: {count} missed."
