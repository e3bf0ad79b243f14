"""What the otter tests in `autograder/` call."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from bayesbook import catalogue
from bayesbook.marking.verdict import Feedback
from bayesbook.render.pages import plain
from bayesbook.student.session import Session

_marked: ContextVar[Feedback] = ContextVar("marked")


@contextmanager
def already_marked(feedback: Feedback) -> Iterator[None]:
    """Otter runs a test for each part. In a check cell they share one marking with the card."""
    token = _marked.set(feedback)
    try:
        yield
    finally:
        _marked.reset(token)


def require(exercise_id: str, part_name: str, namespace: Mapping[str, object]) -> None:
    """Fail, with the verdict's message, unless the part passes."""
    feedback = _marked.get(None)
    if feedback is None:
        session = getattr(namespace.get("grader"), "session", None)
        session = session or Session(catalogue.first_week_of(exercise_id))
        feedback = session.mark(exercise_id, namespace)
    verdict = feedback.parts[part_name]
    if not verdict.passed:
        raise AssertionError(plain(verdict.message))
