"""The two steps that an exported course adds to `nbgrader autograde`."""

import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_output
from nbgrader.preprocessors import Execute, NbGraderPreprocessor
from nbgrader.utils import is_solution

from bayesbook import catalogue
from bayesbook.adapters import grading
from bayesbook.errors import UserError
from bayesbook.locations import NOTEBOOKS

Resources = dict[str, Any]

_CHECK = re.compile(r"""^[^#\n]*\bgrader\.check\(\s*["'](\w+)""", re.MULTILINE)
_ADDED = "added_for_grading"
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_LOAD = """\
__import__("bayesbook.plots")
__import__("matplotlib.pyplot")
__import__("scipy.stats")"""


class RestoreMarks(NbGraderPreprocessor):  # type: ignore[misc]
    """Finds the answer and check cells by their content, whatever became of their metadata."""

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        workbook = resources["nbgrader"]["assignment"]
        for cell in nb.cells:
            cell.metadata.pop("nbgrader", None)
        for original in nbformat.read(NOTEBOOKS / catalogue.week(workbook).file, 4).cells:
            if is_solution(original):
                _mark_answer(nb.cells, original)
            elif "nbgrader" in original.metadata:
                _mark_check(nb.cells, original)
        # Some editors save cells without ids, and a copied cell may repeat one.
        nb.nbformat_minor = 5
        taken: set[str] = set()
        for number, cell in enumerate(nb.cells):
            if not _ID.fullmatch(str(cell.get("id", ""))) or cell.id in taken:
                cell.id = f"cell-{number}-{len(nb.cells)}"
            taken.add(cell.id)
        return nb, resources


class ExecuteAndSettle(Execute):  # type: ignore[misc]
    """Runs the notebook, then gives each check cell the card for the answers that count."""

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        workbook = resources["nbgrader"]["assignment"]
        checks = [c for c in nb.cells if "nbgrader" in c.metadata and not is_solution(c)]
        cards = [grading.card_source(*_checked_in(check)) for check in checks]
        # A check that we added must not change which value counts.
        added = {cell.id: cell.source for cell in checks if cell.metadata.pop(_ADDED, False)}
        for cell in nb.cells:
            cell.source = "" if cell.id in added else cell.source
        load = new_code_cell(f"{_LOAD}\n{grading.opening_source(workbook, nb)}")
        length = len(nb.cells)
        nb.cells.append(new_code_cell(grading.CLOSING_SOURCE))
        nb.cells += map(new_code_cell, cards)
        # A busy computer can take longer than a cell's time limit to load the libraries, and an
        # interrupted import fails every check. So they load first, with no limit.
        nb.cells.insert(0, load)
        self.timeout_func = lambda cell: None if cell.id == load.id else self.timeout
        nb, resources = super().preprocess(nb, resources)
        for output in nb.cells.pop(0).outputs:
            if output.output_type == "error":
                raise UserError(
                    f"The python3 kernel cannot load Bayesbook ({output.evalue}). Install it in "
                    "the Python that `jupyter kernelspec list` shows for that kernel."
                )
        for check, final in zip(checks, nb.cells[length + 1 :], strict=True):
            check.source = added.get(check.id, check.source)
            results = [o for o in final.outputs if o.output_type in ("execute_result", "error")]
            # To nbgrader, a check with no output has passed.
            check.outputs = results or [
                new_output("error", ename="NotChecked", evalue="", traceback=["No result came."])
            ]
        del nb.cells[length:]
        return nb, resources


def _mark_answer(cells: Sequence[NotebookNode], original: NotebookNode) -> None:
    assignment = re.compile(rf"^(?:def )?{original.id}\b", re.MULTILINE)
    for cell in reversed(cells):
        unmarked = cell.cell_type == "code" and "nbgrader" not in cell.metadata
        if unmarked and (cell.get("id") == original.id or assignment.search(cell.source)):
            cell.metadata.nbgrader = original.metadata.nbgrader
            return


def _mark_check(cells: list[NotebookNode], original: NotebookNode) -> None:
    """nbgrader resets a check cell's text, so one that holds anything more is not used."""
    (exercise_id,) = _checked_in(original)
    places = [n for n, cell in enumerate(cells) if exercise_id in _checked_in(cell)]
    if places and cells[places[-1]].source.strip() == original.source:
        cells[places[-1]].metadata.nbgrader = original.metadata.nbgrader
    else:
        added = deepcopy(original)
        added.metadata[_ADDED] = True
        cells.insert(places[-1] + 1 if places else len(cells), added)


def _checked_in(cell: NotebookNode) -> list[str]:
    return _CHECK.findall(cell.source) if cell.cell_type == "code" else []
