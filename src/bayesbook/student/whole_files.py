"""Writing files so that a full disk or a kill never leaves half of one."""

import os
import secrets
import shutil
import sys
from itertools import count
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """The path holds what it did before until all the new data is on disk."""
    path = path.resolve()
    # JupyterLite fixes a file's type by the name that it is first saved under.
    suffix = path.suffix if sys.platform == "emscripten" else ".part"
    draft = path.with_name(f".{secrets.token_hex(4)}{suffix}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def write_beside(wanted: Path, data: bytes, label: str = "copy") -> Path:
    """Write to the path or, where that is taken, to a labelled one beside it."""
    path, numbers = wanted, count(1)
    while path.exists():
        number = next(numbers)
        path = wanted.with_stem(f"{wanted.stem}_{label}{number if number > 1 else ''}")
    write_whole(path, data)
    return path
