"""What an exported autograder does to a notebook before otter runs it."""

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_code_cell
from otter.plugins import AbstractOtterPlugin

from bayesbook.adapters import grading
from bayesbook.render.notebooks import KERNEL


class Prepare(AbstractOtterPlugin):  # type: ignore[misc]
    def before_execution(self, submission: NotebookNode) -> NotebookNode:
        opening = grading.opening_source(self.plugin_config["workbook"], submission)
        # otter saves its results with `open`, which a student may have used as a variable.
        closing = f"{grading.CLOSING_SOURCE}\nfrom builtins import open"
        submission.cells = [new_code_cell(opening), *submission.cells, new_code_cell(closing)]
        # The student's own kernel may not exist here.
        submission.metadata.kernelspec = from_dict(KERNEL)
        return submission
