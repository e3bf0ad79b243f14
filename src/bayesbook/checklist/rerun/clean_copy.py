"""Copies a report's folder as a stranger would get it: without caches or environments."""

import os
import shutil
from fnmatch import fnmatch
from pathlib import Path

from bayesbook.errors import UserError

MOST_FILES = 10_000
MOST_BYTES = 1_000_000_000
LEFT_BEHIND = (
    *("*_cache", "_freeze", ".quarto", ".RData", "__pycache__", ".ipynb_checkpoints"),
    *(".git", ".Rproj.user", ".venv", "venv", "node_modules"),
)


def copy_folder(folder: Path, destination: Path) -> None:
    files = size = 0

    def left_behind(parent: str, names: list[str]) -> set[str]:
        nonlocal files, size
        paths = {name: Path(parent, name) for name in names}
        skipped = {name for name, path in paths.items() if _stays(path, destination)}
        files += len(names)
        size += sum(paths[name].lstat().st_size for name in paths.keys() - skipped)
        if files > MOST_FILES or size > MOST_BYTES:
            raise UserError(
                f"{folder} is too large to copy: the limit is {MOST_FILES:,} files or "
                f"{MOST_BYTES // 10**9} GB. Put the report and its data in a folder of their own."
            )
        return skipped

    shutil.copytree(folder, destination, symlinks=True, ignore=left_behind)
    # The copy must take the render's files, even when the original is read-only.
    for parent, _, _ in os.walk(destination):
        Path(parent).chmod(0o700)


def _stays(path: Path, destination: Path) -> bool:
    ordinary = path.is_file() or path.is_dir()
    cached = any(fnmatch(path.name, pattern) for pattern in LEFT_BEHIND)
    return cached or not ordinary or path == destination.parent
