"""The folders that notebooks write in. Their contents can be of any depth and permission."""

import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bayesbook.batch.runner import limits


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix="bayesbook-", dir=parent))
    try:
        yield folder
    finally:
        remove(folder)


def overfull(folder: Path) -> bool:
    """Whether a folder is past the disk limits, or has been made impossible to measure."""
    entries = size = 0
    waiting = [str(folder)]
    while waiting:
        try:
            with os.scandir(waiting.pop()) as listing:
                for entry in listing:
                    entries += 1
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
                    else:
                        size += entry.stat(follow_symlinks=False).st_size
                    if entries > limits.DISK_ENTRIES or size >= limits.DISK_BYTES:
                        return True
        except FileNotFoundError:
            continue
        except OSError:
            return True
    return False


def remove(top: Path) -> None:
    """Unlike `shutil.rmtree`, this moves each folder up first, so that depth is no obstacle."""
    with suppress(OSError):
        waiting = [top]
        while waiting:
            folder = waiting.pop()
            for entry in list(folder.iterdir()):
                if entry.is_symlink() or not entry.is_dir():
                    entry.unlink()
                else:
                    entry.chmod(stat.S_IRWXU)
                    waiting.append(entry.rename(top / os.urandom(8).hex()))
            if folder != top:
                folder.rmdir()
        top.rmdir()
