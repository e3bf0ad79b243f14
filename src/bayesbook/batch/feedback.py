"""From a download to a folder of feedback.

NumPy and the course take about as long to load as a class takes to unpack. So this module loads
neither until the unpacking has begun.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from bayesbook.batch import file_names
from bayesbook.batch.comments import comment_files, read_comments
from bayesbook.batch.intake import File, Submission, collect
from bayesbook.batch.intake.walk import walk
from bayesbook.batch.notebook_file import read_upload
from bayesbook.batch.output import output_folder
from bayesbook.batch.progress_bar import progress_bar
from bayesbook.notebook.saved import Job, Result
from bayesbook.processes import worker_processes

if TYPE_CHECKING:
    from bayesbook.batch.runner import Runner


@dataclass(frozen=True)
class Request:
    inputs: Sequence[Path]
    out: Path
    gradebook: Path | None = None
    comments: Sequence[Path] = ()
    processes: int = 1
    """How many may share the work that runs no student's code."""


def give_feedback(request: Request, runner: "Runner | None") -> list[str]:
    """Returns lines that sum it up. Nothing in the folder changes until every page is ready."""
    gradebook = None
    if request.gradebook:
        from bayesbook.batch.gradebook import read_gradebook

        gradebook = read_gradebook(request.gradebook)
    reserved = [*file_names.ALWAYS_WRITTEN, *([file_names.UPLOAD] if gradebook else [])]
    with output_folder(request.out, "feedback", reserved) as folder, progress_bar() as show:
        own_files = comment_files(request.out, request.comments)
        comments = read_comments(own_files)
        show("Reading files", 0, None)
        own_files += filter(None, [request.gradebook])
        submissions, marked = _read(request, own_files, runner)

        from bayesbook.batch import reports, summary
        from bayesbook.batch.outcomes import Triage
        from bayesbook.batch.term import Term
        from bayesbook.batch.unrun import mark_unrun

        triage = Triage(submissions)
        show("Checking notebooks", 0, triage.to_mark)
        unrun = partial(mark_unrun, processes=request.processes, marked=marked)
        for done, _ in enumerate(triage.check(runner.run if runner else unrun), 1):
            show("Checking notebooks", done, triage.to_mark)
        if runner:
            runner.close()  # The pages need its memory.
        students = {entry.student for entry in triage.entries}
        term = Term(triage.entries, gradebook.roster(students) if gradebook else None)
        reports.write_reports(folder, term, comments, gradebook, bool(runner), request.processes)
    lines = [*summary.counts(term, comments), *summary.files(request.out, folder.staged)]
    if request.gradebook and gradebook:
        lines += summary.unmatched(request.gradebook, gradebook.without_row(students))
    return lines


def _read(
    request: Request, ignored: Sequence[Path], runner: "Runner | None"
) -> tuple[list[Submission[Job]], dict[Job, Result]]:
    """Keeps a second core busy meanwhile: with the first notebook's lesson, or with marking."""
    waiting = [runner] if runner else []

    def read(file: File) -> Job:
        job = read_upload(file)
        if waiting:
            waiting.pop().expect(job)
        return job

    if runner or request.processes < 2:
        return collect(request.inputs, read, ignored), {}
    with worker_processes(1) as reader:
        reading = reader.submit(collect, request.inputs, read_upload, ignored)
        import_module("bayesbook.batch.reports")
        from bayesbook.batch.unrun import marked_early

        files = takewhile(lambda _: not reading.done(), walk(request.inputs, ignored))
        marked = marked_early(files)
        return reading.result(), marked
