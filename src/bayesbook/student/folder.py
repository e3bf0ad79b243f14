"""The student's own folder of notebooks. Nothing in it is ever overwritten."""

import hashlib
import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from bayesbook import catalogue
from bayesbook.errors import UserError
from bayesbook.locations import MASTERS, NOTEBOOKS

DEFAULT_NAME = "my-workbook"
_HANDED_OUT = Path(".bayesbook", "handed-out")


def own_folder(chosen: Path | None) -> Path:
    """The folder that the student named, else one that they already have, else a new one here."""
    if chosen is None:
        here = Path.cwd()
        # A terminal is often left in the download, which is deleted after an update.
        places = (here, here / DEFAULT_NAME, *here.parents, Path.home() / DEFAULT_NAME)
        chosen = next((p for p in places if (p / _HANDED_OUT).is_dir()), here / DEFAULT_NAME)
    return chosen.expanduser().resolve()


def hand_out(folder: Path) -> Iterator[str]:
    """Add new weeks, and put a changed one beside the student's copy. Yields what was done."""
    _refuse_shared_folders(folder)
    is_new = not folder.exists()
    (folder / _HANDED_OUT).mkdir(parents=True, exist_ok=True)
    if is_new:
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    added = []
    for sheet in catalogue.weeks().values():
        clean = (NOTEBOOKS / sheet.file).read_bytes()
        # An empty file for each edition handed out, so that each is offered only once.
        receipt = folder / _HANDED_OUT / f"{sheet.name}-{_edition(clean)}"
        theirs = folder / sheet.file
        if not theirs.exists():
            write_beside(theirs, clean)
            added.append(sheet.name)
        elif not receipt.exists() and theirs.read_bytes() != clean:
            copy = write_beside(theirs, clean, "updated")
            yield f"{sheet.name} has changed. Your copy is kept; the new one is {copy.name}."
        receipt.touch()
    if added:
        yield f"Added {', '.join(added)}."


def fresh_copy(folder: Path, week: str) -> Path:
    number = re.fullmatch(r"(?:week)?\s*(\d\d?)(?:_.*)?", week.lower())
    sheet = catalogue.week(f"week{int(number[1]):02}" if number else week)
    return write_beside(folder / sheet.file, (NOTEBOOKS / sheet.file).read_bytes(), "fresh")


def write_beside(wanted: Path, data: bytes, label: str = "copy") -> Path:
    """Write to the path or, where that is taken, to a labelled one beside it."""
    path = wanted
    for number in count(1):
        try:
            with path.open("xb") as file:
                file.write(data)
            break
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}_{label}{number if number > 1 else ''}")
    return path


def _edition(notebook: bytes) -> str:
    sources = [cell["source"] for cell in json.loads(notebook)["cells"]]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:12]


def _refuse_shared_folders(folder: Path) -> None:
    holds_ours = MASTERS.is_dir() and MASTERS.is_relative_to(folder)
    holds_others = any(folder.glob(MASTERS.name)) or any(folder.glob(f"*/{MASTERS.name}"))
    if holds_ours or holds_others or MASTERS.name in folder.parts:
        raise UserError(f"JupyterLab would serve {MASTERS.name}/ from there. Name another folder.")
    if folder.is_relative_to(NOTEBOOKS):
        raise UserError("Updates replace the clean copies in that folder. Name another one.")
