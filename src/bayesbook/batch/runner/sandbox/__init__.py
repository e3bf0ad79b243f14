"""Confines a process on Linux, with no privileges or namespaces. See docs/sandbox.md."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterable
from pathlib import Path

from bayesbook.batch.runner import limits
from bayesbook.batch.runner.sandbox import landlock, libc, seccomp

CAPABILITY_VERSION = 0x20080522
CAP_DAC_READ_SEARCH = 1 << 2


def available() -> bool:
    return sys.platform == "linux" and seccomp.available() and landlock.available()


def confine(readable: Iterable[str], scratch: str) -> None:
    """Confines this process for good. It must have one thread."""
    _set_limits()
    libc.prctl(libc.PR_SET_NO_NEW_PRIVS, 1)
    landlock.restrict(readable, writable=[scratch, os.devnull])
    _drop_capabilities()
    seccomp.restrict()


def _set_limits() -> None:
    import resource

    pages_in_use = int(Path("/proc/self/statm").read_bytes().split()[0])
    for kind, wanted in (
        (resource.RLIMIT_AS, pages_in_use * resource.getpagesize() + limits.MEMORY_BYTES),
        (resource.RLIMIT_FSIZE, limits.DISK_BYTES),
        (resource.RLIMIT_NOFILE, limits.OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        _, ceiling = resource.getrlimit(kind)
        limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (limit, limit))


def _drop_capabilities() -> None:
    """Root keeps only the power to read allowed files that another user owns."""
    header = ctypes.create_string_buffer(struct.pack("=Ii", CAPABILITY_VERSION, 0))
    sets = ctypes.create_string_buffer(struct.calcsize("=6I"))
    libc.call("capget", header, sets)
    kept = struct.unpack_from("=I", sets)[0] & CAP_DAC_READ_SEARCH
    libc.call("capset", header, struct.pack("=6I", kept, kept, 0, 0, 0, 0))
