"""A cell's source, as lines and as a syntax tree."""

import ast
import re
import warnings


def lines_of(source: str) -> list[str]:
    """The lines as IPython numbers them, which is after any blank ones at the top."""
    return re.sub(r"\A\s*\n", "", source).split("\n")


def is_practice_cell(source: str) -> bool:
    return source.lstrip().startswith("%%practice")


def parsed(source: str) -> ast.Module | None:
    """None where the cell is not plain Python."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def stored_names(tree: ast.AST) -> dict[str, int]:
    """Each variable or function that the code defines, with the last line that does so."""
    stores = []
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name):
                stores.append((node.lineno, name))
    return {name: number for number, name in sorted(stores)}
