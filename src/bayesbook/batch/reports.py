"""The files that `feedback` writes."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial

from bayesbook.batch import insight
from bayesbook.batch.class_report import class_report
from bayesbook.batch.comments import STORE, Comment, as_saved
from bayesbook.batch.entries import Entry
from bayesbook.batch.file_names import (
    ERRORS,
    FIRST_TRIES,
    INDEX,
    LECTURE,
    RESULTS,
    SUBMISSIONS,
    UPLOAD,
)
from bayesbook.batch.gradebook import Gradebook
from bayesbook.batch.insight import grouped
from bayesbook.batch.lecture import slides
from bayesbook.batch.output import OutputFolder, page_names
from bayesbook.batch.personal import Personal
from bayesbook.batch.returns import return_zips
from bayesbook.batch.spreadsheet import csv_lines
from bayesbook.batch.term import Term
from bayesbook.processes import meanwhile
from bayesbook.render.pages import plain, render

_ENTRIES_FOR_A_SECOND_PROCESS = 50


def write_reports(
    folder: OutputFolder,
    term: Term,
    comments: Sequence[Comment] = (),
    gradebook: Gradebook | None = None,
    was_run: bool = True,
    processes: int = 1,
) -> None:
    pages = page_names(term.by_student)
    without_row = gradebook.without_row(term.by_student) if gradebook else []
    for_staff = partial(_for_staff, term, pages, comments, without_row, was_run)
    is_shared = processes > 1 and len(term.entries) >= _ENTRIES_FOR_A_SECOND_PROCESS
    with meanwhile(for_staff, is_shared) as staff_files:
        _write_for_students(folder, term, pages, comments, gradebook, was_run)
        for name, text in staff_files().items():
            folder.write(name, text)
    if comments:
        folder.keep(STORE, json.dumps(as_saved(comments), indent=1))


def _for_staff(
    term: Term,
    pages: Mapping[str, str],
    comments: Sequence[Comment],
    without_row: Collection[str],
    was_run: bool,
) -> dict[str, str]:
    """Each file's text, by its name."""
    files = {
        RESULTS: "".join(csv_lines(_result_rows(term.entries))),
        SUBMISSIONS: "".join(csv_lines(_submission_rows(term.entries))),
        FIRST_TRIES: "".join(csv_lines(_first_try_rows(term))),
        INDEX: class_report(term, pages, comments, without_row, was_run),
        LECTURE: render("feedback/lecture.html", slides=slides(term)),
    }
    if faults := grouped(((f, e.file) for e in term.entries for f in e.faults), lambda f: f[0]):
        files[ERRORS] = "".join(
            f"In {len(cases)}, such as {cases[0][1]!r}:\n{f}\n" for f, cases in faults.items()
        )
    return files


def _write_for_students(
    folder: OutputFolder,
    term: Term,
    pages: Mapping[str, str],
    comments: Sequence[Comment],
    gradebook: Gradebook | None,
    was_run: bool,
) -> None:
    written = grouped((comment for comment in comments if comment.text), lambda c: c.student)
    for_item = _entries_for(gradebook, term.entries) if gradebook else {}
    feedback = {}
    with return_zips(folder, term.entries) as add_to_zips:
        for student, own in term.by_student.items():
            name = term.full_names.get(student, student)
            personal = Personal(name, own, written.get(student, []), was_run)
            folder.write(pages[student], personal.page(own))
            add_to_zips(personal)
            if student in for_item:
                feedback[student] = list(personal.lines(for_item[student]))
    if gradebook:
        rows = gradebook.filled({student: feedback.get(student, []) for student in pages})
        folder.write_pieces(UPLOAD, csv_lines(rows, quote_all=True))


def _entries_for(gradebook: Gradebook, entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """By student: the work on the assignment that the item is named after, or else all of it."""
    title = gradebook.title.casefold()
    named = [e for e in entries if e.submission.assignment.title.casefold() == title]
    weeks = {entry.week for entry in named}
    added = [e for e in entries if not e.submission.assignment.lms and e.week in weeks]
    return grouped(named + added if named else entries, lambda entry: entry.student)


def _result_rows(entries: Iterable[Entry]) -> Iterator[Sequence[object]]:
    yield "student", "notebook", "exercise", "part", "status", "mistake", "answer"
    checked = sorted(insight.checked_in(entries), key=lambda entry: entry.student)
    for *where, verdict in insight.answers_in(checked):
        yield *where, verdict.status, verdict.mistake, verdict.read


def _submission_rows(entries: Iterable[Entry]) -> Iterator[Sequence[object]]:
    yield "student", "file", "outcome", "notes"
    for entry in entries:
        notes = filter(None, [entry.wrong_week, *entry.notes])
        yield entry.student, entry.file, entry.outcome, " ".join(map(plain, notes))


def _first_try_rows(term: Term) -> Iterator[Sequence[object]]:
    yield "notebook", "exercise", "part", "mistake", "students"
    for week in term.weeks:
        # In no order that depends on who made which mistake.
        for each in sorted(week.symptoms, key=lambda s: (-len(s.first_tries), s.part, s.tag)):
            if each.first_tries:
                yield week.name, each.exercise, each.part, each.tag, len(each.first_tries)
