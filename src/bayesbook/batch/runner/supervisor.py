"""Sees one notebook through, running it again without each cell that breaks a limit."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from bayesbook.batch.runner import limits, notes, protocol
from bayesbook.batch.runner.launchers import Launcher, Worker
from bayesbook.batch.runner.lessons import lesson_for
from bayesbook.batch.runner.protocol import Fault, Step, WorkOrder
from bayesbook.batch.runner.scratch import scratch_folder
from bayesbook.batch.runner.watchdog import Allowance, Watchdog
from bayesbook.errors import UserError
from bayesbook.notebook.saved import Job, Result
from bayesbook.notebook.tries import first_tries


def supervise(job: Job, launcher: Launcher, cell_timeout: float) -> Result:
    lesson = lesson_for(job)
    allowance = Allowance(cell_timeout)
    dropped: dict[Step, Fault] = {}
    while len(dropped) <= limits.DROPPED_CELLS and not allowance.used_up:
        with (
            scratch_folder(launcher.folder) as scratch,
            _step_log(scratch) as step_log,
            launcher.worker(lesson) as worker,
        ):
            outcome = _attempt(worker, WorkOrder(job, dropped, scratch, step_log), allowance)
        if isinstance(outcome, Result):
            return replace(outcome, first_tries=first_tries(job))
        step, fault = outcome
        if step in dropped:
            break
        dropped[step] = fault
    return notes.given_up(job, dropped)


@contextmanager
def _step_log(scratch: Path) -> Iterator[Path]:
    """Beside the scratch folder, where no notebook can open it."""
    path = scratch.with_suffix(".steps")
    path.touch()
    try:
        yield path
    finally:
        with suppress(OSError):
            path.unlink()


def _attempt(worker: Worker, order: WorkOrder, allowance: Allowance) -> Result | tuple[Step, Fault]:
    with Watchdog(worker, order, allowance) as watchdog:
        with suppress(OSError):  # A worker that has died is noticed below.
            worker.orders.write(pickle.dumps(order))
            worker.orders.flush()
        reply = protocol.decode(worker.read_reply(), order.job)
    if isinstance(reply, Result):
        return reply
    if (step := watchdog.latest_step()) is None:
        raise UserError("The process that runs notebooks stopped before it had run anything.")
    return watchdog.breach or (step, reply if isinstance(reply, Fault) else Fault.CRASH)
