"""Stops a worker that takes too much time, memory or disk."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import psutil

from bayesbook.batch.runner import limits
from bayesbook.batch.runner.launchers import Worker
from bayesbook.batch.runner.protocol import Fault, Step, WorkOrder, decode
from bayesbook.batch.runner.scratch import overfull
from bayesbook.notebook.saved import Result

TICK_SECONDS = 0.1
_LONGEST_STEP = 200


@dataclass
class Allowance:
    """The time that one notebook has, over all the attempts to run it."""

    cell_timeout: float
    spent: float = 0.0

    @property
    def used_up(self) -> bool:
        return self.spent > limits.FULL_TIMEOUTS * self.cell_timeout + limits.SPARE_SECONDS

    def fault(self, step_seconds: float) -> Fault | None:
        if step_seconds > self.cell_timeout:
            return Fault.TIME
        hurried = self.spent - step_seconds > limits.FULL_TIMEOUTS * self.cell_timeout
        if self.used_up or (hurried and step_seconds > limits.HURRIED_SECONDS):
            return Fault.NO_TIME_LEFT
        return None


class Watchdog:
    """Watches from a thread. Killing the worker ends any wait for its next reply."""

    def __init__(
        self, worker: Worker, order: WorkOrder, allowance: Allowance, memory_at_start: int
    ) -> None:
        self.breach: tuple[Step, Fault] | None = None
        self._worker, self._order, self._allowance = worker, order, allowance
        self._read_up_to = order.step_log.stat().st_size
        self._current: tuple[Step | None, float] = (None, time.monotonic())
        self._cell: tuple[Step | None, float] = self._current
        self._memory_at_start = memory_at_start
        self._finished = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._finished.set()
        self._thread.join()

    def latest_step(self) -> Step | None:
        """A line that is no step ends the log, so that the cell which wrote it gets the blame."""
        with self._order.step_log.open("rb") as log:
            log.seek(self._read_up_to)
            while (line := log.readline(_LONGEST_STEP)).endswith(b"\n"):
                if isinstance(step := decode(line, self._order.job), Result | Fault):
                    break
                self._read_up_to += len(line)
                self._begin(step)
        return self._current[0]

    def _begin(self, step: Step) -> None:
        """A cell's time runs on through the checks that it calls."""
        if isinstance(step, str):
            self._current = (step, time.monotonic())
            return
        if step != self._cell[0]:
            self._cell = (step, time.monotonic())
        self._current = self._cell

    def _watch(self) -> None:
        last_tick = time.monotonic()
        while not self._finished.wait(TICK_SECONDS):
            step, began = self.latest_step(), self._current[1]
            now = time.monotonic()
            self._allowance.spent += now - last_tick
            last_tick = now
            if step is None:  # None of the student's code has run yet.
                continue
            if fault := self._allowance.fault(now - began) or self._excess():
                self.breach = (step, fault)
                self._worker.kill()
                return

    def _excess(self) -> Fault | None:
        process = self._worker.process
        # The worker may have just died, and not every system counts the bytes written.
        with suppress(psutil.Error, AttributeError, ValueError):
            # Twice the limit, which a confined worker's own rlimit never lets it reach.
            if process.memory_info().rss > self._memory_at_start + 2 * limits.MEMORY_BYTES:
                return Fault.MEMORY
            if process.num_threads() > limits.THREADS:
                return Fault.THREADS
            if process.io_counters().write_chars > limits.WRITTEN_BYTES:
                return Fault.DISK
        return Fault.DISK if overfull(self._order.scratch) else None
