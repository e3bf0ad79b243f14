"""Every file in some folders and zips, within limits. No name in a zip ever becomes a path."""

import os
import tempfile
import unicodedata
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bayesbook.batch.intake.lms_names import Names, Origin, lookalikes, origin_of
from bayesbook.batch.output import written_in
from bayesbook.errors import UserError

MB = 1_000_000
MAX_FILE_BYTES = 64 * MB
MAX_ZIP_DEPTH = 4
CLASS_LIMITS = (50_000, 10_000 * MB)
STUDENT_ZIP_LIMITS = (2_000, 500 * MB)
ZIP_KEPT_IN_MEMORY = 8 * MB

_CLUTTER = {"__MACOSX", "__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini"}
_ZIPS_IN_DISGUISE = (".docx", ".xlsx", ".pptx", ".odt", ".ods", ".pages", ".numbers", ".npz")
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OverflowError)
_ON_DISK = 1
"""The depth of a file that is in no zip."""
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class Unreadable(UserError):
    """A file that cannot be opened or understood."""


class TooLarge(UserError):
    """A file past one of the limits."""


@dataclass(frozen=True)
class File:
    """A file on disk or in a zip. It can be read only until the walk moves on."""

    path: Names
    """Starts at the input's own name."""
    label: str
    """Its path from the folder that the inputs share."""
    size: int
    open: Callable[[], IO[bytes]]
    origin: Origin | None = None
    """Whose it is, where an LMS has named it or something that holds it."""
    modified: datetime = datetime.min

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def download(self) -> str:
        """The label of the folder or zip that holds it beside other students' work."""
        own_names = len(self.path) - self.origin.depth if self.origin else 1
        return "/".join(self.label.split("/")[:-own_names])

    def head(self, size: int = 1024) -> bytes:
        """The first bytes, whatever the file's size. Raises Unreadable or TooLarge."""
        with _faults_explained(), self.open() as stream:
            return stream.read(size)

    def read(self) -> bytes:
        """The whole file. Raises Unreadable or TooLarge."""
        if self.size > MAX_FILE_BYTES:
            raise TooLarge(f"The file is larger than the limit of {MAX_FILE_BYTES // MB} MB.")
        return self.head(self.size + 1)


class _Allowance:
    """How much more may be unpacked."""

    def __init__(self, files: int, size: int) -> None:
        self._files, self._size = files, size
        self._limit = f"{files:,} files or {size // MB:,} MB"

    def spend(self, files: int, size: int) -> None:
        if files > self._files or size > self._size:
            raise TooLarge(f"It holds more than the limit of {self._limit}.")
        self._files -= files
        self._size -= size


def walk(inputs: Sequence[Path], ignored: Sequence[Path] = ()) -> Iterator[File]:
    """Files in a fixed order. A fault in an input itself raises; one inside it waits for `read`."""
    paths = _distinct(inputs)
    shared = Path(os.path.commonpath(paths)) if len({p.anchor for p in paths}) == 1 else None
    allowance = _Allowance(*CLASS_LIMITS)
    doubted = lookalikes([(p.name,) for p in paths], {(p.name,) for p in paths if p.is_dir()})
    for path in paths:
        label = path.relative_to(shared).as_posix() if shared else path.as_posix()
        label = "" if path == shared else label
        root = File((path.name,), label, path.stat().st_size, partial(_open_on_disk, path))
        origin = origin_of([path.name, *([""] if path.is_dir() else [])], doubted)
        try:
            if path.is_dir():
                # Listed in full first, so that a folder past the limit is refused at once.
                files = list(_in_folder(path, root, allowance, ignored))
                inside = _each_opened_up(files, root, allowance, _ON_DISK)
            elif _is_zip(root) and not (origin and len(paths) > 1):
                inside = _in_zip(path, root, allowance, _ON_DISK)
            else:
                file = replace(root, label=label or path.name, origin=origin)
                inside = _opened_up(file, allowance, _ON_DISK)
            for file in inside:
                # An input is one student's only if nothing in it has an owner of its own.
                yield file if file.origin else replace(file, origin=origin)
        except (Unreadable, TooLarge) as error:
            raise UserError(f"Cannot take {path.name}. {error}") from error


def _distinct(inputs: Sequence[Path]) -> list[Path]:
    for path in inputs:
        if not (path.is_file() or path.is_dir()):
            raise UserError(f"There is no file or folder called {path}.")
    paths = set(map(_absolute, inputs))
    return sorted(path for path in paths if paths.isdisjoint(path.parents))


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


def _in_folder(
    top: Path, root: File, allowance: _Allowance, ignored: Sequence[Path]
) -> Iterator[File]:
    waiting, not_submitted = [top], set(map(_absolute, ignored))
    while waiting:
        path = waiting.pop()
        names = path.relative_to(top).parts
        try:
            if path in not_submitted or _is_clutter(names, is_folder=path.is_dir()):
                continue
            if names and path.is_symlink():
                raise Unreadable("It is a link, and links are not followed.")
            with _faults_explained():
                if path.is_dir():
                    not_submitted |= written_in(path)
                    children = sorted(path.iterdir(), reverse=True)
                    allowance.spend(len(children), 0)
                    waiting += children
                elif path.is_file():
                    status = path.stat()
                    modified = datetime.fromtimestamp(max(status.st_mtime, 0))
                    opener = partial(_open_on_disk, path)
                    yield _below(root, names, status.st_size, opener, modified)
        except (Unreadable, PermissionError) as error:
            if not names:
                raise
            yield _below(root, names, 0, partial(_refuse, error))


def _each_opened_up(
    files: Sequence[File], outer: File, allowance: _Allowance, depth: int
) -> Iterator[File]:
    """All that a folder or zip holds, each with its owner."""
    doubted = {outer.path[:end] for end in range(1, len(outer.path) + 1)}
    if not outer.origin:
        doubted |= lookalikes(file.path for file in files)
    for file in files:
        origin = outer.origin or origin_of(file.path, doubted)
        is_own_zip = bool(origin and not outer.origin)
        yield from _opened_up(replace(file, origin=origin), allowance, depth, is_own_zip)


def _opened_up(
    file: File, allowance: _Allowance, depth: int, is_own_zip: bool = True
) -> Iterator[File]:
    """The file itself or, if it is a zip, what it holds."""
    try:
        if not _is_zip(file):
            yield file
            return
        if depth > MAX_ZIP_DEPTH:
            raise TooLarge(f"Zips are nested more than the limit of {MAX_ZIP_DEPTH} deep.")
        if is_own_zip:
            allowance = _Allowance(*STUDENT_ZIP_LIMITS)
        with _faults_explained():
            seekable = file.open() if depth == _ON_DISK else _copy_of(file)
        with seekable as stream:
            yield from _in_zip(stream, file, allowance, depth)
    except (Unreadable, TooLarge) as error:
        yield replace(file, open=partial(_refuse, error))


@contextmanager
def _copy_of(file: File) -> Iterator[IO[bytes]]:
    """A zip is read by seeking, which is slow inside another zip."""
    copy = tempfile.SpooledTemporaryFile(ZIP_KEPT_IN_MEMORY)  # noqa: SIM115
    try:
        try:
            for piece in _pieces(file):
                copy.write(piece)
            copy.flush()
        except OSError as error:  # This is our trouble, and must not be blamed on a student.
            raise UserError(
                f"Cannot unpack a zip in the temporary folder: {error.strerror}. Free some "
                "space, or set TMPDIR to a folder that has it."
            ) from error
        yield copy
    finally:
        with suppress(OSError):  # Closing tries once more to write what did not fit.
            copy.close()


def _pieces(file: File) -> Iterator[bytes]:
    with _faults_explained(), file.open() as stream:
        yield from iter(partial(stream.read, MB), b"")


def _in_zip(
    source: Path | IO[bytes], outer: File, allowance: _Allowance, depth: int
) -> Iterator[File]:
    with _faults_explained():
        archive = ZipFile(source)
    with archive:
        members = [
            (names, info)
            for info in archive.infolist()
            if (names := _member_path(info)) and not _is_clutter(names, is_folder=False)
        ]
        if not members:
            raise Unreadable("The zip holds no files.")
        # A member that is too large to read costs nothing, unless it is a zip to be opened.
        unpacked = (
            info.file_size
            for names, info in members
            if info.file_size <= MAX_FILE_BYTES or names[-1].lower().endswith(".zip")
        )
        allowance.spend(len(members), sum(unpacked))
        files = [
            _below(outer, names, i.file_size, partial(_open_member, archive, i), _modified(i))
            for names, i in sorted(members, key=lambda member: member[0])
        ]
        yield from _each_opened_up(files, outer, allowance, depth + 1)


def _modified(info: ZipInfo) -> datetime:
    try:
        return datetime(*info.date_time)
    except ValueError:
        return datetime.min


def _member_path(info: ZipInfo) -> tuple[str, ...]:
    """Empty for a folder."""
    name = info.filename.replace("\\", "/")
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 names without saying so.
            name = name.encode("cp437").decode("utf-8")
    return () if name.endswith("/") else tuple(p for p in name.split("/") if p not in ("", "."))


def _open_on_disk(path: Path) -> IO[bytes]:
    return path.open("rb")


def _open_member(archive: ZipFile, info: ZipInfo) -> IO[bytes]:
    if info.flag_bits & _ENCRYPTED:
        raise Unreadable("The zip is locked with a password.")
    # Python unpacks the other methods with no bound on memory.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable("The zip is compressed in an unusual way. Zip it again with the defaults.")
    return archive.open(info)


def _below(
    outer: File,
    names: Sequence[str],
    size: int,
    opener: Callable[[], IO[bytes]],
    modified: datetime = datetime.min,
) -> File:
    names = [unicodedata.normalize("NFC", name) for name in names]
    label = "/".join(filter(None, [outer.label, *names]))
    return File((*outer.path, *names), label, size, opener, modified=modified)


def _is_zip(file: File) -> bool:
    name = file.name.lower()
    if name.endswith(_ZIPS_IN_DISGUISE) or not (
        name.endswith(".zip") or file.size <= MAX_FILE_BYTES
    ):
        return False
    return file.head(4) in (b"PK\x03\x04", b"PK\x05\x06")


def _is_clutter(names: Sequence[str], is_folder: bool) -> bool:
    folders = names if is_folder else names[:-1]
    return any(name in _CLUTTER or name.startswith("._") for name in names) or any(
        name.startswith(".") and name != ".." for name in folders
    )


def _refuse(error: Exception) -> IO[bytes]:
    raise error


@contextmanager
def _faults_explained() -> Iterator[None]:
    try:
        yield
    except _ZIP_FAULTS as error:
        raise Unreadable("The zip is damaged or cut off.") from error
    except OSError as error:
        raise Unreadable(f"It cannot be opened: {error.strerror}.") from error
