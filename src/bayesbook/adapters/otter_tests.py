"""What the otter tests in `autograder/` call."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from IPython.core.getipython import get_ipython

from bayesbook import catalogue
from bayesbook.marking.verdict import Feedback
from bayesbook.notebook.marker import shared_marker
from bayesbook.notebook.session import Namespace, Session
from bayesbook.notebook.workbook import Workbook
from bayesbook.render.pages import is_ours, plain

_marked: ContextVar[Feedback] = ContextVar("marked")


@contextmanager
def already_marked(feedback: Feedback) -> Iterator[None]:
    """otter runs a test for each part. In a check cell they share one marking with the card."""
    token = _marked.set(feedback)
    try:
        yield
    finally:
        _marked.reset(token)


def require(exercise_id: str, part_name: str, namespace: Namespace) -> None:
    """Fail, with the verdict's message, unless the part passes."""
    verdict = (_marked.get(None) or _counted(exercise_id, namespace)).parts[part_name]
    if verdict.passed:
        return
    # Where the checker crashed, but not what it said, which might be the answer.
    frames = traceback.extract_tb(verdict.fault.__traceback__) if verdict.fault else []
    places = (f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames)
    raise AssertionError("\n".join([plain(verdict.message, is_ours(verdict)), *places]))


def _counted(exercise_id: str, namespace: Namespace) -> Feedback:
    if workbook := Workbook.open_in(get_ipython()):
        return workbook.session.final(exercise_id)
    return Session(shared_marker(catalogue.first_week_of(exercise_id)), namespace).mark(exercise_id)
