"""Reads a saved notebook, keeping its cells' source, their cards' records and no other output."""

import re

from bayesbook.batch.intake import File, TooLarge, Unreadable
from bayesbook.errors import UserError
from bayesbook.ipynb import NoCells, Notebook, read_notebook
from bayesbook.notebook.recognition import recognise
from bayesbook.notebook.saved import Cell, Job

MAX_CELLS = 5_000
MAX_CODE_CHARACTERS = 1_000_000
MAX_JSON_VALUES = 4_000_000
_BEFORE_THE_BRACE = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
_SAVE_AGAIN = "Save it again in JupyterLab and hand in the .ipynb file."
_OTHER_KINDS = {
    re.compile(start, re.I | re.S): kind
    for start, kind in {
        rb"%PDF": "a PDF",
        rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|head|body|meta|!--)": "a web page",
        rb"\x1f\x8b|BZh\d|\xfd7zXZ|.{257}ustar": "a .tar or .tar.gz archive",
        rb"7z\xbc\xaf": "a .7z archive",
        rb"Rar!\x1a": "a .rar archive",
        rb"\x89PNG|\xff\xd8\xff": "a picture",
        rb"version https://git-lfs": "git's pointer to a file",
    }.items()
}
_CONFLICT_MARK = re.compile(rb"^<{7} ", re.M)


class NotNotebook(UserError):
    """Another kind of file, such as a PDF."""


def read_upload(file: File) -> Job:
    """Like `read_job`, for any file at all. Content decides; the name only chooses the error."""
    claims_to_be_one = file.name.lower().endswith((".ipynb", ".ipynb.json", ".ipynb.txt", ".zip"))
    if claims_to_be_one:
        return read_job(file.read())
    head = file.head()
    data = file.read() if head.lstrip(_BEFORE_THE_BRACE).startswith(b"{") else b""
    if b'"cell_type"' not in data.replace(b"\0", b""):
        raise NotNotebook(
            f"{_other_kind(head) or 'This is not a notebook.'} Hand in the .ipynb file."
        )
    return read_job(data)


def read_job(data: bytes) -> Job:
    """Raises Unreadable, TooLarge or NotWorkbook, each a UserError."""
    notebook = _parse(data)
    if len(notebook["cells"]) > MAX_CELLS:
        raise TooLarge(f"The notebook has more than the limit of {MAX_CELLS:,} cells.")
    cells = tuple(Cell.of(saved) for saved in notebook["cells"] if isinstance(saved, dict))
    if sum(len(cell.source) for cell in cells if cell.kind == "code") > MAX_CODE_CHARACTERS:
        raise TooLarge(f"Its code is longer than the limit of {MAX_CODE_CHARACTERS:,} characters.")
    return Job(recognise(cells, notebook.get("metadata")), cells)


def _parse(data: bytes) -> Notebook:
    if not data or data.isspace():
        raise Unreadable(f"The file is empty. {_SAVE_AGAIN}")
    # Each value costs far more memory than its few bytes of text.
    if len(data) > MAX_JSON_VALUES and sum(map(data.count, b",[{")) > MAX_JSON_VALUES:
        raise TooLarge("The notebook holds millions of lines. Clear its outputs and save it again.")
    try:
        return read_notebook(data)
    except NoCells:
        raise Unreadable(f"The file holds no notebook cells. {_SAVE_AGAIN}") from None
    except ValueError:
        raise Unreadable(_why_not_json(data)) from None


def _why_not_json(data: bytes) -> str:
    if other_kind := _other_kind(data[:1024]):
        return f"{other_kind} Renaming a file does not change its kind. {_SAVE_AGAIN}"
    if _CONFLICT_MARK.search(data):
        return (
            "The file holds git's conflict marks (`<<<<<<<`), so it cannot be opened. Finish the "
            "merge, check that the notebook opens, and hand it in again."
        )
    return f"The file is cut off, damaged or not a notebook. {_SAVE_AGAIN}"


def _other_kind(head: bytes) -> str:
    kinds = (kind for start, kind in _OTHER_KINDS.items() if start.match(head))
    return next((f"This is {kind}, not a notebook." for kind in kinds), "")
