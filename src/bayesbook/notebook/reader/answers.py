"""The line that gives an answer, in whatever form it was typed."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bayesbook.notebook import tips
from bayesbook.notebook.reader.meaning import Question, is_text
from bayesbook.notebook.reader.statements import Statement, statement
from bayesbook.notebook.reader.text import without_comments

_ANSWER_LINE = re.compile(
    r"\s*(\w+)(?:[ \t\xa0]*(?:<<?-|:?=(?!=)|[:~≈])|[ \t]+(?:is\b|(?=[\dA-Z\"“])))(.*)", re.DOTALL
)
_PRINTS = ("print", "display")
_DOTS = re.compile(r"\A(?:\.\.\.|…)\s*|(?:\.\.\.|…)\Z")
_EMPTY_QUOTES = re.compile(r'\Ar?"""\s*(?:\.\.\.|…)?\s*"""')
_OPENING = re.compile(r"""\A[rRfF]?(?:"{3}|'{3}|["'“”‘’]{1,3})""")
_CLOSING = re.compile(r"""(?:"{3}|'{3}|["'“”‘’])\Z""")
_LATEX_IN_PLAIN_QUOTES = re.compile(r"""["'].*\\[a-z]{2}""", re.DOTALL)


class AnswerLine(NamedTuple):
    name: str
    typed: str
    """What follows the equals sign, without any dots that were left. Empty for a stub."""


@dataclass(frozen=True)
class Value:
    """An answer as Python, as text, or as neither and then with the reason."""

    python: str | None = None
    text: str | None = None
    trouble: str | None = None


def answer_line(found: Statement, kinds: Mapping[str, str]) -> AnswerLine | None:
    """None unless the statement is one answer's name, a sign, and one value."""
    line = _ANSWER_LINE.fullmatch(found.text)
    if not line or line[1] not in kinds or not _is_one_value(found):
        return None
    typed = line[2].strip()
    if kinds[line[1]] != "words" or found.tree:
        typed = without_comments(typed)[0].strip().removesuffix(";")
    if kinds[line[1]] == "words":
        typed = _EMPTY_QUOTES.sub("", typed)
    return AnswerLine(line[1], _DOTS.sub("", typed.strip()).strip())


def typed_in(found: Statement, typed: str) -> Statement:
    """The answer alone. Most answers are ordinary assignments, which need no second parse."""
    match found.tree:
        case ast.Module([ast.Assign([ast.Name(name)], value)]) if (
            found.code == f"{name} = {typed}" and found.python == found.text
        ) and not typed.startswith(_PRINTS):
            tree, names = ast.Module([ast.Expr(value)], []), replace(found.names, sets=frozenset())
            return Statement(1, typed, typed, (), typed, tree, None, names)
    return statement(printed(typed))


def value_of(found: Statement, question: Question, names: Mapping[str, object]) -> Value:
    """`names` holds the variables that Python would see."""
    if is_text(found, question, names):
        if question.is_words:
            return Value(text=words_between_quotes(found.text))
        objection = question.objection_to(found.code)
        return Value(trouble=objection) if objection else Value(text=found.code)
    if found.tree or not found.error:
        is_latex = question.is_words and _LATEX_IN_PLAIN_QUOTES.match(found.python)
        # In ordinary quotes, the \t of \theta would turn into a tab.
        return Value(python=f"r{found.python}" if is_latex else found.python)
    advice = tips.tip(f"{question.part.name} = {found.code}", found.error)
    return Value(trouble=advice or question.objection_to(found.code) or tips.MIXED)


def words_between_quotes(typed: str) -> str:
    """Whichever quotation marks were used, and whatever marks the words themselves hold."""
    return _CLOSING.sub("", _OPENING.sub("", typed)) if _OPENING.match(typed) else typed


def printed(typed: str) -> str:
    """The value in `print(value)`, since printing gives nothing back."""
    if not typed.startswith(_PRINTS):
        return typed
    match statement(typed).tree:
        case ast.Module([ast.Expr(ast.Call(ast.Name("print" | "display"), [_], []))]) | None:
            inside = re.fullmatch(r"(?:print|display) *\((.+)\)", typed, re.DOTALL)
            return inside[1].strip() if inside else typed
    return typed


def _is_one_value(found: Statement) -> bool:
    match found.tree:
        case ast.Module([ast.Assign([_]) | ast.AnnAssign(value=None)]):
            return True
        case ast.Module([ast.Expr(ast.Compare(_, [ast.Is()], [ast.Constant(value)]))]):
            return type(value) in (int, float, str)
    return found.error is not None or (found.tree is None and found.code.endswith("?"))
