"""What a formula's terms may call. Left to itself, formulaic would run any Python."""

import ast
from collections.abc import Sequence
from typing import Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns


def _factor(column: Any, levels: Sequence[object] = ()) -> Any:
    import pandas as pd

    ordered = pd.Series(column).astype("category")
    for level in reversed(levels):
        ordered = _relevel(ordered, level)
    return ordered


def _relevel(column: Any, ref: object) -> Any:
    kinds = list(column.cat.categories)
    if (first := columns.position(ref, kinds)) is None:
        raise UserError(f"There is no category {ref!r}. {columns.suggestion(str(ref), kinds)}")
    return column.cat.reorder_categories([kinds.pop(first), *kinds])


FUNCTIONS = {
    "factor": _factor,
    "log": lambda x, base=np.e: np.log(x) / np.log(base),
    "relevel": _relevel,
    "c": lambda *entries: entries,
    "sqrt": np.sqrt,
    "abs": np.abs,
    "log1p": np.log1p,
    "sin": np.sin,
    "cos": np.cos,
    "ifelse": np.where,
}
_FROM_FORMULAIC = ("I", "C", "exp", "log2", "log10", "scale", "center", "poly", "bs")
_FROM_NUMPY = ("log", "log2", "log10", "log1p", "exp", "sqrt", "abs", "sin", "cos", "where")
_CALLED = {*FUNCTIONS, *_FROM_FORMULAIC, *(f"np.{name}" for name in _FROM_NUMPY)}
_ARITHMETIC = ast.Constant | ast.Name | ast.List | ast.Tuple | ast.BinOp | ast.UnaryOp | ast.Compare


def refuse_other_code(term: str) -> None:
    waiting: list[ast.AST] = [ast.parse(term, mode="eval").body]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Call) and ast.unparse(node.func) in _CALLED:
            waiting += [*node.args, *(each.value for each in node.keywords)]
        elif isinstance(node, _ARITHMETIC):
            waiting += [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
        else:
            raise UserError(
                f"A formula can use arithmetic and these functions: {', '.join(_FROM_FORMULAIC)}, "
                f"{', '.join(FUNCTIONS)}. For anything else, add a column to the table first."
            )
