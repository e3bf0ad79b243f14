"""What the otter tests in `autograder/` call."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from bayesbook import catalogue
from bayesbook.marking.verdict import Feedback
from bayesbook.render.pages import plain
from bayesbook.student.counting import CountedAnswers, Namespace
from bayesbook.student.session import Session

_marked: ContextVar[Feedback] = ContextVar("marked")


@dataclass
class Rerun:
    """The checks that have run while otter or nbgrader takes a notebook from top to bottom."""

    _answers: CountedAnswers | None = None

    def check(self, session: Session, exercise_id: str, namespace: Namespace) -> Feedback:
        self._answers = self._answers or CountedAnswers(session.watcher, session.mark)
        return self._answers.check(exercise_id, namespace)

    def final(self, exercise_id: str, at_end: Namespace) -> Feedback:
        if self._answers:
            return self._answers.final(exercise_id, at_end)
        return Session(catalogue.first_week_of(exercise_id)).mark(exercise_id, at_end)


rerun = Rerun()


@contextmanager
def already_marked(feedback: Feedback) -> Iterator[None]:
    """Otter runs a test for each part. In a check cell they share one marking with the card."""
    token = _marked.set(feedback)
    try:
        yield
    finally:
        _marked.reset(token)


def require(exercise_id: str, part_name: str, namespace: Namespace) -> None:
    """Fail, with the verdict's message, unless the part passes."""
    feedback = _marked.get(None) or rerun.final(exercise_id, namespace)
    verdict = feedback.parts[part_name]
    if not verdict.passed:
        raise AssertionError(plain(verdict.message))
