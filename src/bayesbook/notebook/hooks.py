"""Tying a session to an IPython shell, so that every cell goes through the one reader."""

from collections.abc import Callable
from typing import Any

from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult, InteractiveShell

from bayesbook.notebook.reader import Reading, is_practice_cell
from bayesbook.notebook.session import CellOutcome, CellRun, Place, Session


class Hooks:
    """`place_of` finds a cell by its source, and `on_end` hears how it went."""

    def __init__(self, shell: InteractiveShell, session: Session) -> None:
        self.shell, self.session = shell, session
        self.place_of: Callable[[str], Place] = self._place_in_front_end
        self.on_end: Callable[[CellOutcome], None] = lambda outcome: None
        self.running_source = ""
        self._read: tuple[Reading, Place] | None = None
        self._running: list[CellRun] = []
        shell.input_transformers_cleanup.insert(0, self._translate)
        shell.events.register("pre_run_cell", self._begin)
        shell.events.register("post_run_cell", self._end)

    def _translate(self, lines: list[str]) -> list[str]:
        source = "".join(lines)
        # A magic such as %time hands its own code back to the shell.
        place = Place() if self._running else self.place_of(source)
        self._read = self.session.read(source, place), place
        return self._read[0].python.splitlines(keepends=True) or lines

    def _begin(self, info: ExecutionInfo) -> None:
        self.running_source = info.raw_cell or ""
        if self._read:
            (reading, place), self._read = self._read, None
            if place.cell is None:
                place = Place(getattr(info, "cell_id", None))
            self._running.append(self.session.begin(reading, place))

    def _end(self, result: ExecutionResult | None) -> None:
        # An interrupt can leave no result, and an empty cell never began.
        if not self._running or (
            result and result.info and not (result.info.raw_cell or "").strip()
        ):
            return
        run = self._running.pop()
        error = (
            (result.error_before_exec or result.error_in_exec) if result else KeyboardInterrupt()
        )
        outcome = CellOutcome(run.reading, result.result if result else None, error)
        self.session.end(run, outcome.error, outcome.value)
        if not self._running and not is_practice_cell(run.reading.source):
            self.on_end(outcome)

    def _place_in_front_end(self, source: str) -> Place:
        """JupyterLab and VS Code send a cell's id, and the deleted ones, with the request."""
        request: dict[str, Any] = getattr(self.shell, "get_parent", dict)() or {}
        about = request.get("metadata") or {}
        self.session.forget(about.get("deletedCells") or ())
        cell = about.get("cellId")
        return Place(cell, cell if cell in self.session.marker.names else None)
