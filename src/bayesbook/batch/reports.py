"""The files that `feedback` writes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from urllib.parse import quote

from markupsafe import Markup

from bayesbook import course
from bayesbook.batch import insight
from bayesbook.batch.advice import next_steps
from bayesbook.batch.gradebook import Gradebook
from bayesbook.batch.insight import Standing, grouped
from bayesbook.batch.outcomes import Entry, Outcome
from bayesbook.batch.output import OutputFolder, page_names
from bayesbook.batch.spreadsheet import csv_lines
from bayesbook.marking.verdict import Status
from bayesbook.render.cards import LABELS
from bayesbook.render.pages import plain, render

INDEX, RESULTS, SUBMISSIONS = CLASS_FILES = "index.html", "results.csv", "submissions.csv"
UPLOAD = "gradebook-upload.csv"


def write_reports(folder: OutputFolder, entries: Sequence[Entry], unmatched: Sequence[str]) -> None:
    answers = list(insight.answers_in(entries))
    by_student = grouped(entries, lambda entry: entry.student)
    pages = page_names(by_student)
    folder.write_pieces(RESULTS, csv_lines(_result_rows(answers)))
    folder.write_pieces(SUBMISSIONS, csv_lines(_submission_rows(entries)))
    folder.write(INDEX, _class_report(entries, answers, pages, unmatched))
    for student, own_entries in by_student.items():
        folder.write(pages[student], _student_page(own_entries))


def write_upload(folder: OutputFolder, entries: Sequence[Entry], gradebook: Gradebook) -> list[str]:
    """Returns the students who have no row in it."""
    by_student = grouped(entries, lambda entry: entry.student)
    feedback = {student: list(_as_lines(own)) for student, own in by_student.items()}
    folder.write_pieces(UPLOAD, csv_lines(gradebook.filled(feedback), quote_all=True))
    return gradebook.unmatched(list(feedback))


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
    unmatched: Sequence[str],
) -> str:
    link = {s: Markup('<a href="{}">{}</a>').format(quote(page), s) for s, page in pages.items()}
    return render(
        "feedback/class.html",
        students=len(pages),
        links=lambda students: Markup(", ").join(link[student] for student in students),
        misconceptions=insight.misconceptions(answers),
        attention=insight.needing_attention(entries),
        unmatched=unmatched,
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
        notebooks=_checked(entries),
        refused=[entry for entry in entries if entry.was_refused],
        next_steps=next_steps,
        standing_of=insight.standing_of,
        exercise=course.exercise,
        question=_question,
        labels=LABELS,
    )


def _as_lines(entries: Sequence[Entry]) -> Iterator[str]:
    """A student's page in brief, as plain text."""
    for entry in entries:
        if entry.was_refused:
            yield f"Not checked: {entry.file_name}. {plain(' '.join(entry.notes))}"
    for entry in _checked(entries):
        yield from ("", entry.title, *map(plain, entry.notes))
        for *_, part, verdict in insight.answers_in([entry]):
            is_settled = verdict.status in (Status.CORRECT, Status.BLANK, Status.NOTED)
            if verdict.mistake or not is_settled:
                yield f"{part}: {plain(verdict.message)}"
        yield from map(plain, next_steps(entry))


def _checked(entries: Iterable[Entry]) -> list[Entry]:
    checked = (entry for entry in entries if entry.outcome is Outcome.CHECKED)
    return sorted(checked, key=lambda entry: entry.notebook)
