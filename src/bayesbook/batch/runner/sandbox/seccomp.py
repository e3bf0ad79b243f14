"""Which system calls a process may make. Whatever is not listed fails."""

import ctypes
import errno
import os
import platform
import struct
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bayesbook.batch.runner.sandbox import libc
from bayesbook.batch.runner.sandbox.syscalls import ALLOWED, AUDIT_ARCHES, MACHINES

# Classic BPF, as <linux/filter.h> and <linux/seccomp.h> define it.
LOAD, AND, JUMP_IF_EQUAL, RETURN = 0x20, 0x54, 0x15, 0x06
NUMBER_AT, ARCH_AT, ARGUMENTS_AT = 0, 4, 16
KILL, ALLOW, FAIL_WITH = 0x80000000, 0x7FFF0000, 0x00050000
FILTER_MODE = 2

CLONE3, CLONE_THREAD = 435, 0x10000
MAP_SHARED = 1
ACCESS_MODE, READ_ONLY, WRITE_ONLY, READ_WRITE, TRUNCATE = 3, 0, 1, 2, 0x200
# F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL and F_DUPFD_CLOEXEC. Others can signal or lock.
PLAIN_FCNTLS = (0, 1, 2, 3, 4, 1030)
# TCGETS, FIONBIO, FIONCLEX and FIOCLEX.
PLAIN_IOCTLS = (0x5401, 0x5421, 0x5450, 0x5451)


class Test(NamedTuple):
    """Passes when one half of an argument, masked, has one of these values."""

    argument: int
    values: tuple[int, ...]
    mask: int = 0xFFFFFFFF
    high_half: bool = False


def available() -> bool:
    return platform.machine() in MACHINES and struct.calcsize("P") == 8


def restrict() -> None:
    own_process = [Test(0, (os.getpid(),))]
    program = fixed_rules() + _rule("kill", own_process) + _rule("tgkill", own_process)
    program += _step(RETURN, FAIL_WITH | errno.EPERM)
    buffer = ctypes.create_string_buffer(program)
    header = struct.pack("HP", _length(program), ctypes.addressof(buffer))
    libc.prctl(libc.PR_SET_SECCOMP, FILTER_MODE, header)


@cache
def fixed_rules() -> bytes:
    # Early Landlock lets a file that is not opened for writing be truncated all the same.
    opening = (READ_ONLY, WRITE_ONLY, READ_WRITE, WRITE_ONLY | TRUNCATE, READ_WRITE | TRUNCATE)
    narrowed = {
        "open": [Test(1, opening, ACCESS_MODE | TRUNCATE)],
        "openat": [Test(2, opening, ACCESS_MODE | TRUNCATE)],
        "clone": [Test(0, (CLONE_THREAD,), CLONE_THREAD)],
        # A shared mapping could fill the disk with writes that nobody counts.
        "mmap": [Test(3, (0,), MAP_SHARED)],
        "fcntl": [Test(1, PLAIN_FCNTLS)],
        "ioctl": [Test(1, PLAIN_IOCTLS)],
        # Its own limits can be read, and none can be set.
        "prlimit64": [Test(0, (0,)), Test(2, (0,)), Test(2, (0,), high_half=True)],
    }
    program = [
        _step(LOAD, ARCH_AT),
        _step(JUMP_IF_EQUAL, AUDIT_ARCHES[_column()], if_true=1),
        _step(RETURN, KILL),
        _step(LOAD, NUMBER_AT),
        # A filter cannot see clone3's flags. Told that there is none, the C library uses clone.
        _when(CLONE3, _step(RETURN, FAIL_WITH | errno.ENOSYS)),
    ]
    names = [name for name in ALLOWED if name not in ("kill", "tgkill")]
    return b"".join(program + [_rule(name, narrowed.get(name, ())) for name in names])


def _rule(name: str, tests: Iterable[Test]) -> bytes:
    number = ALLOWED[name][_column()]
    if number is None:
        return b""
    return _when(number, b"".join(map(_fail_unless, tests)) + _step(RETURN, ALLOW))


def _fail_unless(test: Test) -> bytes:
    steps = [
        _step(LOAD, ARGUMENTS_AT + 8 * test.argument + 4 * test.high_half),
        _step(AND, test.mask),
    ]
    for position, value in enumerate(test.values):
        steps.append(_step(JUMP_IF_EQUAL, value, if_true=len(test.values) - position))
    return b"".join(steps) + _step(RETURN, FAIL_WITH | errno.EPERM)


def _when(number: int, body: bytes) -> bytes:
    return _step(JUMP_IF_EQUAL, number, if_false=_length(body)) + body


def _step(operation: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("=HBBI", operation, if_true, if_false, value)


def _length(program: bytes) -> int:
    return len(program) // 8


def _column() -> int:
    return MACHINES.index(platform.machine())
