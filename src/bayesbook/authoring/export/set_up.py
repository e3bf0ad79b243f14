"""Putting back a set-up cell that a student has broken or deleted, as batch feedback does."""

import nbformat
from nbformat import NotebookNode

from bayesbook import catalogue
from bayesbook.locations import NOTEBOOKS


def released(workbook: str) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(NOTEBOOKS / catalogue.week(workbook).file, 4)
    return notebook


def restore_set_up(submission: NotebookNode, workbook: str) -> None:
    set_up = next(cell for cell in released(workbook).cells if cell.cell_type == "code")
    if not any(c.cell_type == "code" and c.source == set_up.source for c in submission.cells):
        submission.cells.insert(0, set_up)
