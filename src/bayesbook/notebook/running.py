"""Running a cell's Python without a kernel, as a batch, the build and practice cells do."""

import ast
import asyncio
import inspect
import time
from collections.abc import Callable, Coroutine
from functools import lru_cache
from types import CodeType
from typing import Any

from bayesbook.notebook.reader import Reading
from bayesbook.notebook.session import CellOutcome, Namespace, Place, Session


def run_cell(
    session: Session,
    source: str,
    place: Place,
    from_ipython: Callable[[str], str] = str,
    vet: Callable[[str], object] = str,
) -> CellOutcome:
    """`from_ipython` turns magics into Python. Plain cells skip it, since it is slow.

    `vet` sees the Python just before it runs, and can stop it by raising an error.
    """
    return run_reading(session, session.read(source, place), place, from_ipython, vet)


def run_reading(
    session: Session,
    reading: Reading,
    place: Place,
    from_ipython: Callable[[str], str],
    vet: Callable[[str], object] = str,
) -> CellOutcome:
    run, word = session.begin(reading, place), reading.python.strip()
    try:
        is_plain = not reading.is_magic and all(step.is_python for step in reading.steps)
        may_be_a_magic = word.isidentifier() and word not in session.namespace
        python = reading.python if is_plain and not may_be_a_magic else from_ipython(reading.python)
        vet(python)
        outcome = CellOutcome(reading, execute(python, session.namespace))
    except BaseException as error:
        outcome = CellOutcome(reading, error=error)
    session.end(run, outcome.error, outcome.value)
    return outcome


def execute(python: str, namespace: Namespace) -> object:
    """Returns the value of a closing expression."""
    value = None
    for code in compiled(python):
        value = eval(code, namespace)
        if code.co_flags & inspect.CO_COROUTINE:
            value = _awaited(value)
    return value


@lru_cache(maxsize=1024)
def compiled(python: str) -> list[CodeType]:
    tree, flags = ast.parse(python, "<cell>"), ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        return [compile(tree, "<cell>", "exec", flags)]
    tree.body.pop()
    shown = compile(ast.Expression(last.value), "<cell>", "eval", flags)
    return [compile(tree, "<cell>", "exec", flags), shown]


class _Loop(asyncio.BaseEventLoop):
    """Timers and tasks only. The usual loop opens sockets, which the sandbox refuses."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> None:
        time.sleep(0.01 if timeout is None else min(timeout, 0.01))

    def _process_events(self, events: None) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


def _awaited(cell: Coroutine[Any, Any, object]) -> object:
    with asyncio.Runner(loop_factory=_Loop) as runner:
        return runner.run(cell)
