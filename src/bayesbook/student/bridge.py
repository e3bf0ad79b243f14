"""What the otter tests in `autograder/` call."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from bayesbook import catalogue
from bayesbook.marking.blanks import is_blank
from bayesbook.marking.verdict import Feedback, Status
from bayesbook.render.pages import plain
from bayesbook.student.session import Session

Namespace = Mapping[str, object]

_marked: ContextVar[Feedback] = ContextVar("marked")


@dataclass
class Rerun:
    """The checks that have run while otter or nbgrader takes a notebook from top to bottom."""

    session: Session | None = None
    _checks: dict[str, tuple[Feedback, Namespace]] = field(default_factory=dict)

    def record(self, session: Session, feedback: Feedback, namespace: Namespace) -> None:
        self.session = session
        answered = {
            name: namespace.get(name)
            for name, verdict in feedback.parts.items()
            if verdict.status is not Status.BLANK
        }
        self._checks[feedback.exercise] = feedback, answered

    def final(self, exercise_id: str, at_end: Namespace) -> Feedback:
        """An answer counts as it stood at its last check or, if blank there, at the end."""
        session = self.session or Session(catalogue.first_week_of(exercise_id))
        if exercise_id not in self._checks:
            return session.mark(exercise_id, at_end)
        checked, answered = self._checks[exercise_id]
        if all(name in answered or is_blank(at_end.get(name)) for name in checked.parts):
            return checked
        completed = session.mark(exercise_id, {**at_end, **answered}).parts
        kept = {n: checked.parts[n] for n in answered if completed[n].status is not Status.FOLLOWS}
        return Feedback(exercise_id, {**completed, **kept})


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
