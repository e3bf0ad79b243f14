"""Opens an .ipynb file as plain data, without the cost of loading and running nbformat."""

import json
from typing import Any

Notebook = dict[str, Any]


class NoCells(ValueError):
    """JSON, but not a notebook's."""


def read_notebook(saved: bytes | str, *, exact: bool = False) -> Notebook:
    """A notebook with a list of cells, which may hold anything. Otherwise, a ValueError.

    A stray byte is forgiven, unless the reading must be `exact` because it will be written back.
    """
    if isinstance(saved, bytes) and not exact:
        saved = saved.decode(json.detect_encoding(saved), "replace")
    try:
        notebook = json.loads(saved, strict=exact)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise NoCells("it holds no cells")
    return notebook
