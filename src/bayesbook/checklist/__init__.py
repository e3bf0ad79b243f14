"""The seven-box report checker."""

import sys
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from bayesbook.checklist.session import session_info
from bayesbook.checklist.table import read_table

if TYPE_CHECKING:
    from bayesbook.checklist.review import Checklist

__all__ = ["check_report", "read_table", "session_info"]

RENDER_SECONDS = 600


def check_report(
    report: str | PathLike[str], run: bool = False, timeout: float = RENDER_SECONDS
) -> "Checklist":
    """Hold a .qmd, .Rmd or .ipynb file, or the one in a folder, against the seven boxes.

    Nothing is run unless `run` is true. Then the report's code runs unconfined, twice, for at
    most `timeout` seconds each time.
    """
    # Imported here, so that `boxes` can be used without compiling every rule.
    from bayesbook.checklist.parsing.files import find_report, read_source
    from bayesbook.checklist.review import review

    path = find_report(Path(report).expanduser())
    source = read_source(path)
    checklist = review(path.name, source)
    if not run:
        return checklist

    from bayesbook.checklist.rerun import prove

    print(f"Rendering {path.name} twice. This runs its code with no sandbox.", file=sys.stderr)
    *others, reproducible = checklist.boxes
    proved = prove(path, source, reproducible, timeout)
    return replace(checklist, boxes=(*others, proved), was_run=True)
