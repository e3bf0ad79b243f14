"""What follows an answer's equals sign: Python, or text with its quotation marks left off."""

import ast
import builtins
import re
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from bayesbook.marking.blanks import is_blank
from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.base import Kind
from bayesbook.marking.kinds.distribution import AnyPrior, DistributionAnswer
from bayesbook.marking.kinds.numeric import Interval, Number, TableAnswer
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.kinds.words import Words
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Remark, Status
from bayesbook.notebook.phrasebook import FUNCTIONS
from bayesbook.notebook.reader.statements import Statement
from bayesbook.notebook.reader.text import HELPER, masked

_COMPUTES = (ast.Attribute, ast.Subscript, ast.Lambda, ast.comprehension, ast.IfExp, ast.Starred)
_PER_TIME = re.compile(r"[\d.]+ */ *(?:min|minute|h|hr|hour|day|week|month|yr|year)")
_DECIMAL_COMMAS = re.compile(r"[^.]*\d,\d[^.]*,\s[^.]*")
_THOUSANDS = re.compile(r"(?=.*, )(?=.*\d,\d{3}\b)[\d\s,()\[\]]+")
_CALCULATES = re.compile(r"[*/+^]|\d[^\W\d]")


@dataclass(frozen=True)
class Question:
    """One part of one problem."""

    problem: Problem
    part: Part

    @property
    def kind(self) -> Kind[Any]:
        return self.problem.kinds[self.part]

    @property
    def is_words(self) -> bool:
        return isinstance(self.part.kind, Words)

    def value_of(self, text: str) -> object:
        """What the text stands for, such that later cells can calculate with it. Raises Remark."""
        if self.is_words or is_blank(text):
            return text
        try:
            value = self.kind.read(text, self.problem.truth.alternatives(self.part.key)[0])
        except Remark as remark:
            if remark.verdict.status is Status.UNREADABLE:
                raise
            return text
        return (
            value
            if isinstance(self.kind, Number | Interval | TableAnswer | DistributionAnswer)
            else text
        )

    def objection_to(self, text: str) -> str | None:
        try:
            self.value_of(text)
        except Remark as remark:
            return remark.verdict.message
        return None


def is_text(typed: Statement, question: Question, names: Mapping[str, object]) -> bool:
    """Whether the student meant text. `names` holds the variables that Python would see."""
    match typed.tree:
        case ast.Module([ast.Expr(ast.Constant())]):
            is_in_curly_quotes = typed.python != typed.text
            return is_in_curly_quotes and not question.is_words and _reads(typed, question)
        case ast.Module([ast.Expr(value)]):
            if question.is_words:
                is_quoted = '"' in masked(typed.python)
                return not is_quoted and any(name not in names for name in _variables(typed))
            if ("and" in typed.code or "or" in typed.code) and is_hedge(value):
                return True
            if any(needed != "__call__" for _, needed in typed.names.reaches):
                return False
            nodes = list(ast.walk(value))
            if any(isinstance(node, _COMPUTES) for node in nodes):
                return False
            if isinstance(question.kind, Picked):
                return _is_picks(typed, nodes, question, names)
            return _is_misread(typed, value, question, names) and _reads(typed, question)
        case ast.Module():
            return False
    if question.is_words:
        return True
    # In `7/total people` or `2n`, the letters are a variable and not a unit.
    is_formula = _CALCULATES.search(typed.code) and any(
        isinstance(names.get(word), Real)
        for word in re.findall(r"[^\W\d]\w*", typed.code.rpartition("=")[2].replace("x", " "))
    )
    return not is_formula and _reads(typed, question)


def is_hedge(value: ast.AST) -> bool:
    """Python would quietly keep one side of `"a" and "b"`, or of `0.3 or 0.4`."""
    waiting = [value]
    while waiting:
        match node := waiting.pop():
            case ast.BoolOp(_, sides) if not any(isinstance(each, ast.Compare) for each in sides):
                return True
            case ast.BoolOp() | ast.Lambda() | ast.IfExp() | ast.comprehension():
                continue
        waiting += ast.iter_child_nodes(node)
    return False


def _reads(typed: Statement, question: Question) -> bool:
    return question.objection_to(typed.code) is None


def _is_picks(
    typed: Statement, nodes: list[ast.AST], question: Question, names: Mapping[str, object]
) -> bool:
    variables = _variables(typed)
    if not variables:
        return any(isinstance(node, ast.BinOp | ast.Compare) for node in nodes)
    # A `b` that holds a Beta's second shape is not what `choice = b` means.
    hold_picks = (isinstance(names.get(name), str | list | tuple | set) for name in variables)
    is_unknown = not typed.names.reaches and not any(name in names for name in variables)
    return is_unknown or (not all(hold_picks) and _reads(typed, question))


def _is_misread(
    typed: Statement, value: ast.expr, question: Question, names: Mapping[str, object]
) -> bool:
    """Whether Python would fail on this, or make of it something that the student did not mean."""
    variables = _variables(typed)
    if isinstance(question.kind, DistributionAnswer | AnyPrior):
        # The book writes a Normal with its variance, as in N(50, 7^2).
        return any(name not in names for name in variables) or (
            variables == {"Normal"} and "^" in typed.code
        )
    if variables:
        is_unknown = not any(name in names for name in variables)
        is_sum = isinstance(value, ast.BinOp) and not _PER_TIME.fullmatch(typed.code)
        return is_unknown and not is_sum
    match question.kind, value:
        case Number(), ast.Tuple() | ast.Compare() | ast.UnaryOp(ast.Invert()):
            return True
        case Interval() | TableAnswer(), ast.List(items) | ast.Tuple(items):
            commas = _DECIMAL_COMMAS.fullmatch(typed.code) or _THOUSANDS.fullmatch(typed.code)
            return len(items) == 1 or bool(commas)
        case Interval() | TableAnswer(), ast.BinOp():
            return not typed.names.uses
    return any(
        isinstance(node, ast.Call) and not isinstance(node.func, ast.Name)
        for node in ast.walk(value)
    )


def _variables(typed: Statement) -> set[str]:
    """The names in it, but for calls of R's and Python's own functions."""
    nodes = list(ast.walk(typed.tree or ast.Pass()))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return {
        node.id
        for node in nodes
        if isinstance(node, ast.Name) and node.id not in ("TRUE", "FALSE", HELPER)
        if not (node in called and (node.id in FUNCTIONS or hasattr(builtins, node.id)))
    }
