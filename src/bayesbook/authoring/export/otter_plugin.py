"""What an exported autograder does to a notebook before otter runs it."""

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from otter.plugins import AbstractOtterPlugin

from bayesbook.authoring.export.set_up import released, restore_set_up


class Prepare(AbstractOtterPlugin):  # type: ignore[misc]
    def before_execution(self, submission: NotebookNode) -> NotebookNode:
        workbook = self.plugin_config["workbook"]
        restore_set_up(submission, workbook)
        # The student's own kernel may not exist here.
        submission.metadata.kernelspec = released(workbook).metadata.kernelspec
        # Otter saves its results with `open`, which a student may have used as a variable.
        submission.cells.append(new_code_cell("from builtins import open"))
        return submission
