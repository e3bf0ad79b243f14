"""The two steps that an exported course adds to `nbgrader autograde`."""

import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_output
from nbgrader.preprocessors import Execute, NbGraderPreprocessor
from nbgrader.utils import is_solution

from bayesbook.authoring.export.set_up import released, restore_set_up
from bayesbook.errors import UserError

Resources = dict[str, Any]

_CHECK = re.compile(r"""^[^#\n]*\bgrader\.check\(\s*["'](\w+)""", re.MULTILINE)
_LOAD = """\
__import__("bayesbook.student.setup")
__import__("bayesbook.plots")
__import__("matplotlib.pyplot")
__import__("bayesbook.course").course.all_exercises();"""
_FINAL_CARD = "from bayesbook.student.grader import final_card\nfinal_card({!r}, {!r})"


class RestoreMarks(NbGraderPreprocessor):  # type: ignore[misc]
    """Finds the answer and check cells by their content, whatever became of their metadata."""

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        workbook = resources["nbgrader"]["assignment"]
        restore_set_up(nb, workbook)
        for cell in nb.cells:
            cell.metadata.pop("nbgrader", None)
        for original in released(workbook).cells:
            if is_solution(original):
                _mark_answer(nb.cells, original)
            elif "nbgrader" in original.metadata:
                _mark_check(nb.cells, original)
        # Some editors save cells without ids, and a copied cell may repeat one.
        nb.nbformat_minor = 5
        for number, cell in enumerate(nb.cells):
            cell.id = f"cell-{number}"
        return nb, resources


class ExecuteAndSettle(Execute):  # type: ignore[misc]
    """Runs the notebook, then gives each check cell the card for the answers that count."""

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        workbook = resources["nbgrader"]["assignment"]
        checks = [c for c in nb.cells if "nbgrader" in c.metadata and not is_solution(c)]
        length = len(nb.cells)
        for check in checks:
            nb.cells.append(new_code_cell(_FINAL_CARD.format(workbook, *_checked_in(check))))
        # A busy computer can take longer than a cell's time limit to load the libraries, and an
        # interrupted import fails every check. So they load first, with no limit.
        load = new_code_cell(_LOAD)
        nb.cells.insert(0, load)
        self.timeout_func = lambda cell: None if cell.id == load.id else self.timeout
        nb, resources = super().preprocess(nb, resources)
        for output in nb.cells.pop(0).outputs:
            if output.output_type == "error":
                raise UserError(
                    f"The python3 kernel cannot load Bayesbook ({output.evalue}). Install it in "
                    "the Python that `jupyter kernelspec list` shows for that kernel."
                )
        for check, final in zip(checks, nb.cells[length:], strict=True):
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
        if unmarked and assignment.search(cell.source):
            cell.metadata.nbgrader = original.metadata.nbgrader
            return


def _mark_check(cells: list[NotebookNode], original: NotebookNode) -> None:
    """nbgrader resets a check cell's text, so one that holds anything more is not used."""
    (exercise_id,) = _checked_in(original)
    places = [n for n, cell in enumerate(cells) if exercise_id in _checked_in(cell)]
    if places and cells[places[-1]].source.strip() == original.source:
        cells[places[-1]].metadata.nbgrader = original.metadata.nbgrader
    else:
        cells.insert(places[-1] + 1 if places else len(cells), deepcopy(original))


def _checked_in(cell: NotebookNode) -> list[str]:
    return _CHECK.findall(cell.source) if cell.cell_type == "code" else []
