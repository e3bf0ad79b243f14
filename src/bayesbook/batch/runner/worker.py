"""The process that runs one notebook, or many that hold only ordinary code."""

import gc
import os
import pickle
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from bayesbook.batch.runner import protocol, randomness
from bayesbook.batch.runner.kernel import Kernel
from bayesbook.batch.runner.notebook_run import run_notebook
from bayesbook.batch.runner.protocol import Step, WorkOrder


def work(
    kernel: Kernel,
    next_order: Callable[[], WorkOrder],
    replies: IO[bytes],
    enter: Callable[[str], None],
) -> None:
    """`enter` is given the scratch folder before any cell runs."""

    def note(step: Step) -> None:
        os.write(step_log, protocol.encode_step(step))

    replies.write(b"%d\n" % os.getpid())
    replies.flush()
    order = next_order()
    scratch = str(order.scratch)
    os.chdir(scratch)
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = scratch
    sys.path.append(scratch)  # as in a kernel, where a cell can write a module and import it
    step_log = os.open(order.step_log, os.O_WRONLY | os.O_APPEND)
    enter(scratch)
    _disconnect(0, 1, 2)
    gc.enable()
    randomness.fix_for_worker()
    while True:
        replies.write(protocol.encode(run_notebook(kernel, order, note)))
        replies.flush()
        if not order.is_shared:
            return
        order = next_order()


def main() -> None:
    """Where there is no fork server, a worker loads the libraries and the lesson itself."""
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    _disconnect(0, 1)
    kernel = Kernel()
    kernel.prepare(pickle.load(orders))
    gc.freeze()
    arrived: SimpleQueue[WorkOrder] = SimpleQueue()

    def listen_until_the_coordinator_ends() -> None:
        with suppress(Exception):
            while True:
                arrived.put(pickle.load(orders))
        os._exit(0)

    listener = threading.Thread(target=listen_until_the_coordinator_ends, daemon=True)
    listener.start()
    work(kernel, arrived.get, replies, lambda scratch: None)
    # Staying alive lets the coordinator find whatever processes the notebook started.
    listener.join()


def _disconnect(*descriptors: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nowhere, descriptor)
    os.close(nowhere)
