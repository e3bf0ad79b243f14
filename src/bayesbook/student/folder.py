"""The student's own folder of notebooks. No work in it is ever lost."""

import re
import sys
from pathlib import Path

from bayesbook import catalogue
from bayesbook.errors import UserError
from bayesbook.locations import MASTERS, NOTEBOOKS
from bayesbook.student.whole_files import write_beside

DEFAULT_NAME = "my-workbook"
HANDED_OUT = Path(".bayesbook", "handed-out")


def own_folder(chosen: Path | None) -> Path:
    """The folder that the student named, else one that they already have, else a new one here."""
    if chosen is None:
        here = Path.cwd()
        # A terminal is often left in the download, which is deleted after an update.
        places = (here, here / DEFAULT_NAME, *here.parents, Path.home() / DEFAULT_NAME)
        chosen = next((p for p in places if (p / HANDED_OUT).is_dir()), here / DEFAULT_NAME)
    return chosen.expanduser().resolve()


def prepare(folder: Path) -> None:
    _refuse_shared_folders(folder)
    is_new = not folder.exists()
    (folder / HANDED_OUT).mkdir(parents=True, exist_ok=True)
    if is_new:
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")


def where_kept(folder: Path) -> str:
    if sys.platform == "emscripten":
        return (
            "Your work is kept in this browser, on this computer only. Clearing the browser's "
            "data or closing a private window erases it, so download a copy now and then."
        )
    return f"Your notebooks are in {folder}"


def fresh_copy(folder: Path, week: str) -> Path:
    number = re.fullmatch(r"(?:week)?\s*(\d\d?)(?:_.*)?", week.lower())
    sheet = catalogue.week(f"week{int(number[1]):02}" if number else week)
    return write_beside(folder / sheet.file, (NOTEBOOKS / sheet.file).read_bytes(), "fresh")


def _refuse_shared_folders(folder: Path) -> None:
    holds_ours = MASTERS.is_dir() and MASTERS.is_relative_to(folder)
    holds_others = any(folder.glob(MASTERS.name)) or any(folder.glob(f"*/{MASTERS.name}"))
    if holds_ours or holds_others or MASTERS.name in folder.parts:
        raise UserError(f"JupyterLab would serve {MASTERS.name}/ from there. Name another folder.")
    if folder.is_relative_to(NOTEBOOKS):
        raise UserError("Updates replace the clean copies in that folder. Name another one.")
