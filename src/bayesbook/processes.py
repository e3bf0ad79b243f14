"""Other processes that share the command's own work. They run no student's code."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from bayesbook.errors import UserError

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_SHARES_IN_HAND = 3
"""So that a process has its next share while this one is busy."""

_inherited: Any = None


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def use_one_thread_each() -> None:
    """Before NumPy loads. Its threads would spin on the cores that our processes are given."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def keep_memory() -> None:
    """For a command that reads many large files, and keeps most of what it makes to its end."""
    gc.set_threshold(100_000)
    # Once it has freed a block this large, glibc reuses smaller ones, and does not map them anew.
    bytes(4_000_000)


@contextmanager
def worker_processes(count: int, inherited: object = None) -> Iterator[Executor]:
    """They end with the block, however it ends. On Linux they start with all that is loaded."""
    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    others = set(multiprocessing.active_children())
    gc.freeze()  # Or each process would copy all of our memory, just by looking for garbage.
    with ProcessPoolExecutor(count, context, _start_worker, (inherited,)) as workers:
        try:
            yield workers
        except BrokenExecutor:
            raise UserError(
                "A process was ended, perhaps for memory. Free some, and retry."
            ) from None
        except BaseException:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
            raise
        finally:
            gc.unfreeze()


def shared_out(
    work: Callable[[Item], Outcome], items: Sequence[Item], processes: int, at_once: int = 1
) -> Iterator[Outcome]:
    """In order. This process is one of them, since each other comes to need as much memory."""
    if processes < 2:
        yield from map(work, items)
        return
    waiting: deque[Future[list[Outcome]]] = deque()
    with worker_processes(processes - 1) as workers:
        for share in (items[at : at + at_once] for at in range(0, len(items), at_once)):
            if sum(not each.done() for each in waiting) < _SHARES_IN_HAND * (processes - 1):
                waiting.append(workers.submit(_each, work, share))
            else:
                waiting.append(Future())
                waiting[-1].set_result(_each(work, share))
            while waiting and waiting[0].done():
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()


@contextmanager
def meanwhile(work: Callable[[], Outcome], is_shared: bool) -> Iterator[Callable[[], Outcome]]:
    """Yields a way to get the work's outcome. A copy of this process starts on it at once.

    Where processes cannot be copied, sending one all that the work needs would take longer.
    """
    if not (is_shared and _can_fork()):
        yield work
        return
    with worker_processes(1, work) as worker:
        yield worker.submit(_do_inherited).result


def _can_fork() -> bool:
    return sys.platform == "linux"


def _do_inherited() -> Any:
    return _inherited()


def _each(work: Callable[[Item], Outcome], items: Sequence[Item]) -> list[Outcome]:
    return list(map(work, items))


def _start_worker(inherited: object) -> None:
    global _inherited
    _inherited = inherited
    _follow_parent()


def _follow_parent() -> None:
    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()
