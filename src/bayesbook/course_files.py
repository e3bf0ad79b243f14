"""The tables and pictures that ship with the course, found by name from any folder."""

import base64
import filecmp
import io
import os
import pickle
import re
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from bayesbook import locations
from bayesbook.decoding import decoded
from bayesbook.errors import UserError

if TYPE_CHECKING:
    import pandas as pd

PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
SUFFIXES = (".csv", *PICTURE_TYPES)
SOURCE = "bayesbook_file"
"""In a loaded table's `attrs`: the name of its file."""

TOTALS = ("total", "totals", "sum")
"""What a spreadsheet's row of totals starts with."""

_LARGEST_FILE = 20_000_000
_GAPS = ["", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"]
"""pandas would add "None", which is a label, as for a group with no treatment."""
_DECIMAL_POINT = re.compile(r"(?:\b0|\d{4})\.\d|\d\.(?!\d{3}\b)\d")
"""A point that cannot stand between thousands."""
_PICTURE_LINK = re.compile(
    r"""(?P<code>(?P<ticks>`+).+?(?P=ticks))
    | (?P<before> !\[[^\]]*\]\(\s* | <img\s[^>]*?\bsrc=["'] )
      (?!https?:|data:) <?(?P<name> (?:[^()<>"'\n]|\(\w*\))+? \.\w+ )>? (?=\s*[)"'])""",
    re.VERBOSE | re.DOTALL,
)


def load(name: str) -> Any:
    """One of the course's files: a CSV as a pandas table, or a picture, ready to show."""
    path, own = find(name), Path(str(name)).expanduser()
    if len(own.parts) > 1 and own.is_file() and not filecmp.cmp(own, path, shallow=False):
        raise UserError(
            f"`load` gives only the course's files, and {name} is not the course's {path.name}. "
            "Read a table of your own with pandas.read_csv."
        )
    if path.suffix.lower() == ".csv":
        return pickle.loads(_pickled_table(path, path.read_bytes()))
    from IPython.display import SVG, Image

    show: Any = SVG if path.suffix.lower() == ".svg" else Image
    return show(filename=str(path))


def shipped_files() -> list[Path]:
    """Those in `course/data/`, and those beside the exercises."""
    found = (path for folder in ("data", "exercises") for path in _files_in(folder))
    return sorted(path for path in found if not path.name.startswith("."))


def find(name: str) -> Path:
    """Folders and capitals are ignored, so that a name means the same on every system."""
    wanted, files = PureWindowsPath(str(name)).name.lower(), shipped_files()
    found = [path for path in files if path.name.lower() == wanted]
    if len(found) > 1:
        raise UserError(f"The course has two files called {wanted}. Rename one.")
    if not found:
        near = get_close_matches(wanted, names := {p.name.lower(): p.name for p in files}, 1)
        guess = f' Did you mean "{names[near[0]]}"?' if near else ""
        raise UserError(
            f'The course has no table or picture called "{name}".{guess} Its CSV files and '
            "pictures are kept in src/bayesbook/course/data/."
        )
    return _within_limit(found[0])


def with_pictures(markdown: str, beside: Path | None = None) -> str:
    """Each picture goes into the text itself, so that it shows wherever a notebook is moved."""

    def embedded(link: re.Match[str]) -> str:
        if link["code"]:
            return link[0]
        name = unquote(link["name"])
        is_beside = beside is not None and (beside / name).is_file()
        path = _within_limit(beside / name) if beside and is_beside else find(name)
        if path.suffix.lower() not in PICTURE_TYPES:
            raise UserError(f"{name} is not a picture. Use one of {', '.join(PICTURE_TYPES)}.")
        data = base64.b64encode(path.read_bytes()).decode()
        return f"{link['before']}data:{PICTURE_TYPES[path.suffix.lower()]};base64,{data}"

    return _PICTURE_LINK.sub(embedded, markdown)


def _files_in(folder: str) -> list[Path]:
    listed = os.walk(locations.COURSE / folder)
    return [Path(at, n) for at, _, names in listed for n in names if n.lower().endswith(SUFFIXES)]


def _within_limit(path: Path) -> Path:
    if path.stat().st_size > _LARGEST_FILE:
        raise UserError(f"{path.name} is over {_LARGEST_FILE // 10**6} MB. Ship a smaller one.")
    return path


@lru_cache(maxsize=16)
def _pickled_table(path: Path, data: bytes) -> bytes:
    """So that each use gets a table of its own. Even a deep copy shares its columns' names."""
    return pickle.dumps(_read_table(path, data))


def _read_table(path: Path, data: bytes) -> "pd.DataFrame":
    import pandas as pd

    try:
        if (text := decoded(data)) is None:
            raise UserError("it is not text")
        text = re.sub(r"\Asep=.\n", "", re.sub(r"\r\n?", "\n", text.lstrip()))
        separator = max(",;\t", key=text.partition("\n")[0].count)
        text = re.sub(rf"(?m)^{separator}+$| +(?={separator}|$)", "", text)
        text = re.sub(rf'(?i)\n"?(?:{"|".join(TOTALS)})"?{separator}.*\s*\Z', "", text)
        # Where a spreadsheet separates with semicolons, 2,5 is two and a half and 1.200 is 1200.
        has_points = _DECIMAL_POINT.search(text) and not re.search(r"\d,\d", text)
        table = pd.read_csv(
            io.StringIO(text),
            sep=separator,
            decimal="," if separator == ";" and not has_points else ".",
            skipinitialspace=True,
            na_values=_GAPS,
            keep_default_na=False,
        )
        if not isinstance(table.index, pd.RangeIndex):
            raise UserError("its rows have more cells than its first line has names")
    except ValueError as error:
        raise UserError(
            f"{path.name} cannot be read as a table: {str(error).strip()}. Save it as CSV UTF-8."
        ) from None
    # A spreadsheet also saves the empty columns that were once in use.
    unnamed = [str(name) for name in table if str(name).startswith("Unnamed")]
    table = table.drop(columns=[name for name in unnamed if table[name].isna().all()])
    if any(name in table for name in unnamed if name != "Unnamed: 0"):  # R's row names come first
        raise UserError(f"{path.name} must name every column in its first line.")
    table = table.rename(columns=str.strip)
    table.attrs[SOURCE] = path.name
    return table
