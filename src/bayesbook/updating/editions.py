"""What we handed out, remembered just well enough to tell our text from a student's."""

import hashlib
import json
from base64 import b32encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from bayesbook.ipynb import Notebook
from bayesbook.student.whole_files import write_whole
from bayesbook.updating.cells import Cell, is_answer, labels

FIRST_RELEASE = Path(__file__).with_name("first_release")
"""Its receipts were empty files, so its editions are kept here."""


@dataclass(frozen=True)
class Edition:
    file: str
    cells: dict[str, str]
    """Each cell's fingerprint, by its id."""
    stubs: dict[str, str]

    @classmethod
    def of(cls, file: str, cells: Sequence[Cell]) -> "Edition":
        stubs = {cell["id"]: cell["source"] for cell in cells if is_answer(cell["id"])}
        return cls(file, {cell["id"]: fingerprint(cell["source"]) for cell in cells}, stubs)

    def to_bytes(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode() + b"\n"

    def lines_added(self, cell_id: str, source: str) -> str:
        """What a cell holds that it was not handed out with."""
        ours, added = self.cells[cell_id].split(), []
        for line in source.split("\n"):
            if (mark := fingerprint(line)) in ours:
                ours.remove(mark)
            else:
                added.append(line)
        return "\n".join(added).strip("\n") if any(map(str.strip, added)) else ""

    def distance_from(self, notebook: Notebook) -> int:
        theirs = {fingerprint(cell["source"]) for cell in notebook["cells"]}
        return len(theirs ^ set(self.cells.values()))


def fingerprint(source: str) -> str:
    """A short digest of each line that is not blank."""
    lines = filter(None, map(str.rstrip, source.split("\n")))
    digests = (hashlib.sha256(line.encode(errors="replace")).digest()[:5] for line in lines)
    return " ".join(b32encode(digest).decode().lower() for digest in digests)


def edition_name(clean: Notebook) -> str:
    return _short_digest(clean["cells"])


class Receipts:
    """A file for each edition of one week that a folder has been given."""

    def __init__(self, folder: Path, week: str) -> None:
        self._folder, self._week = folder, week

    def add(self, name: str, edition: Edition) -> None:
        if not (path := self._folder / f"{self._week}-{name}").exists():
            write_whole(path, edition.to_bytes())

    def editions(self) -> list[Edition]:
        paths = [FIRST_RELEASE / f"{self._week}.json", *self._folder.glob(f"{self._week}-*")]
        return list(_read(paths))

    def recovered_from(self, notebook: Notebook) -> list[Edition]:
        """An edition that a course made with the first release, if the lesson is as it came.

        Such a receipt is named by a digest of the sources, so it can confirm a guess.
        """
        for first in _read([FIRST_RELEASE / f"{self._week}.json"]):
            cells = []
            for cell in notebook["cells"]:
                cell_id = labels(cell)[0]
                if cell_id in first.cells or cell_id.startswith(_FIRST_RELEASE_IDS):
                    cells.append(cell | {"source": first.stubs.get(cell_id, cell["source"])})
            sources = [cell["source"].splitlines(keepends=True) for cell in cells]
            if (self._folder / f"{self._week}-{_short_digest(sources)}").exists():
                return [Edition.of(first.file, cells)]
        return []


_FIRST_RELEASE_IDS = ("prose-", "lesson-", "story-", "data-", "ask-", "check-")


def _read(paths: Iterable[Path]) -> Iterator[Edition]:
    for path in paths:
        with suppress(OSError, ValueError, TypeError):
            yield Edition(**json.loads(path.read_bytes()))


def _short_digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]
