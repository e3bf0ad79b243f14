"""What a notebook may read: Python, its libraries and this package, and nothing of anyone's."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from bayesbook.locations import AUTOGRADER, COURSE_FILE, PACKAGE, ROOT

LIBRARY_FOLDERS = ("site-packages", "dist-packages")
SYSTEM = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/share/fonts",
    "/usr/share/zoneinfo",
    "/etc/ld.so.cache",
    "/dev/urandom",
)


def readable_paths(private: Iterable[Path]) -> list[str]:
    """The allowed files and folders, with `private` ones cut out of any that hold them."""
    prefixes = {sys.prefix, sys.base_prefix}
    allowed = {
        PACKAGE,
        AUTOGRADER,
        COURSE_FILE,
        *map(Path, SYSTEM),
        *(Path(prefix, folder) for prefix in prefixes for folder in ("lib", "lib64")),
        *(path for path in map(Path, sys.path) if path.name in LIBRARY_FOLDERS),
    }
    # A checkout or a home folder is not on the list, but might lie inside something that is.
    checkout = [ROOT] if ROOT in PACKAGE.parents else []
    hidden = {path.resolve() for path in (*private, *checkout, Path.home())}
    found = (part for path in allowed for part in _without(path.resolve(), hidden))
    return sorted(set(map(str, found)))


def _without(path: Path, hidden: set[Path]) -> Iterator[Path]:
    """Landlock can only allow, so a folder with something to hide is allowed piece by piece."""
    if path in hidden:
        return
    if not any(path in each.parents for each in hidden):
        yield path
    elif path.is_dir():
        for child in path.iterdir():
            if not child.is_symlink():
                yield from _without(child, hidden)
