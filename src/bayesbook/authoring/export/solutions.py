"""Worked notebooks, for staff to release through the LMS."""

import ast
from collections.abc import Iterable, Sequence
from pathlib import Path

from bayesbook import course
from bayesbook.authoring.allowed import TREE_MARKER
from bayesbook.authoring.generate import cells_of
from bayesbook.authoring.masters import Master
from bayesbook.errors import UserError
from bayesbook.locations import AUTOGRADER, NOTEBOOKS, PACKAGE
from bayesbook.notebook.reader.names import names_in
from bayesbook.render import notebooks

_NOTICE = (
    "**Worked solutions.** Run every cell to see the results, and compare them with your own "
    "attempt. Please do not pass this notebook on."
)


def export_solutions(folder: Path, masters: Iterable[Master]) -> list[Path]:
    _refuse_public_place(folder.resolve())
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for master in masters:
        path = folder / f"{master.path.stem}_solutions.ipynb"
        text = notebooks.notebook_text(master.name, worked_cells(master), master.problems)
        path.write_bytes(text.encode())
        written.append(path)
    return written


def worked_cells(master: Master) -> list[notebooks.Cell]:
    """The public notebook's cells, with each stub replaced by its share of the solution."""
    working: dict[str, str] = {}
    for exercise_id, solution in master.solutions.items():
        working |= _by_part(solution, [part.name for part in course.exercise(exercise_id).parts])
    title, *rest = (
        cell | {"source": working.get(cell["id"], cell["source"])} for cell in cells_of(master)
    )
    return [title, notebooks.markdown_cell("worked", _NOTICE), *rest]


def _by_part(solution: str, names: Sequence[str]) -> dict[str, str]:
    """Each part takes the lines up to the last one that sets it, so their order never changes."""
    lines, statements = solution.split("\n"), ast.parse(solution).body
    shares, start = {}, 0
    for name in names:
        ends = [each.end_lineno or 0 for each in statements if name in names_in(each).touches]
        end = len(lines) if name == names[-1] else max([start, *ends])
        shares[name] = "\n".join(lines[start:end]).strip() or f"{name}  # worked out above"
        start = end
    return shares


def _refuse_public_place(folder: Path) -> None:
    for place in (folder, *folder.parents):
        if (place / TREE_MARKER).exists() or place in (NOTEBOOKS, AUTOGRADER, PACKAGE.parent):
            raise UserError(
                f"What is in {place} goes to students, so solutions cannot be written there. "
                "Name a private folder."
            )
