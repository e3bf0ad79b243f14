"""Which files a process may open. Only Landlock's first version is used, so any will do."""

import os
import struct
from collections.abc import Iterable

from bayesbook.batch.runner.sandbox import libc

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = PATH_BENEATH = 1

WRITE_FILE, READ_FILE, READ_DIR = 1 << 1, 1 << 2, 1 << 3
REMOVE_DIR, REMOVE_FILE, MAKE_DIR, MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
EVERY_RIGHT = (1 << 13) - 1

READ = READ_FILE | READ_DIR
WRITE = READ | WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE


def available() -> bool:
    try:
        return libc.call("syscall", CREATE_RULESET, None, 0, ASK_VERSION) >= 1
    except OSError:
        return False


def restrict(readable: Iterable[str], writable: Iterable[str]) -> None:
    """From now on, only these files and what lies in these folders can be used."""
    handled = struct.pack("=Q", EVERY_RIGHT)
    ruleset = libc.call("syscall", CREATE_RULESET, handled, len(handled), 0)
    for paths, rights in ((readable, READ), (writable, WRITE)):
        for path in paths:
            _allow(ruleset, path, rights)
    libc.call("syscall", RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _allow(ruleset: int, path: str, rights: int) -> None:
    try:
        target = os.open(path, os.O_PATH | os.O_DIRECTORY)
    except NotADirectoryError:
        target = os.open(path, os.O_PATH)
        rights &= READ_FILE | WRITE_FILE
    except FileNotFoundError:
        return
    libc.call("syscall", ADD_RULE, ruleset, PATH_BENEATH, struct.pack("=Qi", rights, target), 0)
    os.close(target)
