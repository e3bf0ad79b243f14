"""The files that `feedback` writes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from urllib.parse import quote

from markupsafe import Markup

from bayesbook import course
from bayesbook.batch import insight
from bayesbook.batch.advice import next_steps
from bayesbook.batch.gradebook import Gradebook, Mismatch
from bayesbook.batch.insight import Standing, grouped
from bayesbook.batch.outcomes import Entry
from bayesbook.batch.output import OutputFolder, page_names
from bayesbook.batch.spreadsheet import csv_lines
from bayesbook.marking.blanks import UNTOUCHED
from bayesbook.marking.verdict import Status
from bayesbook.render.cards import LABELS
from bayesbook.render.pages import plain, render

INDEX, RESULTS, SUBMISSIONS = CLASS_FILES = "index.html", "results.csv", "submissions.csv"
UPLOAD = "gradebook-upload.csv"


def write_reports(folder: OutputFolder, entries: Sequence[Entry], mismatch: Mismatch) -> None:
    answers = list(insight.answers_in(entries))
    by_student = grouped(entries, lambda entry: entry.student)
    pages = page_names(by_student)
    folder.write_pieces(RESULTS, csv_lines(_result_rows(answers)))
    folder.write_pieces(SUBMISSIONS, csv_lines(_submission_rows(entries)))
    folder.write(INDEX, _class_report(entries, answers, pages, mismatch))
    for student, own_entries in by_student.items():
        folder.write(pages[student], _student_page(own_entries))


def write_upload(folder: OutputFolder, entries: Sequence[Entry], gradebook: Gradebook) -> Mismatch:
    by_student = grouped(entries, lambda entry: entry.student)
    feedback = {student: list(_as_lines(own)) for student, own in by_student.items()}
    folder.write_pieces(UPLOAD, csv_lines(gradebook.filled(feedback), quote_all=True))
    return gradebook.mismatch(list(feedback))


def _result_rows(answers: Iterable[insight.Answer]) -> Iterator[Sequence[object]]:
    yield "student", "notebook", "exercise", "part", "status", "mistake", "answer"
    for *where, verdict in answers:
        yield *where, verdict.status, verdict.mistake, verdict.read


def _submission_rows(entries: Iterable[Entry]) -> Iterator[Sequence[object]]:
    yield "student", "file", "outcome", "notes"
    for entry in entries:
        yield entry.student, entry.file, entry.outcome, " ".join(map(plain, entry.notes))


def _class_report(
    entries: Sequence[Entry],
    answers: Sequence[insight.Answer],
    pages: dict[str, str],
    mismatch: Mismatch,
) -> str:
    full_names = {entry.student: entry.full_name for entry in entries if entry.full_name}
    anchor = Markup('<a href="{}" title="{}">{}</a>')
    link = {s: anchor.format(quote(page), full_names.get(s, ""), s) for s, page in pages.items()}
    served = {entry.student for entry in insight.checked_in(entries)}
    return render(
        "feedback/class.html",
        students=len(pages),
        full_names=full_names,
        unserved=[student for student in pages if student not in served],
        links=lambda students: Markup(", ").join(link[student] for student in students),
        misconceptions=insight.misconceptions(answers),
        attention=insight.needing_attention(entries),
        mismatch=mismatch,
        unrecognised=insight.unrecognised(answers),
        unread=insight.unread(answers),
        own_words=insight.own_words(answers),
        grids=insight.grids(entries),
        standings=Standing,
        exercise=course.exercise,
        question=_question,
    )


@cache
def _question(exercise_id: str, part_name: str) -> str:
    """As a week's notebook words it, without its options."""
    problem = course.problem(exercise_id)
    part = next(part for part in problem.exercise.parts if part.name == part_name)
    return problem.public.fill(part.prompt)


def _student_page(entries: Sequence[Entry]) -> str:
    """It is given one student's entries, and so can show no other's."""
    return render(
        "feedback/student.html",
        name=entries[-1].full_name or entries[-1].student,
        notebooks=insight.checked_in(entries),
        refusals=insight.refusals(entries),
        next_steps=next_steps,
        standing_of=insight.standing_of,
        exercise=course.exercise,
        question=_question,
        labels=LABELS,
    )


def _as_lines(entries: Sequence[Entry]) -> Iterator[str]:
    """A student's page in brief, as plain text."""
    for alike in insight.refusals(entries):
        files = ", ".join(entry.description for entry in alike)
        yield f"Not checked: {files}. {plain(' '.join(alike[0].notes))}"
    for entry in insight.checked_in(entries):
        heading = f"{entry.title}, from {entry.description}" if entry.when else entry.title
        yield from ("", heading, *map(plain, entry.notes))
        for *_, part, verdict in insight.answers_in([entry]):
            is_settled = verdict.status in (Status.CORRECT, Status.NOTED) and not verdict.mistake
            if not is_settled and verdict != UNTOUCHED:
                yield f"{part}: {plain(verdict.message)}"
        yield from map(plain, next_steps(entry))
