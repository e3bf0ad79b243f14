"""An answer that was put beside its stub, or in its place, and not after the equals sign."""

import ast
from collections.abc import Container, Sequence
from typing import NamedTuple

from bayesbook.notebook.reader.answers import printed
from bayesbook.notebook.reader.meaning import Question
from bayesbook.notebook.reader.statements import Statement, statement

_TOOLS = {"grader", "hint", "practice", "plots", "plt", "hist", "help", "set_seed"}


class Stray(NamedTuple):
    typed: str
    is_plain: bool
    """Whether it is surely meant as the answer."""
    at: Statement | None = None
    """The statement that holds it, or None for a comment."""


def stray_answer(
    question: Question, stub: Statement | None, others: Sequence[Statement], answers: Container[str]
) -> Stray | None:
    """What the statements round a blank stub, or in the cell that held it, offer as the answer."""
    comments = [text for each in [*filter(None, [stub]), *others] for text in each.comments]
    working = [each for each in others if each.code and not _is_aside(each, question, answers)]
    if question.is_words:
        return _stray_words(working, comments)
    values = [each for each in working if is_value(each)]
    if values:
        typed = printed(values[-1].code)
        is_alone = values == working[-1:] and "print" not in statement(typed).names.uses
        return Stray(typed, is_alone, values[-1])
    if working:
        return Stray(working[-1].code, False)
    return next(filter(None, (_in_comment(text, question) for text in comments)), None)


def is_value(found: Statement) -> bool:
    match found.tree:
        case ast.Module([ast.Expr()]):
            return not found.names.uses & _TOOLS and not found.names.changes
    return found.error is not None


def is_prose(found: Statement) -> bool:
    match found.tree:
        case ast.Module([ast.Expr(ast.Constant(str()))]):
            return True
    words = found.code.split()
    return found.tree is None and len(words) > 2 and all(map(str.isalpha, words[:2]))


def _is_aside(found: Statement, question: Question, answers: Container[str]) -> bool:
    """A hint, a plot, a magic or a look at the blank answer is no try at it."""
    if found.tree is None:
        return found.error is None and not is_prose(found)
    is_import = all(isinstance(node, ast.Import | ast.ImportFrom) for node in found.tree.body)
    exercise = question.problem.exercise
    provided = {f"{exercise.id}_{key}" for key in exercise.provides}
    is_provided = bool(provided & {printed(found.code), *found.names.sets})
    return (
        is_import
        or is_provided
        or any(name in answers for name in found.names.sets)
        or bool(found.names.uses & {*_TOOLS, question.part.name})
    )


def _stray_words(working: Sequence[Statement], comments: Sequence[str]) -> Stray | None:
    texts = [statement(printed(each.code)) for each in working]
    if any(map(is_prose, texts)):
        typed = texts[0].code if texts[0].tree else "".join(each.text for each in working)
        return Stray(typed.strip(), True, working[0])
    return Stray(repr(" ".join(comments)), True) if any(comments) else None


def _in_comment(comment: str, question: Question) -> Stray | None:
    if comment.startswith("@param"):  # Colab's menu lists every option.
        return None
    added = comment.replace(question.kind.form, "").strip(" :=#")
    for typed in filter(None, (added, added.rpartition(":")[2].strip())):
        if question.objection_to(typed) is None:
            return Stray(typed, statement(typed).tree is not None and added.count("=") == 0)
    return None
