"""Marks many notebooks with none of their code run, on as many cores as repay starting."""

from collections.abc import Iterator, Sequence

from bayesbook import course
from bayesbook.notebook.no_run import read_without_running
from bayesbook.notebook.saved import Job, Result
from bayesbook.processes import shared_out

NOTEBOOKS_FOR_A_PROCESS = 50
_SENT_AT_ONCE = 10


def mark_unrun(jobs: Sequence[Job], processes: int) -> Iterator[Result]:
    for exercise in {entry.id for job in jobs for entry in job.sheet.exercises}:
        course.exercise(exercise)  # Loaded once, for every process and for the reports.
    processes = min(processes, len(jobs) // NOTEBOOKS_FOR_A_PROCESS)
    return shared_out(read_without_running, jobs, processes, _SENT_AT_ONCE)
