"""From a download to a folder of feedback."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bayesbook.batch import reports
from bayesbook.batch.comments import Comment, comment_files, read_comments
from bayesbook.batch.entries import Entry
from bayesbook.batch.gradebook import Gradebook, read_gradebook
from bayesbook.batch.insight import verdicts_of
from bayesbook.batch.intake import collect
from bayesbook.batch.notebook_file import read_upload
from bayesbook.batch.outcomes import Triage
from bayesbook.batch.output import output_folder
from bayesbook.batch.progress_bar import progress_bar
from bayesbook.batch.returns import RETURN
from bayesbook.batch.term import Term
from bayesbook.notebook.saved import Job, Result

Marker = Callable[[list[Job]], Iterable[Result]]


@dataclass(frozen=True)
class Request:
    inputs: Sequence[Path]
    out: Path
    gradebook: Path | None = None
    comments: Sequence[Path] = ()
    runs_code: bool = True


def give_feedback(request: Request, mark: Marker) -> list[str]:
    """Returns lines that sum it up. Nothing in the folder changes until every page is ready."""
    gradebook = read_gradebook(request.gradebook) if request.gradebook else None
    reserved = [*reports.CLASS_FILES, *([reports.UPLOAD] if gradebook else [])]
    with output_folder(request.out, "feedback", reserved) as folder:
        own_files = comment_files(request.out, request.comments)
        comments = read_comments(own_files)
        own_files += filter(None, [request.gradebook])
        entries = _check_all(request.inputs, mark, ignored=own_files)
        students = {entry.student for entry in entries}
        term = Term(entries, gradebook.roster(students) if gradebook else None)
        reports.write_reports(folder, term, comments, gradebook, request.runs_code)
    return [
        *_counts(term, comments),
        *_files(request.out, folder.staged),
        *_unmatched(request, term, gradebook),
    ]


def _check_all(inputs: Sequence[Path], mark: Marker, ignored: Sequence[Path]) -> list[Entry]:
    with progress_bar() as show:
        show("Reading files", 0, None)
        triage = Triage(collect(inputs, read_upload, ignored))
        show("Checking notebooks", 0, triage.to_mark)
        for done, _ in enumerate(triage.check(mark), 1):
            show("Checking notebooks", done, triage.to_mark)
    return triage.entries


def _counts(term: Term, comments: Sequence[Comment]) -> Iterator[str]:
    outcomes = Counter(entry.outcome for entry in term.entries).most_common()
    yield f"Students: {len(term.by_student)}"
    yield "Submissions: " + ", ".join(f"{count} {outcome}" for outcome, count in outcomes)
    if written := [(c.student, c.notebook, c.part) for c in comments if c.text]:
        checked = (entry for week in term.weeks for entry in week.entries)
        parts = {(e.student, e.notebook, part) for e in checked for part in verdicts_of(e)}
        waiting = sum(place not in parts for place in written)
        kept = f"; {waiting} kept for notebooks that are not in these inputs" if waiting else ""
        yield f"Comments: {len(written) - waiting} on students' pages{kept}"


def _files(out: Path, written: Iterable[str]) -> Iterator[str]:
    headings = {
        reports.INDEX: "Class report",
        reports.LECTURE: "For the lecture",
        RETURN: "Pages to upload",
        reports.UPLOAD: "Gradebook upload",
    }
    yield from (f"{heading}: {out / name}" for name, heading in headings.items() if name in written)


def _unmatched(request: Request, term: Term, gradebook: Gradebook | None) -> Iterator[str]:
    if gradebook and (students := gradebook.without_row(term.by_student)):
        # Loose files are named by students, whose control characters must not reach a terminal.
        names = (name if name.isprintable() else ascii(name) for name in students)
        yield f"Not in {request.gradebook}: {', '.join(names)}"
