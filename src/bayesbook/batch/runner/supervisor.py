"""Sees notebooks through, running one again without each cell that breaks a limit."""

import pickle
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import psutil

from bayesbook.batch.runner import limits, notes, protocol
from bayesbook.batch.runner.launchers import Launcher, Worker
from bayesbook.batch.runner.lessons import Opening
from bayesbook.batch.runner.protocol import Fault, Lesson, Step, WorkOrder
from bayesbook.batch.runner.scratch import scratch_folder
from bayesbook.batch.runner.watchdog import Allowance, Watchdog
from bayesbook.errors import UserError
from bayesbook.notebook.saved import Job, Result
from bayesbook.notebook.tries import first_tries

_PATIENCE = 2
_Breach = tuple[Step | None, Fault]


class Company(NamedTuple):
    """What the notebooks in one worker have in common."""

    lesson: Lesson
    opening: Opening = ()


class _Station(NamedTuple):
    worker: Worker
    company: Company
    scratch: Path
    step_log: Path
    memory_at_start: int


class Supervisor:
    """For one thread. It keeps one worker that has run nothing but ordinary code."""

    def __init__(self, launcher: Launcher, cell_timeout: float) -> None:
        self._launcher, self._cell_timeout = launcher, cell_timeout
        self._shared: _Station | None = None
        self._clean_up = ExitStack()
        self._refused_in_a_row = self._to_pass_over = 0

    def run(self, job: Job, company: Company, may_share: bool) -> Result:
        allowance = Allowance(self._cell_timeout)
        dropped: dict[Step, Fault] = {}
        if self._to_pass_over > 0:
            self._to_pass_over, may_share = self._to_pass_over - 1, False
        while len(dropped) <= limits.DROPPED_CELLS and not allowance.used_up:
            outcome = self._in_company(job, company, dropped, allowance) if may_share else None
            if outcome is None:
                may_share = False
                with self._station(Company(company.lesson)) as station:
                    outcome = _attempt(station, job, dropped, allowance, is_shared=False)
            if isinstance(outcome, Result):
                return replace(outcome, first_tries=first_tries(job))
            step, fault = outcome
            if step is None:
                raise UserError(
                    "The process that runs notebooks stopped before it had run anything."
                )
            if step in dropped:
                break
            dropped[step] = fault
        return notes.given_up(job, dropped)

    def dismiss(self) -> None:
        self._shared = None
        self._clean_up.close()

    def _in_company(
        self, job: Job, company: Company, dropped: dict[Step, Fault], allowance: Allowance
    ) -> Result | _Breach | None:
        """None if only a new process can tell, since earlier notebooks may be to blame."""
        if not self._shared or self._shared.company != company or _has_grown(self._shared):
            self.dismiss()
            self._shared = self._clean_up.enter_context(self._station(company))
        spent = allowance.spent
        match outcome := _attempt(self._shared, job, dropped, allowance, is_shared=True):
            case Result(faults=()):
                self._refused_in_a_row = 0
                return outcome
            case _, Fault.TIME | Fault.NO_TIME_LEFT:
                self.dismiss()
                return outcome
            case _, Fault.NOT_ORDINARY:
                # An exercise may call for unusual code, and then trying is a waste for everyone.
                self._refused_in_a_row += 1
                self._to_pass_over = self._refused_in_a_row - _PATIENCE
            case _:
                self.dismiss()
        allowance.spent = spent
        return None

    @contextmanager
    def _station(self, company: Company) -> Iterator[_Station]:
        with (
            scratch_folder(self._launcher.folder) as scratch,
            _step_log(scratch) as step_log,
            self._launcher.worker(company.lesson) as worker,
        ):
            yield _Station(worker, company, scratch, step_log, worker.process.memory_info().rss)


def _has_grown(station: _Station) -> bool:
    with suppress(psutil.Error):
        return (
            station.worker.process.memory_info().rss > station.memory_at_start + limits.KEPT_BYTES
        )
    return True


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


def _attempt(
    station: _Station, job: Job, dropped: dict[Step, Fault], allowance: Allowance, is_shared: bool
) -> Result | _Breach:
    worker, shares_opening = station.worker, bool(station.company.opening)
    order = WorkOrder(job, dropped, station.scratch, station.step_log, is_shared, shares_opening)
    with Watchdog(worker, order, allowance, station.memory_at_start) as watchdog:
        with suppress(OSError):  # A worker that has died is noticed below.
            worker.orders.write(pickle.dumps(order))
            worker.orders.flush()
        reply = protocol.decode(worker.read_reply(), job)
    if isinstance(reply, Result):
        return reply
    fault = reply if isinstance(reply, Fault) else Fault.CRASH
    return watchdog.breach or (watchdog.latest_step(), fault)
