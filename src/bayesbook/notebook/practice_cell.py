"""A `%%practice` cell: its text, and running it apart from the notebook's own answers."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from bayesbook import catalogue, course
from bayesbook.errors import UserError
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback
from bayesbook.notebook.marker import Marker
from bayesbook.notebook.running import execute, run_reading
from bayesbook.notebook.session import CellOutcome, Place, Session
from bayesbook.render.notebooks import preamble

_HEADING = re.compile(r"\s*(\w+)\s+seed=(-?\d{1,40})(?:\s+stamp=(\w+))?\s*")
_INSTRUCTION = "# Answer here, then run this cell. After a restart, run the set-up cell first."


class PracticeCell:
    """The student sees `practice_mean` where the checker sees the exercise's own `bikers_mean`."""

    def __init__(self, problem: Problem) -> None:
        exercise = problem.exercise
        assert problem.seed is not None
        self.problem = problem
        self.hints_wanted: list[str | None] = []
        """The part that each `hint()` in the cell asks about, or None for the first unfinished."""
        sheet = catalogue.saved_sheet("practice", {exercise.id: problem.seed})
        self.session = Session(Marker(sheet), {})
        self._keys = "|".join([*(part.key for part in exercise.parts), *exercise.provides])

    @classmethod
    def headed(cls, heading: str) -> "PracticeCell":
        """The cell whose first line reads `%%practice` and then this."""
        if not (found := _HEADING.fullmatch(heading)):
            raise UserError(
                "This cell's first line says which problem it holds, and it has been changed. "
                "Undo that edit, or run `practice()` in a new cell."
            )
        problem = course.variant(found[1], int(found[2]))
        if found[3] not in (None, problem.stamp):
            raise UserError(
                "An update to the workbook has changed this problem, so these answers were not "
                f'checked. Run `practice("{found[1]}")` in a new cell for a fresh one.'
            )
        return cls(problem)

    def source(self, comments: Iterable[str] = ()) -> str:
        problem = self.problem
        heading = f"%%practice {problem.exercise.id} seed={problem.seed} stamp={problem.stamp}"
        body = "\n".join([*preamble(problem), *map(problem.stub, problem.exercise.parts)])
        return "\n".join([heading, _INSTRUCTION, *comments, self.as_shown(body)])

    def as_shown(self, text: str) -> str:
        return re.sub(rf"\b{self.problem.exercise.id}_({self._keys})\b", r"practice_\1", text)

    def shown_feedback(self, feedback: Feedback) -> Feedback:
        parts = {
            self.as_shown(name): replace(
                verdict, message=self.as_shown(verdict.message), read=self.as_shown(verdict.read)
            )
            for name, verdict in feedback.parts.items()
        }
        return Feedback("practice", parts)

    def run(
        self, body: str, notebook: Session, from_ipython: Callable[[str], str]
    ) -> list[CellOutcome]:
        """Runs each statement alone, so that a slip in one answer spoils no other."""
        session, exercise_id = self.session, self.problem.exercise.id
        own_name = re.compile(rf"(?:{exercise_id}|practice)_(?:{self._keys})")
        borrowed = {n: v for n, v in notebook.namespace.items() if not own_name.fullmatch(str(n))}
        # The cell checks itself. The notebook's grader would hold it against other numbers.
        borrowed |= {"hint": self._ask_for_hint, "grader": self}
        session.namespace.update(borrowed)
        execute("\n".join(self.problem.provided()), session.namespace)
        body = re.sub(rf"\bpractice_({self._keys})\b", rf"{exercise_id}_\1", body)
        steps = session.read(body, Place()).one_by_one()
        outcomes = [run_reading(session, step, Place(), from_ipython) for step in steps]
        self._lend_to(notebook, borrowed)
        return outcomes[:-1]

    def check(self, *arguments: object) -> None:
        """Stands in for `grader.check`, which a student may add out of habit."""

    def _lend_to(self, notebook: Session, borrowed: dict[str, object]) -> None:
        """Scratch cells can use what this cell set, though it replaces nothing of theirs."""
        for name, value in self.session.namespace.items():
            is_new = name not in borrowed or borrowed[name] is not value
            shown = self.as_shown(name) if is_new else name
            is_free = shown not in notebook.namespace or shown in notebook.from_practice
            if is_new and is_free and shown not in notebook.marker.names and name[0] != "_":
                notebook.namespace[shown] = value
                notebook.from_practice.add(shown)

    def _ask_for_hint(self, *names: object) -> None:
        key = str(names[-1] if names else "").removeprefix(f"{self.problem.exercise.id}_")
        self.hints_wanted.append(key if key in self._keys.split("|") else None)
