"""What an exported autograder does to a notebook before otter runs it, and to its results."""

from nbconvert.preprocessors import ExecutePreprocessor
from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_code_cell
from otter.plugins import AbstractOtterPlugin
from otter.test_files import GradingResults

from bayesbook.adapters.grading import CLOSING_SOURCE, REMARKS, REMARKS_SOURCE, opening_source
from bayesbook.render.notebooks import KERNEL

_CELL_SECONDS = 30
_OUR_CELL_SECONDS = 180  # ours load the libraries, and mark the whole notebook


class Prepare(AbstractOtterPlugin):  # type: ignore[misc]
    def before_execution(self, submission: NotebookNode) -> NotebookNode:
        _limit_time(submission, _CELL_SECONDS)
        opening = opening_source(self.plugin_config["workbook"], submission)
        # otter saves its results with `open`, which a student may have used as a variable.
        closing = f"from builtins import open\n{CLOSING_SOURCE}\n{REMARKS_SOURCE}"
        submission.cells = [new_code_cell(opening), *submission.cells, new_code_cell(closing)]
        # The student's own kernel may not exist here.
        submission.metadata.kernelspec = from_dict(KERNEL)
        return submission

    def after_grading(self, results: GradingResults) -> None:
        cells = results.notebook.cells
        shown = (output.get("data", {}) for cell in cells for output in cell.get("outputs", ()))
        remarks = {name: text for data in shown for name, text in data.get(REMARKS, {}).items()}
        for result in (
            each for test in results.results.values() for each in test.test_case_results
        ):
            if remark := remarks.get(result.test_case.name):
                if result.passed:
                    result.test_case.success_message = remark
                else:
                    result.message = remark


def _limit_time(submission: NotebookNode, seconds: int) -> None:
    """otter has no setting for this. A cell that overruns is interrupted, and the rest run."""
    for cell in submission.cells:
        cell.metadata["seconds_allowed"] = seconds

    def limit(_: object, cell: NotebookNode) -> int:
        return int(cell.metadata.get("seconds_allowed", _OUR_CELL_SECONDS))

    for name, value in {"timeout_func": limit, "interrupt_on_timeout": True}.items():
        setattr(ExecutePreprocessor, name, value)
