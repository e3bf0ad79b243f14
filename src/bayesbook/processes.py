"""Other processes that share the command's own work. They run no student's code."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager

from bayesbook.errors import UserError


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def use_one_thread_each() -> None:
    """Before NumPy loads. Its threads would spin on the cores that our processes are given."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@contextmanager
def worker_processes(count: int) -> Iterator[Executor]:
    """They end with the block, however it ends. On Linux they start with all that is loaded."""
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    gc.freeze()  # Or each process would copy all of our memory, just by looking for garbage.
    with ProcessPoolExecutor(count, context, _follow_parent) as workers:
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


def _follow_parent() -> None:
    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()
