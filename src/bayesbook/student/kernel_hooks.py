"""Tying a session to the running IPython kernel."""

from dataclasses import dataclass

from IPython.core.interactiveshell import ExecutionResult, InteractiveShell
from IPython.display import display

from bayesbook.render.cards import note
from bayesbook.student import slips
from bayesbook.student.prose_cells import mend
from bayesbook.student.session import Session


def attach(session: Session, shell: InteractiveShell) -> None:
    """Running the set-up cell again must not double the hooks, or forget a failed cell."""
    for hook in shell.events.callbacks["post_run_cell"]:
        if isinstance(hook, _AfterCell):
            if hook.session.sheet == session.sheet:
                session.watcher = hook.session.watcher
            hook.session = session
            return
    shell.events.register("post_run_cell", _AfterCell(session))
    shell.input_transformers_cleanup.append(_mend_lines)


@dataclass(eq=False)
class _AfterCell:
    session: Session

    def __call__(self, result: ExecutionResult | None) -> None:
        if result is None or result.info is None:
            return
        source = mend(result.info.raw_cell or "")
        error = result.error_before_exec or result.error_in_exec
        self.session.observe(source, error, result.info.cell_id)
        if error and (tip := slips.tip(source, error, self.session.watcher.names)):
            display(note("Tip", tip))


def _mend_lines(lines: list[str]) -> list[str]:
    return mend("".join(lines)).splitlines(keepends=True)
