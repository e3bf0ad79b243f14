"""What a student is told under a cell that has just run: a tip, or how Python writes it."""

import ast
import re
from collections.abc import Iterator, Mapping
from inspect import isroutine

from bayesbook.errors import UserError
from bayesbook.notebook import tips
from bayesbook.notebook.phrasebook import FUNCTIONS, python_form
from bayesbook.notebook.reader import HELPER, Reading, Step
from bayesbook.notebook.reader.r_syntax import habits_in
from bayesbook.notebook.reader.text import masked, parsed
from bayesbook.notebook.session import CellOutcome, Session

_ARROW_THAT_COMPARES = re.compile(r"\s*\w+(?:\[[^\]\n]*\]|\.\w+)+ *<-")
_SECOND_ENTRY = re.compile(r"[\w)]\[1\](?! *<-)")
_LONGEST_SHOWN = 400


class Coach:
    def __init__(self) -> None:
        self._taught: set[str] = set()

    def notes_on(self, outcome: CellOutcome, session: Session) -> Iterator[tuple[str, str]]:
        """A heading and a message for each."""
        reading, value, error = outcome
        if error:
            is_explained = isinstance(error, UserError)
            if not is_explained and (tip := tips.tip(reading.source, error, session.marker.names)):
                yield "Tip", tip
        elif isroutine(value):
            yield "Tip", tips.BRACKETS
        elif any(_ARROW_THAT_COMPARES.match(masked(step.python)) for step in reading.steps):
            yield "Tip", tips.ARROW
        elif forms := [f for step in reading.steps for f in self._lesson(step, session.namespace)]:
            yield "That works here. In Python it is written", "\n".join(forms)
        if not error and self._counts_from_one(reading):
            yield "Tip", tips.FROM_ZERO
        for name in session.own_names.taken_by(reading):
            yield (
                f"The name {name} was already in use",
                f"This cell gave `{name}` a new value, but the workbook needs that name. Ours "
                "comes back as soon as you use it. Choose another name for your own value.",
            )

    def _counts_from_one(self, reading: Reading) -> bool:
        """Someone who writes R, and takes `x[1]` but not `x[0]`, may mean the first entry."""
        code = masked(reading.source)
        return bool(self._taught - {"^"}) and bool(_SECOND_ENTRY.search(code)) and "[0]" not in code

    def _lesson(self, step: Step, variables: Mapping[str, object]) -> Iterator[str]:
        """Each habit from R is shown in Python once."""
        if step.value.text is not None or not step.is_python:
            return
        habits = {*step.r_names, *habits_in(step.source.code)}
        if "caret" in step.python and not _is_number(variables, step):
            habits.discard("^")
        if habits <= self._taught:
            return
        self._taught |= habits
        python = step.python.replace(f"** {HELPER}.caret **", "**").replace(f"{HELPER}.", "")
        if tree := parsed(python):
            form = ast.unparse(_InPython(step.r_names, variables).visit(tree))
            if len(form) <= _LONGEST_SHOWN and "`" not in form:
                # Markdown would drop the indentation of a function's lines.
                yield from (
                    f"`{line.replace('    ', chr(0xA0) * 4)}`" for line in form.splitlines()
                )


def _is_number(variables: Mapping[str, object], step: Step) -> bool:
    return not any(isinstance(variables.get(name), set | bool) for name in step.names.uses)


class _InPython(ast.NodeTransformer):
    def __init__(self, r_names: tuple[str, ...], variables: Mapping[str, object]) -> None:
        self._r_names, self._variables = r_names, variables

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_constant = node.id in self._r_names and node.id not in FUNCTIONS
        return ast.Constant(node.id.startswith("T")) if is_constant else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in self._r_names:
            form = python_form(node, self._variables)
            tree = parsed(form)
            is_expression = tree and len(tree.body) == 1 and isinstance(tree.body[0], ast.Expr)
            return ast.parse(form, mode="eval").body if is_expression else ast.Name(form)
        return node
