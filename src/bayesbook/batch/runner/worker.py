"""The process that runs one notebook."""

import gc
import os
import pickle
import sys
import tempfile
import threading
from collections.abc import Callable
from typing import IO

from bayesbook.batch.runner import protocol
from bayesbook.batch.runner.kernel import Kernel
from bayesbook.batch.runner.notebook_run import NotebookRun
from bayesbook.batch.runner.protocol import WorkOrder


def work(
    kernel: Kernel, orders: IO[bytes], replies: IO[bytes], enter: Callable[[str], None]
) -> None:
    """Carries out one work order. `enter` is given the scratch folder before any cell runs."""

    replies.write(b"%d\n" % os.getpid())
    replies.flush()
    order: WorkOrder = pickle.load(orders)
    scratch = str(order.scratch)
    os.chdir(scratch)
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = scratch
    sys.path.append(scratch)  # as in a kernel, where a cell can write a module and import it
    step_log = os.open(order.step_log, os.O_WRONLY | os.O_APPEND)
    enter(scratch)
    _disconnect(0, 1, 2)
    gc.enable()
    run = NotebookRun(kernel, order, lambda step: os.write(step_log, protocol.encode_step(step)))
    replies.write(protocol.encode(run.finish()))
    replies.flush()


def main() -> None:
    """Where there is no fork server, a worker loads the libraries and the lesson itself."""
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    _disconnect(0, 1)
    kernel = Kernel()
    kernel.prepare(pickle.load(orders))

    def exit_with_coordinator() -> None:
        orders.read()
        os._exit(0)

    watcher = threading.Thread(target=exit_with_coordinator, daemon=True)
    work(kernel, orders, replies, lambda scratch: watcher.start())
    # Staying alive lets the coordinator find whatever processes the notebook started.
    watcher.join()


def _disconnect(*descriptors: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nowhere, descriptor)
    os.close(nowhere)
