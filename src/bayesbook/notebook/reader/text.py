"""Telling a cell's code from its strings and comments, whether or not it is valid Python."""

import ast
import re
import warnings
from collections.abc import Callable
from functools import lru_cache

HELPER = "_workbook"
"""The one name that a cell's Python may use although the student did not type it."""

_STRING_OR_COMMENT = re.compile(
    r"#[^\n]*"
    r'''|(?:\b[rR]?[fF][rR]?)?(?:"""(?:[^"\\]++|\\.|"(?!""))*+(?:"""|\Z)|"(?:\\.|[^"\\\n])*+"?'''
    r"""|'''(?:[^'\\]++|\\.|'(?!''))*+(?:'''|\Z)|'(?:\\.|[^'\\\n])*+'?)""",
    re.DOTALL,
)
_FIELD = re.compile(r"""\{\{|\{([^{}:!'"\n#;]*+)|.""", re.DOTALL)


def masked(source: str) -> str:
    """The same length, with each string as a row of quotation marks and each comment blank."""
    return _STRING_OR_COMMENT.sub(_mask, source)


def without_comments(source: str) -> tuple[str, list[str]]:
    """The code, and what each of its comments says."""
    comments = []

    def cut(found: re.Match[str]) -> str:
        if not found[0].startswith("#"):
            return found[0]
        comments.append(found[0].lstrip("#").strip())
        return ""

    return _STRING_OR_COMMENT.sub(cut, source), comments


def rewritten(source: str, pattern: re.Pattern[str], change: Callable[[re.Match[str]], str]) -> str:
    """Like `pattern.sub`, but leaving strings and comments alone."""
    if not pattern.search(source):
        return source
    pieces, end = [], 0
    for found in pattern.finditer(masked(source)):
        pieces += [source[end : found.start()], change(found)]
        end = found.end()
    return "".join([*pieces, source[end:]])


@lru_cache(maxsize=512)
def parse(source: str) -> ast.Module | SyntaxError:
    """The result is shared, so it is not to be changed."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("it is too long or too deeply nested to be read")


def parsed(source: str) -> ast.Module | None:
    """None where the text is not plain Python."""
    tree = parse(source)
    return tree if isinstance(tree, ast.Module) else None


def is_practice_cell(source: str) -> bool:
    return source.lstrip().startswith("%%practice")


def _mask(found: re.Match[str]) -> str:
    text = found[0]
    if text.startswith("#"):
        return " " * len(text)
    if text[0] in "\"'":
        return '"' * len(text)
    # What an f-string holds between braces is code.
    return _FIELD.sub(lambda field: f'"{field[1]}' if field[1] else '"' * len(field[0]), text)
