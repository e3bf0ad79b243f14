"""The two ways to get a fresh worker: forked and confined, or started from nothing."""

import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Protocol

import psutil

from bayesbook.batch.runner import limits
from bayesbook.batch.runner.protocol import Lesson
from bayesbook.batch.runner.sandbox.paths import readable_paths
from bayesbook.errors import UserError
from bayesbook.locations import PACKAGE

SETTINGS = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}
FAILED_TO_START = "The process that runs notebooks could not start."
GRACE_SECONDS = 0.5


@dataclass(frozen=True)
class Worker:
    """A process that has run a lesson and is waiting for an order."""

    process: psutil.Process
    orders: IO[bytes]
    replies: IO[bytes]
    kill: Callable[[], None]

    def read_reply(self) -> bytes:
        """Empty once the worker has gone."""
        with suppress(OSError):
            return self.replies.readline(limits.REPLY_BYTES)
        return b""


class Launcher(Protocol):
    folder: Path
    """Where the scratch folders go."""

    def prepare(self, lesson: Lesson) -> None:
        """Begins whatever this lesson's workers will share, without waiting for it."""

    def release(self, lesson: Lesson) -> None:
        """Frees what `prepare` made, and ends any of its workers."""

    def worker(self, lesson: Lesson) -> AbstractContextManager[Worker]:
        """A worker that is dead once the context is left."""

    def close(self) -> None:
        """Kills every worker, and refuses to make more. Other threads may be using them."""


class Forking:
    """Talks to server.py. Only sockets and lessons pass through it, never a student's notebook."""

    def __init__(self, folder: Path, private: Iterable[Path]) -> None:
        self.folder = folder
        self._readable = readable_paths([*private, folder])
        self._templates: dict[Lesson, socket.socket] = {}
        self._lock = threading.Lock()
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._server = subprocess.Popen(
                [*_command("server"), str(folder)],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                cwd=folder,
                env=_clean_environment(folder),
                start_new_session=True,
            )

    def prepare(self, lesson: Lesson) -> None:
        with self._lock:
            self._template(lesson)

    def release(self, lesson: Lesson) -> None:
        with self._lock:
            if template := self._templates.pop(lesson, None):
                template.close()

    @contextmanager
    def worker(self, lesson: Lesson) -> Iterator[Worker]:
        with ExitStack() as stack:
            with self._lock:
                channel = stack.enter_context(_fork(self._template(lesson), socket.SOCK_STREAM))
            stream = stack.enter_context(channel.makefile("rb"))
            orders = channel.makefile("wb")
            stack.callback(_close, orders)
            process = _introduction(stream)
            stack.callback(_kill, process)
            yield Worker(process, orders, stream, lambda: _kill(process))

    def close(self) -> None:
        with self._lock:
            for control in (self._control, *self._templates.values()):
                control.close()
        try:
            self._server.wait(GRACE_SECONDS)
        except subprocess.TimeoutExpired:  # It is still loading the libraries.
            _kill_family(self._server)

    def _template(self, lesson: Lesson) -> socket.socket:
        if lesson not in self._templates:
            self._templates[lesson] = _fork(self._control, socket.SOCK_SEQPACKET)
            self._templates[lesson].sendall(pickle.dumps((lesson, self._readable)))
        return self._templates[lesson]


class Spawning:
    """Starts a new Python for every worker. This needs nothing that Windows or macOS lacks."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._running: set[subprocess.Popen[bytes]] = set()
        self._closed = False
        self._lock = threading.Lock()

    def prepare(self, lesson: Lesson) -> None:
        pass

    def release(self, lesson: Lesson) -> None:
        pass

    @contextmanager
    def worker(self, lesson: Lesson) -> Iterator[Worker]:
        child = self._start()
        assert child.stdin and child.stdout
        try:
            child.stdin.write(pickle.dumps(lesson))
            child.stdin.flush()
            process = _introduction(child.stdout)
            yield Worker(process, child.stdin, child.stdout, lambda: _kill_family(child))
        finally:
            _kill_family(child)
            _close(child.stdin)
            child.stdout.close()
            with self._lock:
                self._running.remove(child)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for child in self._running:
                _kill_family(child)

    def _start(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise UserError(FAILED_TO_START)
            child = subprocess.Popen(
                _command("worker"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=self.folder,
                env={**os.environ, **_own_environment(self.folder)},
                start_new_session=True,
            )
            self._running.add(child)
            return child


def _command(module: str) -> list[str]:
    # Imports make little garbage, and looking for it would take a tenth of their time.
    program = f"import gc; gc.disable(); from {__package__}.{module} import main; main()"
    return [sys.executable, "-P", "-c", program]


def _own_environment(folder: Path) -> dict[str, str]:
    # The same libraries as ours, but nothing that merely lies in the current folder.
    libraries = [path for path in sys.path if path and Path(path) != Path.cwd()]
    return {
        **SETTINGS,
        "PYTHONPATH": os.pathsep.join([*libraries, str(PACKAGE.parent)]),
        "IPYTHONDIR": str(folder),
    }


def _clean_environment(folder: Path) -> dict[str, str]:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return {
        **_own_environment(folder),
        "HOME": str(folder),
        "PATH": os.defpath,
        # New memory is wiped, so that no array can show what an earlier notebook left there.
        "GLIBC_TUNABLES": "glibc.malloc.perturb=255:glibc.malloc.tcache_count=0",
        "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", ""),
        # Without its list of fonts, matplotlib takes seconds to make another.
        "MPLCONFIGDIR": str(cache / "matplotlib"),
    }


def _fork(control: socket.socket, kind: socket.SocketKind) -> socket.socket:
    """Has the process behind `control` fork, and returns a socket to its child."""
    ours, theirs = socket.socketpair(type=kind)
    with theirs:
        try:
            socket.send_fds(control, [b"f"], [theirs.fileno()])
        except OSError as error:
            ours.close()
            raise UserError(FAILED_TO_START) from error
    return ours


def _introduction(replies: IO[bytes]) -> psutil.Process:
    """A worker's first line is its process id, sent before it has seen any student's code."""
    try:
        return psutil.Process(int(replies.readline()))
    except (OSError, ValueError, psutil.Error) as error:
        raise UserError(FAILED_TO_START) from error


def _close(orders: IO[bytes]) -> None:
    with suppress(OSError):  # Closing sends what is left, and nobody may be there to take it.
        orders.close()


def _kill(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        process.kill()


def _kill_family(child: subprocess.Popen[bytes]) -> None:
    if child.returncode is None:
        with suppress(psutil.Error):
            for descendant in psutil.Process(child.pid).children(recursive=True):
                _kill(descendant)
        if sys.platform != "win32":
            with suppress(OSError):  # This also reaches those whose parent has died.
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        child.wait()
