"""One week in a student's folder: adding it, or bringing its files up to date as one."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from bayesbook import __version__, catalogue
from bayesbook.catalogue import Sheet
from bayesbook.ipynb import Notebook
from bayesbook.student.folder import HANDED_OUT
from bayesbook.student.whole_files import write_beside, write_whole
from bayesbook.updating.cells import STAMPS, notebook_bytes, read_to_edit
from bayesbook.updating.editions import Edition, Receipts, edition_name
from bayesbook.updating.merge import Copy, merge
from bayesbook.updating.news import what_changed

EARLIER = Path(".bayesbook", "earlier")


class Week:
    def __init__(self, folder: Path, sheet: Sheet, clean: bytes) -> None:
        notebook = read_to_edit(clean)
        assert notebook
        self._sheet, self._clean_bytes, self._clean = sheet, clean, notebook
        self._folder, self._path = folder, folder / sheet.file
        self._name, self._edition = (
            edition_name(notebook),
            Edition.of(sheet.file, notebook["cells"]),
        )
        self._receipts = Receipts(folder / HANDED_OUT, sheet.name)
        self._receipts.add(self._name, self._edition)

    def add_if_missing(self) -> bool:
        """A file that a full disk cut short in the first release holds no work."""
        self._recover_from_a_killed_save()
        files = self._files()
        is_cut_short = files == [self._path] and self._clean_bytes[:-1].startswith(
            self._path.read_bytes()
        )
        if is_cut_short or not files:
            write_whole(self._path, self._clean_bytes)
        return is_cut_short or not files

    def update(self, is_open: Callable[[Path], bool]) -> str:
        """Returns what the student should be told, if anything."""
        saved = {path: path.read_bytes() for path in self._files()}
        if saved == {self._path: self._clean_bytes}:
            return ""
        notebooks = {path: book for path, data in saved.items() if (book := read_to_edit(data))}
        if self._path in saved.keys() - notebooks.keys() or not notebooks:
            return (
                f"{self._sheet.file} can't be read as a notebook, so it was left alone. "
                "Rename it, and you will get a clean copy the next time that you start."
            )
        if list(notebooks) == [self._path] and self._is_current(notebooks[self._path]):
            return ""
        if any(map(is_open, notebooks)):
            return (
                f"{self._sheet.name} is open, so its update is waiting. Close it, and start the "
                "workbook again."
            )
        return self._merge(notebooks, saved)

    def _recover_from_a_killed_save(self) -> None:
        """Jupyter keeps the last whole copy under this name while it writes the next."""
        spare = self._path.with_name(f".~{self._path.name}")
        is_spare_whole = spare.is_file() and read_to_edit(spare.read_bytes())
        if is_spare_whole and self._path.is_file() and not read_to_edit(self._path.read_bytes()):
            write_whole(self._path, spare.read_bytes())

    def _merge(self, notebooks: dict[Path, Notebook], saved: dict[Path, bytes]) -> str:
        copies = list(map(self._as_copy, notebooks.values()))
        merged = merge(self._clean, copies)
        metadata = merged.notebook["metadata"]
        origin = {"edition": self._name, "version": __version__}
        metadata["bayesbook"] = metadata["bayesbook"] | origin
        earlier = self._folder / EARLIER
        earlier.mkdir(exist_ok=True)
        for path in notebooks:
            if not any(kept.read_bytes() == saved[path] for kept in earlier.glob(f"{path.stem}*")):
                write_beside(earlier / path.name, saved[path], "v")
        if any(path.read_bytes() != saved[path] for path in notebooks):
            return f"{self._sheet.name} was saved just now, so it was left alone."
        write_whole(self._path, notebook_bytes(merged.notebook))
        for path in notebooks.keys() - {self._path}:
            path.unlink()
        return what_changed(self._sheet, self._edition, copies, merged)

    def _files(self) -> list[Path]:
        """Last saved first. The week may have had another title, or `_updated` copies."""
        stems = "|".join(re.escape(Path(edition.file).stem) for edition in self._editions)
        found = (
            path
            for path in self._folder.glob(f"{self._sheet.name}_*.ipynb")
            if re.fullmatch(rf"(?:{stems})(?:_updated\d*)?", path.stem)
        )
        return sorted(found, key=lambda path: (path.stat().st_mtime, path.name), reverse=True)

    @cached_property
    def _editions(self) -> list[Edition]:
        """The new one is last, so that it loses a tie and nothing new is missed."""
        return [*(e for e in self._receipts.editions() if e != self._edition), self._edition]

    def _given(self, notebook: Notebook) -> Edition:
        editions = [*self._receipts.recovered_from(notebook), *self._editions]
        return min(editions, key=lambda edition: edition.distance_from(notebook))

    def _is_current(self, notebook: Notebook) -> bool:
        match notebook["metadata"].get("bayesbook"):
            case {"edition": self._name}:
                return True
            case {"version": str(version)} if _numbers(version) > _numbers(__version__):
                return True  # an older install must not undo an update
        is_stamped_alike = _stamps_of(notebook) in ("", _stamps_of(self._clean))
        return is_stamped_alike and self._given(notebook) is self._edition

    def _as_copy(self, notebook: Notebook) -> Copy:
        return Copy(notebook, self._given(notebook), self._outdated(_stamps_of(notebook)))

    def _outdated(self, stamps: str) -> set[str]:
        if stamps == _stamps_of(self._clean):
            return set()
        from bayesbook import course

        saved = catalogue.saved_sheet(self._sheet.name, {}, stamps)
        ids = (entry.id for entry in self._sheet.exercises)
        return {name for name in ids if saved.is_outdated(name, course.problem(name).stamp)}


def _stamps_of(notebook: Notebook) -> str:
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code" and (found := STAMPS.search(cell["source"])):
            return found[0]
    match notebook["metadata"].get("bayesbook"):
        case {"stamps": str(stamps)}:
            return stamps
    return ""


def _numbers(version: str) -> list[int]:
    return list(map(int, re.findall(r"\d{1,20}", version)))
