"""A rerun inside otter's or nbgrader's kernel, which is sent each cell's source and no more."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.utils.capture import capture_output

from bayesbook import catalogue
from bayesbook.adapters.start import best_grader
from bayesbook.errors import UserError
from bayesbook.marking.verdict import Status
from bayesbook.notebook.card import Card
from bayesbook.notebook.grader import log_faults
from bayesbook.notebook.marker import Marker
from bayesbook.notebook.recognition import recognise
from bayesbook.notebook.rerun import Rerun
from bayesbook.notebook.running import run_cell
from bayesbook.notebook.saved import Cell
from bayesbook.notebook.session import CellOutcome, Place, Session
from bayesbook.notebook.workbook import Workbook
from bayesbook.render.pages import is_ours, plain
from bayesbook.student.record import Record

_NAME = "_grading"
CLOSING_SOURCE = f"{_NAME}.finish()"
REMARKS_SOURCE = f"{_NAME}.show_remarks()"
REMARKS = "application/vnd.bayesbook.remarks+json"
_ADDED_LATER = "This exercise was added after your copy was made. `bayesbook lab` updates it."


def opening_source(workbook: str, submission: Mapping[str, Any]) -> str:
    """A first cell that tells the kernel what the whole notebook holds."""
    cells = [Cell.of(cell)._replace(record="") for cell in submission["cells"]]
    sheet = catalogue.week(workbook)
    with suppress(UserError):
        recognised = recognise(cells, submission.get("metadata"))
        sheet = recognised if recognised.name == workbook else sheet
    saved = json.dumps([workbook, sheet.stamps, cells])
    return f"from {__name__} import Grading as {_NAME}\n{_NAME} = {_NAME}({saved!r})"


def card_source(exercise_id: str) -> str:
    return f"{_NAME}.card({exercise_id!r})"


class Grading:
    def __init__(self, saved: str) -> None:
        name, stamps, cells = json.loads(saved)
        shell = get_ipython()
        assert shell
        session = Session(Marker(catalogue.saved_sheet(name, {}, stamps)), shell.user_ns)
        self._shell, self._workbook = shell, Workbook(session, shell, None, best_grader())
        self._workbook.begin_rerun()
        self._rerun = Rerun(session, [Cell(*cell) for cell in cells])
        self._ahead = self._rerun.code_cells[::-1]
        self._running: int | None = None
        assert self._workbook.hooks
        self._workbook.hooks.place_of, self._workbook.hooks.on_end = self._place_of, self._after

    def finish(self) -> None:
        self._rerun.finish()
        log_faults(self._workbook.session, Record.nearest(Path()))

    def show_remarks(self) -> None:
        """What a pass or a failure alone would not say, by part."""
        session = self._workbook.session
        sheet = session.marker.sheet
        remarks: dict[str, str] = {}
        for entry in catalogue.week(sheet.name).exercises:
            if entry not in sheet.exercises:
                remarks |= {part.name: plain(_ADDED_LATER) for part in entry.parts}
                continue
            for name, verdict in session.final(entry.id).parts.items():
                if verdict.status is Status.FOLLOWS:
                    remarks[name] = plain(verdict.message, is_ours(verdict))
        self._shell.display_pub.publish({REMARKS: remarks})

    def card(self, exercise_id: str) -> Card:
        """The card for the answers that count, once the whole notebook has run."""
        return self._workbook.grader.card(self._workbook.session.final(exercise_id))

    def _place_of(self, source: str) -> Place:
        cells = self._rerun.cells
        same = (at for at in reversed(self._ahead) if cells[at].source.strip() == source.strip())
        self._running = next(same, None)
        if self._running is None:
            return Place()
        self._rerun.before(self._running)
        return self._rerun.place(self._running)

    def _after(self, outcome: CellOutcome) -> None:
        if (index := self._running) is not None:
            del self._ahead[self._ahead.index(index) :]
            self._rerun.after(index, outcome, self._run_again)

    def _run_again(self, index: int) -> CellOutcome:
        source, place = self._rerun.cells[index].source, self._rerun.place(index)
        with capture_output():
            return run_cell(self._workbook.session, source, place, self._shell.transform_cell)
