"""The fork server, which loads the libraries once for a whole class.

It forks a template for each lesson, and a template forks the workers. A worker reads notebooks
from its own socket, after the fork, so no other process here ever holds one.
"""

import gc
import os
import pickle
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from bayesbook.batch.runner import sandbox, scratch
from bayesbook.batch.runner.kernel import Kernel
from bayesbook.batch.runner.sandbox import libc, seccomp
from bayesbook.batch.runner.warm_up import warm_up
from bayesbook.batch.runner.worker import work

LESSON_BYTES = 1 << 18
FEW_LESSONS = 2


def main() -> None:
    control = socket.socket(fileno=os.dup(0))
    os.dup2(1, 0)
    libc.prctl(libc.PR_SET_CHILD_SUBREAPER, 1)
    # Not reaped until the end, so that no id can have passed to another process.
    for template in _serve(control, partial(_be_template, Kernel()), _load_for_a_term):
        os.kill(template, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            os.wait()
    scratch.remove(Path(sys.argv[1]))  # The coordinator cannot, if it was killed.
    os._exit(0)


def _load_for_a_term(templates: int) -> None:
    """Most lessons need these. Where there are many lessons, they are better loaded once."""
    if templates == FEW_LESSONS:
        import_module("scipy.stats")
        import_module("pandas")


def _be_template(kernel: Kernel, control: socket.socket) -> None:
    lesson, readable = pickle.loads(control.recv(LESSON_BYTES))
    kernel.prepare(lesson)
    warm_up(lesson, kernel.namespace)
    seccomp.fixed_rules()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    gc.freeze()  # A collection would touch, and so copy, every page that a worker shares.
    _serve(control, partial(_be_worker, kernel, readable))


def _be_worker(kernel: Kernel, readable: list[str], channel: socket.socket) -> None:
    # As plain files, since a confined process can make no socket calls.
    orders, replies = os.fdopen(channel.fileno(), "rb"), os.fdopen(channel.fileno(), "wb")
    work(kernel, partial(pickle.load, orders), replies, partial(sandbox.confine, readable))
    os._exit(0)


def _serve(
    control: socket.socket,
    task: Callable[[socket.socket], None],
    before: Callable[[int], object] = int,
) -> list[int]:
    """Forks a child for each socket that arrives, until `control` closes. Returns their ids.

    `before` is told how many there have been, ahead of each fork.
    """
    parent = os.getpid()
    children: list[int] = []
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        with socket.socket(fileno=descriptors[0]) as channel:
            before(len(children))
            if child := os.fork():
                children.append(child)
                continue
            try:
                control.close()
                libc.prctl(libc.PR_SET_PDEATHSIG, signal.SIGKILL)
                if os.getppid() == parent:
                    task(channel)
            except (EOFError, ConnectionError):
                pass  # The coordinator has been interrupted.
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(0)
    return children
