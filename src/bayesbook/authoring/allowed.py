"""The allow-list: the only files that go from here to students."""

from collections.abc import Iterable
from pathlib import Path

from bayesbook.catalogue import CONTENTS_FILE, Sheet
from bayesbook.locations import AUTOGRADER, NOTEBOOKS, PACKAGE

Files = dict[str, bytes]
"""Contents, by a path with forward slashes."""

PACKAGE_SUFFIXES = {".py", ".typed", ".html", ".css", ".js", ".json", ".txt", ".md", ".qmd", ".csv"}
TREE_MARKER = ".bayesbook-public.json"


def package_files() -> Files:
    """The package's code and data, without any week's notebook or tests."""
    found = _read(sorted(PACKAGE.rglob("*")), PACKAGE)
    return {
        name: data
        for name, data in found.items()
        if Path(name).suffix in PACKAGE_SUFFIXES
        and not name.startswith(("shipped/", "."))
        and "/." not in name
    }


def week_files(sheet: Sheet) -> Files:
    """A week's notebook and otter tests, by their paths from the top of a tree."""
    return _read([NOTEBOOKS / sheet.file, *_test_paths(sheet)], NOTEBOOKS.parent)


def _test_paths(sheet: Sheet) -> list[Path]:
    names = [CONTENTS_FILE, *(f"{exercise.id}.py" for exercise in sheet.exercises)]
    return [AUTOGRADER / sheet.name / name for name in names]


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _read(paths: Iterable[Path], top: Path) -> Files:
    files = (path for path in paths if not path.is_dir() and "__pycache__" not in path.parts)
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in files}
