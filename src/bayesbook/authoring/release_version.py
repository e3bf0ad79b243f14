"""The version of a public tree, which rises whenever the tree changes."""

import re
from datetime import UTC, datetime

from bayesbook import __version__
from bayesbook.authoring.allowed import Files

_FILE = "src/bayesbook/__init__.py"
_VERSION = re.compile(rb'(?<=^__version__ = ")[^"]+', re.MULTILINE)


def with_version(tree: Files, earlier: Files) -> Files:
    """It counts by the clock, so that it also rises when each release goes to a new folder."""
    previous = version_of(earlier)
    base, _, count = previous.partition(".post")
    if base == __version__ and count and _stamped(tree, previous) == earlier:
        return earlier
    now = int(datetime.now(UTC).strftime("%Y%m%d%H%M%S"))
    return _stamped(tree, f"{__version__}.post{max(now, int(count or 0) + 1)}")


def version_of(tree: Files) -> str:
    found = _VERSION.search(tree.get(_FILE, b""))
    return found[0].decode() if found else ""


def _stamped(tree: Files, version: str) -> Files:
    return tree | {_FILE: _VERSION.sub(version.encode(), tree[_FILE])}
