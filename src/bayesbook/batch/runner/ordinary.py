"""Ordinary code: what beginners write, and what cannot leave a mark on the process that runs it.

It calculates with its own variables and a list of library functions. It cannot set an attribute,
define a class or a generator, or name anything off that list. So once its variables are thrown
away, the same process can run the next notebook.
"""

import ast
import builtins
from collections.abc import Iterable
from functools import lru_cache

from bayesbook.batch.runner.vocabulary import ATTRIBUTES, BARRED, BUILT_IN, IMPORTS, OF_THE_HELPER
from bayesbook.notebook.reader import HELPER, Reading
from bayesbook.notebook.reader.text import parsed

# Marking fills caches, so it is only ever called directly, with the whole stack to itself.
_TOOLS = frozenset(["grader", "hint", "practice", "start"])
_SYNTAX = (
    *(ast.Module, ast.Expr, ast.Assign, ast.AugAssign, ast.Delete, ast.Assert, ast.Pass),
    *(ast.If, ast.For, ast.While, ast.Break, ast.Continue, ast.Return, ast.Lambda, ast.arguments),
    *(ast.Constant, ast.JoinedStr, ast.FormattedValue, ast.List, ast.Tuple, ast.Set, ast.Dict),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.comprehension, ast.IfExp),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Call, ast.keyword, ast.Starred),
    *(ast.Subscript, ast.Slice, ast.expr_context, ast.operator, ast.boolop, ast.unaryop, ast.cmpop),
)


class NotOrdinary(Exception):
    """Raised in place of running the code."""


def barred_after(lesson: Iterable[Reading]) -> frozenset[str]:
    """The names that ordinary code may not use, including what a lesson's other code has set."""
    barred = _TOOLS | BARRED | (vars(builtins).keys() - BUILT_IN)
    for step in (step for reading in lesson for step in reading.steps):
        if not (parsed(step.python) and is_ordinary(step.python, barred)):
            barred |= step.names.touches | step.names.defines
    return barred


@lru_cache(maxsize=4096)
def is_ordinary(python: str, barred: frozenset[str]) -> bool:
    """Text that is not Python is ordinary, since none of it runs."""
    try:
        statements = ast.parse(python).body
    except SyntaxError:
        return True
    except (ValueError, RecursionError, MemoryError):
        return False
    waiting: list[ast.AST] = [each for each in statements if not _calls_a_tool(each)]
    while waiting:
        match node := waiting.pop():
            case ast.Attribute(ast.Name(owner), name, ast.Load()) if owner == HELPER:
                if name not in OF_THE_HELPER:
                    return False
            case _:
                if not _is_allowed(node, barred):
                    return False
                waiting += ast.iter_child_nodes(node)
    return True


def is_usable(name: str, barred: frozenset[str]) -> bool:
    return _is_public(name) and name not in barred


def _is_allowed(node: ast.AST, barred: frozenset[str]) -> bool:
    match node:
        case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)):
            return is_usable(name, barred)
        case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name):
            return _is_public(name)
        case ast.Attribute(_, name, context):
            return name in ATTRIBUTES and isinstance(context, ast.Load)
        case ast.Import(modules):
            return all(each.name in IMPORTS for each in modules)
        case ast.ImportFrom(str(module), names, 0):
            return all(each.name in IMPORTS.get(module, ()) for each in names)
        case ast.alias(name, renamed):
            return not renamed or (_is_public(renamed) and name not in barred)
    return isinstance(node, _SYNTAX)


def _is_public(name: str) -> bool:
    return name == "_" or not name.startswith("_")


def _calls_a_tool(statement: ast.stmt) -> bool:
    """Whether it is a check, a hint or the set-up, with every argument written out."""
    match statement:
        case ast.Expr(
            ast.Call(
                ast.Attribute(ast.Name("grader"), "check" | "check_all" | "progress")
                | ast.Name("hint" | "practice")
            ) as call
        ) | ast.Assign(
            [ast.Tuple([ast.Name("grader"), ast.Name("hint"), ast.Name("practice")])],
            ast.Call(ast.Name("start")) as call,
        ):
            given = (*call.args, *(each.value for each in call.keywords))
            written_out = ast.Constant | ast.Dict
            nodes = (node for each in given for node in ast.walk(each))
            return all(isinstance(node, written_out) for node in nodes)
    return False
