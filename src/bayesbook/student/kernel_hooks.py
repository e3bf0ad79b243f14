"""Tying a session to the running IPython kernel."""

from dataclasses import dataclass
from inspect import isroutine

from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult, InteractiveShell
from IPython.display import display

from bayesbook.render.cards import note
from bayesbook.student import slips
from bayesbook.student.prose_cells import mend
from bayesbook.student.session import Session
from bayesbook.student.source import is_practice_cell


def attach(session: Session, shell: InteractiveShell) -> None:
    """Running the set-up cell again must not double the hooks, or forget a failed cell."""
    for hook in shell.events.callbacks["post_run_cell"]:
        if isinstance(hook, _AfterCell):
            if hook.session.sheet == session.sheet:
                session.watcher = hook.session.watcher
            hook.session = session
            return
    shell.events.register("post_run_cell", _AfterCell(session))
    shell.events.register("pre_run_cell", _BeforeCell())
    shell.input_transformers_cleanup.append(_mend_lines)


def running_cell(shell: InteractiveShell) -> str:
    """The source of the cell that is running."""
    hooks = shell.events.callbacks["pre_run_cell"]
    return next(hook.source for hook in hooks if isinstance(hook, _BeforeCell))


@dataclass(eq=False)
class _BeforeCell:
    source: str = ""

    def __call__(self, info: ExecutionInfo) -> None:
        self.source = info.raw_cell or ""


@dataclass(eq=False)
class _AfterCell:
    session: Session

    def __call__(self, result: ExecutionResult | None) -> None:
        if result is None or result.info is None:
            return
        source = mend(result.info.raw_cell or "")
        if is_practice_cell(source):
            return
        error = result.error_before_exec or result.error_in_exec
        self.session.observe(source, error, result.info.cell_id)
        if error and (tip := slips.tip(source, error, self.session.watcher.names)):
            display(note("Tip", tip))
        elif isroutine(result.result):
            display(note("Tip", slips.BRACKETS))


def _mend_lines(lines: list[str]) -> list[str]:
    source = "".join(lines)
    return lines if is_practice_cell(source) else mend(source).splitlines(keepends=True)
