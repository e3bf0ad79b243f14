"""The seven boxes for a whole class: a table, and a page for each student. Nothing is run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from bayesbook.batch.intake import File, Submission, collect
from bayesbook.batch.output import output_folder, page_names
from bayesbook.batch.spreadsheet import csv_lines
from bayesbook.checklist.boxes import BOXES
from bayesbook.checklist.findings import DISCLAIMER
from bayesbook.checklist.parsing.blocks import Chunk
from bayesbook.checklist.parsing.files import Source, kind_of, parse_source
from bayesbook.checklist.review import Checklist, review
from bayesbook.checklist.terminal import MARKS
from bayesbook.errors import UserError
from bayesbook.render.pages import render
from bayesbook.render.terminal import printable

INDEX, SPREADSHEET = "index.html", "checklist.csv"
HANDED_IN_BY_MISTAKE = (".pdf", ".doc", ".docx", ".html", ".zip")
NO_REPORT = "No .qmd, .Rmd or .ipynb file was handed in."


class NotAReport(UserError):
    """A file of another kind, which explains less than a report that could not be read."""


@dataclass(frozen=True)
class Row:
    student: str
    file: str
    checklist: Checklist | None
    note: str

    def as_json(self) -> dict[str, Any]:
        checked = self.checklist.as_json() if self.checklist else {"boxes": [], "traps": []}
        return {**checked, "student": self.student, "report": self.file, "note": self.note}


def check_class(download: Path, out: Path) -> list[Row]:
    with output_folder(out, "checklist", reserve=[INDEX, SPREADSHEET]) as folder:
        submissions = filter(_is_an_attempt, collect([download], _read))
        by_student = groupby(submissions, key=lambda submission: submission.student)
        rows = [_row(student, list(attempts)) for student, attempts in by_student]
        if not rows:
            raise UserError(f"There are no .qmd, .Rmd or .ipynb files in {download}.")
        pages = page_names(row.student for row in rows)
        shared = {"disclaimer": DISCLAIMER, "boxes": BOXES}
        for row in rows:
            folder.write(pages[row.student], render("checklist/student.html", row=row, **shared))
        folder.write(INDEX, render("checklist/class.html", rows=rows, pages=pages, **shared))
        folder.write_pieces(SPREADSHEET, csv_lines(_cells(rows)))
    return rows


def _read(file: File) -> Checklist | None:
    """None for the data, pictures and scripts that come with a report."""
    if kind_of(file.name) is None:
        file.head()  # Raises, with the cause, for a zip that could not be opened.
        if file.origin or file.name.lower().endswith(HANDED_IN_BY_MISTAKE):
            raise NotAReport(NO_REPORT)
        return None
    source = parse_source(file.name, file.read())
    if _is_workbook(source):
        raise UserError("This is one of the practice notebooks, not a report.")
    return review(file.name, source)


def _is_workbook(source: Source) -> bool:
    """By its check cells: a report may well borrow the workbook's set-up cell."""
    code = (line.text for b in source.blocks if isinstance(b, Chunk) for line in b.lines)
    return source.notebook is not None and any(line.startswith("grader.check(") for line in code)


def _is_an_attempt(submission: Submission[Checklist | None]) -> bool:
    return not submission.uploads or any(upload.content for upload in submission.uploads)


def _row(student: str, attempts: Sequence[Submission[Checklist | None]]) -> Row:
    """The latest attempt that holds a report of the student's own, or else any report."""
    reports = [
        (
            not (checklist.is_example or checklist.untouched),
            age,
            checklist.found,
            upload.label,
            checklist,
        )
        for age, attempt in enumerate(attempts, 1)
        for upload in attempt.uploads
        if isinstance(checklist := upload.content, Checklist)
    ]
    if reports:
        is_own, age, _, label, checklist = max(reports, key=lambda report: report[:3])
        rivals = sum(report[:2] == (True, age) for report in reports)
        notes = {
            f"{checklist.summary.capitalize()}.": not is_own,
            f"Of {rivals} reports, this one has the most boxes.": rivals > 1,
            "A later attempt holds no readable report of their own.": age < len(attempts),
        }
        shown = None if checklist.is_example else checklist
        return Row(student, label, shown, " ".join(note for note in notes if notes[note]))
    latest = attempts[-1]
    faults = (u for u in latest.uploads if u.content and not isinstance(u.content, NotAReport))
    if fault := next(faults, None):
        return Row(student, fault.label, None, str(fault.content))
    return Row(student, latest.label, None, NO_REPORT)


def _cells(rows: Sequence[Row]) -> Iterator[list[object]]:
    yield ["student", "file", *(box.name.lower() for box in BOXES), "traps", "notes"]
    for row in rows:
        results: list[object] = [""] * (len(BOXES) + 1)
        if row.checklist:
            results = [*(box.status for box in row.checklist.boxes), len(row.checklist.traps)]
        yield [row.student, row.file, *results, row.note]


def table(rows: Sequence[Row]) -> str:
    width = max(len("student"), *(len(row.student) for row in rows))
    lines = [f"{'student':{width}}  " + " ".join(f"{box.number:^3}" for box in BOXES)]
    for row in rows:
        marks = [MARKS[box.status] for box in row.checklist.boxes] if row.checklist else []
        lines.append(printable(f"{row.student:{width}}  " + " ".join([*marks, row.note])).rstrip())
    names = ", ".join(f"{box.number} {box.name}" for box in BOXES)
    key = ", ".join(f"{mark} {status}" for status, mark in MARKS.items())
    return "\n".join([*lines, "", names, key, DISCLAIMER])
