"""Marks many notebooks with none of their code run, on as many cores as repay starting."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from bayesbook import course
from bayesbook.batch.intake import File
from bayesbook.batch.notebook_file import read_upload
from bayesbook.errors import UserError
from bayesbook.notebook.no_run import read_without_running
from bayesbook.notebook.saved import Job, Result
from bayesbook.processes import shared_out

NOTEBOOKS_FOR_A_PROCESS = 50
_SENT_AT_ONCE = 4

Marked = dict[Job, Result]


def marked_early(files: Iterable[File]) -> Marked:
    """For the wait while a class is unpacked. Later processes inherit what this loads."""
    marked: Marked = {}
    with suppress(UserError):  # Unpacking the class meets each fault too, and reports it.
        for file in files:
            with suppress(UserError):
                job = read_upload(file)
                marked[job] = read_without_running(job)
    return marked


def mark_unrun(jobs: Sequence[Job], processes: int, marked: Marked) -> Iterator[Result]:
    """Empties `marked`, whose copies of the notebooks would otherwise stay in memory."""
    known = [marked.get(job) for job in jobs]
    marked.clear()
    left = [job for job, result in zip(jobs, known, strict=True) if result is None]
    for exercise in {entry.id for job in left for entry in job.sheet.exercises}:
        course.exercise(exercise)  # Loaded once, for every process and for the reports.
    processes = min(processes, len(left) // NOTEBOOKS_FOR_A_PROCESS)
    results = shared_out(read_without_running, left, processes, _SENT_AT_ONCE)
    for result in known:
        yield result or next(results)
    yield from results  # Nothing is left, but this lets its processes end.
