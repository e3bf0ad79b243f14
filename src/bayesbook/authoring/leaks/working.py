"""Finding lines of worked solutions, and any line that gives an answer's name its right value."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from bayesbook import course
from bayesbook.authoring.leaks.sighting import PublicText, Sighting
from bayesbook.authoring.masters import Master
from bayesbook.marking.verdict import Status
from bayesbook.notebook.reader.names import names_in

_GIVEN_A_VALUE = re.compile(
    r"""\b(\w+_\w+)["'`*]*\s*(?: (?::\ *[\w.]+(?:\[[\w., ]*\])?\ *)? ==? | : | <- | \bis\b )\s*`?
    (?=( "[^"\n]*" | '[^'\n]*' | \[[^\]\n]*\] | \{[^}\n]*\}
    | [A-Za-z][\w.]*\ ?\((?:[^()\n]|\([^()\n]*\))*\)(?!\s*[-+*/])
    | (?:[-+*/^ .\d%()]|(?<=\d)e(?=-?\d))*[\d)%]
    | \((?:[^()\n]|\([^()\n]*\))*\) ))""",
    re.VERBOSE,
)
_FEWEST_NUMBERS = 3


class WorkingSearch:
    def __init__(self, masters: Sequence[Master]) -> None:
        self._exercise_of: dict[str, str] = {}
        self._lines: dict[str, str] = {}
        for master in masters:
            for exercise_id, solution in master.solutions.items():
                judged = {part.name for part in course.exercise(exercise_id).parts if part.judged}
                self._exercise_of |= dict.fromkeys(judged, exercise_id)
                self._lines |= dict.fromkeys(_telling_code(solution, judged), exercise_id)

    def sightings(self, passage: PublicText) -> Iterator[Sighting]:
        squeezed = _squeezed(passage.text)
        for line, exercise_id in self._lines.items():
            if line in squeezed and (found := _spaced_freely(line).search(passage.text)):
                yield Sighting(found.start(), f"`{found[0]}` is from the solution to {exercise_id}")
        for found in _GIVEN_A_VALUE.finditer(passage.text):
            if found[1] in self._exercise_of and self._is_right(found[1], found[2]):
                yield Sighting(found.start(), f"{found[2]} is the answer to {found[1]}")

    def _is_right(self, name: str, typed: str) -> bool:
        while typed.count(")") > typed.count("("):  # it stood inside a call
            typed = typed[: typed.rindex(")")]
        value: object = typed
        with suppress(ValueError, SyntaxError, TypeError):  # the readers make sense of the rest
            value = ast.literal_eval(typed)
        verdict = course.check(self._exercise_of[name], {name: value}).parts[name]
        return verdict.status is Status.CORRECT


def _telling_code(solution: str, names: set[str]) -> Iterator[str]:
    """Statements that set an answer, and arithmetic on several of the exercise's numbers."""
    for statement in ast.parse(solution).body:
        if names & names_in(statement).sets:
            yield _squeezed(ast.get_source_segment(solution, statement) or "")
        if isinstance(statement, ast.Assign) and _is_long_arithmetic(statement.value):
            yield _squeezed(ast.get_source_segment(solution, statement.value) or "")


def _is_long_arithmetic(expression: ast.expr) -> bool:
    nodes = list(ast.walk(expression))
    numbers = {node.value for node in nodes if isinstance(node, ast.Constant)} - {0, 1}
    return len(numbers) >= _FEWEST_NUMBERS and any(isinstance(node, ast.BinOp) for node in nodes)


def _squeezed(code: str) -> str:
    return "".join(code.split())


def _spaced_freely(code: str) -> re.Pattern[str]:
    """A longer number that merely starts or ends the same way does not match."""
    return re.compile(r"(?<![\w.])" + r"\s*".join(map(re.escape, code)) + r"(?!\.?\d)")
