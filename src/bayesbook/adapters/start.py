"""What a notebook's set-up cell calls."""

import os
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

from IPython.core.getipython import get_ipython

from bayesbook import catalogue
from bayesbook.adapters import lite_kernel
from bayesbook.adapters.otter_import import import_otter
from bayesbook.notebook.grader import Grader
from bayesbook.notebook.marker import Marker
from bayesbook.notebook.session import Session
from bayesbook.notebook.workbook import Tools, Workbook
from bayesbook.student.record import Record


def start(name: str, seeds: Mapping[str, int] | None = None, stamps: str = "") -> Tools:
    """Give a notebook its `grader`, `hint` and `practice`. A review sheet passes its `seeds`."""
    shell = get_ipython()
    if sys.platform == "emscripten" and hasattr(shell, "kernel"):
        lite_kernel.fit(shell)
    workbook = Workbook.open_in(shell)
    if workbook and workbook.is_rerun:
        return workbook.tools
    sheet = catalogue.saved_sheet(name, seeds or {}, stamps)
    # Running the set-up cell again must not forget a failed cell.
    if not workbook or workbook.session.marker.sheet != sheet:
        session = Session(Marker(sheet), shell.user_ns if shell else sys._getframe(1).f_globals)
        grader_type = best_grader()
        record = None if being_graded() else Record.nearest(Path())
        workbook = Workbook(session, shell, record, grader_type)
    return workbook.tools


def best_grader() -> type[Grader]:
    """otter's, where that is installed. Colab and the browser do without it."""
    if not find_spec("otter"):
        return Grader
    import_otter()
    from bayesbook.adapters.otter_grader import OtterGrader

    return OtterGrader


def under_nbgrader() -> bool:
    return bool(os.environ.get("NBGRADER_EXECUTION"))


def being_graded() -> bool:
    """Whether otter or nbgrader is running the notebook, and not its student."""
    otter = sys.modules.get("otter")
    return under_nbgrader() or bool(otter and otter.Notebook._grading_mode)
