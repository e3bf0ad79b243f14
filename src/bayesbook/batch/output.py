"""A folder of reports that is replaced as a whole, beside whatever else its owner keeps there."""

import hashlib
import json
import os
import re
import shutil
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType

from bayesbook.errors import UserError

_MANIFEST = ".bayesbook-{command}.json"
_UNSAFE_IN_A_NAME = re.compile(r"[^\w@ .()-]|^[ .-]|^(?:con|prn|aux|nul|com\d|lpt\d)\b", re.I)
_LONGEST_PAGE_NAME = 50
_LOCK, _STAGING = ".bayesbook-lock", ".bayesbook-staging"
_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class OutputFolder:
    """Collects files out of sight until `output_folder` moves them into place."""

    def __init__(self, staging: Path) -> None:
        self.staged: dict[str, Path] = {}
        self.kept: set[str] = set()
        self._staging = staging

    def write(self, name: str, text: str) -> None:
        self.write_pieces(name, [text])

    def write_pieces(self, name: str, pieces: Iterable[str]) -> None:
        # Students' text can hold half of a surrogate pair, which UTF-8 cannot.
        with self.place_for(name).open("w", encoding="utf-8", errors="replace", newline="") as file:
            file.writelines(pieces)

    def keep(self, name: str, text: str) -> None:
        """Writes a file that is the owner's: being off the list, no later run removes it."""
        self.write(name, text)
        self.kept.add(name)

    def place_for(self, name: str) -> Path:
        return self.staged.setdefault(name, self._staging / str(len(self.staged)))


@contextmanager
def output_folder(root: Path, command: str, reserve: Iterable[str] = ()) -> Iterator[OutputFolder]:
    """If the block ends well, its files take the place of those that `command` last wrote here.

    Otherwise nothing changes. The names in `reserve` are checked at once, before any slow work.
    """
    if root.exists() and not root.is_dir():
        raise UserError(f"{root} is a file. Give --out a folder.")
    manifest = root / _MANIFEST.format(command=command)
    with tidy_endings(), _sole_use_of(root) as staging:
        earlier = _listed_in(manifest)
        _refuse_to_overwrite(root, set(reserve) - earlier)
        folder = OutputFolder(staging)
        yield folder
        _refuse_to_overwrite(root, folder.staged.keys() - folder.kept - earlier)
        with _handling([signal.SIGINT, *_ENDINGS], signal.SIG_IGN):
            _move_into_place(folder, earlier, manifest, staging / "manifest")


@contextmanager
def tidy_endings() -> Iterator[None]:
    """Being told to end, or losing the terminal, cleans up as Ctrl-C does."""
    heeded = [number for number in _ENDINGS if signal.getsignal(number) is not signal.SIG_IGN]
    with _handling(heeded, lambda number, _: sys.exit(128 + number)):
        yield


@contextmanager
def _sole_use_of(root: Path) -> Iterator[Path]:
    """Yields an empty folder inside `root`. The system frees the lock of a run that is killed."""
    from filelock import FileLock, Timeout  # Students' commands load this module, but not this.

    is_new = not root.exists()
    root.mkdir(parents=True, exist_ok=True)
    if not os.access(root, os.W_OK):
        raise UserError(f"You may not write in {root}. Give --out another folder.")
    try:
        held = FileLock(root / _LOCK).acquire(blocking=False)
    except Timeout:
        raise UserError(
            f"Another run is writing in {root}. Wait for it, or give --out another folder."
        ) from None
    try:
        with held:
            shutil.rmtree(root / _STAGING, ignore_errors=True)
            try:
                (root / _STAGING).mkdir()
                yield root / _STAGING
            finally:
                shutil.rmtree(root / _STAGING, ignore_errors=True)
                with suppress(OSError):  # Windows keeps an open file, and filelock removes it.
                    (root / _LOCK).unlink()
    finally:
        if is_new:
            with suppress(OSError):  # It stays if it holds anything.
                root.rmdir()


def written_in(folder: Path) -> set[Path]:
    """The reports that any command has left in a folder."""
    manifests = list(folder.glob(_MANIFEST.format(command="*")))
    listed = (folder / name for path in manifests for name in _listed_in(path))
    return {*manifests, *listed, folder / _LOCK}


def page_names(students: Iterable[str]) -> dict[str, str]:
    """A path under `students/` for each, distinct even where file names ignore case."""
    safe = {s: _UNSAFE_IN_A_NAME.sub("_", s)[:_LONGEST_PAGE_NAME] for s in students}
    uses = Counter(name.casefold() for name in safe.values())
    for student, name in safe.items():
        if name != student or not name or uses[name.casefold()] > 1:
            digest = hashlib.sha256(student.encode("utf-8", "surrogatepass")).hexdigest()
            safe[student] = f"{name}~{digest[:10]}"
    return {student: f"students/{name}.html" for student, name in safe.items()}


def _listed_in(manifest: Path) -> set[str]:
    """A manifest that is damaged, or points outside its folder, gives no right to delete."""
    root = manifest.parent.resolve()
    try:
        names = json.loads(manifest.read_text(encoding="utf-8"))
        return {name for name in names if root in (root / name).resolve().parents}
    except (OSError, ValueError, TypeError):
        return set()


def _refuse_to_overwrite(root: Path, names: Iterable[str]) -> None:
    for path in sorted(root / name for name in names):
        folder_is_unusable = path.parent != root and (
            path.parent.is_symlink() or path.parent.is_file()
        )
        if folder_is_unusable or os.path.lexists(path):
            raise UserError(
                f"{path.parent if folder_is_unusable else path} is in the way, and this command "
                "did not write it. Move it, or give --out another folder."
            )


def _move_into_place(folder: OutputFolder, earlier: set[str], manifest: Path, draft: Path) -> None:
    def record(names: Iterable[str]) -> None:
        draft.write_text(json.dumps(sorted(names), indent=0), encoding="utf-8")
        draft.replace(manifest)

    root, listed = manifest.parent, folder.staged.keys() - folder.kept
    # Both sets are listed first, so that the next run can tidy up after a kill.
    record(earlier | listed)
    # Even those to be replaced: ext4 would wait for each file to reach the disk.
    for name in earlier - folder.kept:
        with suppress(FileNotFoundError):
            (root / name).unlink()
    for inner in {name.rpartition("/")[0] for name in folder.staged}:
        (root / inner).mkdir(parents=True, exist_ok=True)
    for name, path in folder.staged.items():
        path.replace(root / name)
    record(listed)


@contextmanager
def _handling(
    signals: Iterable[int], handler: signal.Handlers | Callable[[int, FrameType | None], object]
) -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    before = {number: signal.signal(number, handler) for number in signals if is_main}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)
