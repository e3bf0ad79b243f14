"""A `%%practice` cell: its text, and running it apart from the notebook's own answers."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from bayesbook import catalogue, course
from bayesbook.errors import UserError
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback
from bayesbook.render.notebooks import preamble
from bayesbook.student import slips
from bayesbook.student.session import Session
from bayesbook.student.source import parsed

_HEADING = re.compile(r"\s*(\w+)\s+seed=(-?\d{1,40})(?:\s+stamp=(\w+))?\s*")
_BLOCK_START = re.compile(r"(?m)^(?=[^\s#])(?!(?:else|elif|except|finally)\b)")
_INSTRUCTION = "# Answer here, then run this cell. After a restart, run the set-up cell first."


class PracticeCell:
    """The student sees `practice_mean` where the checker sees the exercise's own `bikers_mean`."""

    def __init__(self, problem: Problem) -> None:
        exercise = problem.exercise
        assert problem.seed is not None
        self.problem = problem
        self.wants_hint = False
        self.failures: list[str] = []
        """Why each failed line that sets no answer failed."""
        self._session = Session(catalogue.saved_sheet("practice", {exercise.id: problem.seed}))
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
        self, body: str, notebook: Mapping[str, Any], to_python: Callable[[str], str]
    ) -> tuple[Feedback, object]:
        """Returns the verdicts, and the value of a closing expression.

        `to_python` is the shell's own transformation, which also mends own words.
        """
        exercise_id = self.problem.exercise.id
        own_name = re.compile(rf"{exercise_id}_(?:{self._keys})")
        namespace = {n: value for n, value in notebook.items() if not own_name.fullmatch(str(n))}
        namespace["hint"] = self._ask_for_hint
        # The cell checks itself. The notebook's grader would hold it against other numbers.
        namespace["grader"] = SimpleNamespace(check=lambda *arguments: None)
        exec("\n".join(self.problem.provided()), namespace)
        body = re.sub(rf"\bpractice_({self._keys})\b", rf"{exercise_id}_\1", body)
        value = None
        for statement in filter(str.strip, self._statements(body)):
            value = self._run_statement(statement, namespace, to_python)
        return self._session.mark(exercise_id, namespace), value

    def _statements(self, body: str) -> Iterator[str]:
        """Each is run alone, so that a slip in one answer spoils no other."""
        names = "|".join(self._session.watcher.names)
        fresh_starts = rf"(?m)^(?=def +(?:{names})\b| *(?:{names}) *(?:=|<-)|hint\()"
        for piece in [body] if parsed(body) else re.split(fresh_starts, body):
            statement = ""
            for block in _BLOCK_START.split(piece):
                statement += block
                if parsed(statement) or statement.startswith(("%", "!")):
                    yield statement
                    statement = ""
            yield statement

    def _run_statement(
        self, source: str, namespace: dict[str, Any], to_python: Callable[[str], str]
    ) -> object:
        watcher = self._session.watcher
        try:
            value = _evaluate(to_python(source), namespace)
        except (Exception, SystemExit) as error:
            unusable = dict(watcher.unusable)
            watcher.observe(source, error, None)
            if watcher.unusable == unusable:
                line = slips.failing_line(source, error).strip()[:80].replace("`", "")
                self.failures.append(f"`{line}`\n{slips.explain(source, error, watcher.names)}")
            return None
        watcher.observe(source, None, None)
        return value

    def _ask_for_hint(self, exercise: object = None) -> None:
        self.wants_hint = True


def _evaluate(code: str, namespace: dict[str, Any]) -> object:
    match ast.parse(code, "<practice>"):
        case ast.Module([ast.Expr(expression)]):
            return eval(compile(ast.Expression(expression), "<practice>", "eval"), namespace)
        case tree:
            exec(compile(tree, "<practice>", "exec"), namespace)
            return None
