"""A saved notebook as plain data, and the few things that an update asks of a cell."""

import json
import re
from collections.abc import Iterable
from typing import Any

from bayesbook.ipynb import Notebook, read_notebook

Cell = dict[str, Any]

STAMPS = re.compile(r"""(?<=\bstamps=["'])[\w-]*""")


def read_to_edit(data: bytes) -> Notebook | None:
    """With each cell's source as one string, or None if this is no notebook."""
    try:
        notebook = read_notebook(data, exact=True)
        notebook["metadata"] = dict(notebook.get("metadata") or {})
        for cell in notebook["cells"]:
            cell["source"] = "".join(cell["source"])
            cell["metadata"] = dict(cell.get("metadata") or {})
            cell["cell_type"] = str(cell["cell_type"])
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    return notebook


def notebook_bytes(notebook: Notebook) -> bytes:
    """Laid out as Jupyter saves it."""
    cells = [cell | {"source": cell["source"].splitlines(True)} for cell in notebook["cells"]]
    text = json.dumps(notebook | {"cells": cells}, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")


def labels(cell: Cell) -> list[str]:
    """Where a cell's id may survive: Colab moves it to the metadata, and some editors drop it."""
    marks = cell["metadata"].get("nbgrader")
    found = (
        cell.get("id"),
        cell["metadata"].get("id"),
        isinstance(marks, dict) and marks.get("grade_id"),
    )
    return [label if isinstance(label, str) else "" for label in found]


def is_answer(cell_id: str) -> bool:
    """An answer's cell is named after its variable. Our other cells have hyphens, or one word."""
    return "_" in cell_id and "-" not in cell_id


def is_passage(cell_id: str) -> bool:
    """A lesson's cells are numbered by position, so their ids shift between editions."""
    return cell_id.startswith(("prose-", "lesson-"))


def exercise_of(name: str, exercises: Iterable[str]) -> str:
    """Which of them a variable or a cell belongs to, as in `tally_weight` or `check-tally`."""
    name = name.rpartition("-")[2]
    return max((e for e in exercises if f"{name}_".startswith(f"{e}_")), key=len, default="")


def names_set(cell: Cell, parts: Iterable[str]) -> set[str]:
    """As a check would read the cell, so `name: 5` and `name <- 5` count."""
    # Here, since the reader loads NumPy, and most starts have nothing to update.
    from bayesbook.notebook.reader.answers import answer_line
    from bayesbook.notebook.reader.statements import statements_of

    if cell["cell_type"] != "code" or "_" not in cell["source"]:
        return set()
    kinds = {part: "words" if part.endswith("_words") else "" for part in parts}
    names: set[str] = set()
    for statement in statements_of(cell["source"], kinds):
        line = answer_line(statement, kinds)
        names |= {line.name} if line else statement.names.sets
    return names


def note(source: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def fenced(source: str) -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", source)))
    return f"{fence}python\n{source}\n{fence}"
