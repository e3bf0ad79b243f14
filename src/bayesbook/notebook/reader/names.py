"""Which names some code sets and uses."""

import ast
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

_CHANGES_A_LIST = {"append", "extend", "insert", "sort", "reverse", "pop", "remove", "update"}
_OWN_SCOPE = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.comprehension)
_ROLE_OF = {ast.Load: "uses", ast.Store: "sets", ast.Del: "changes"}


@dataclass(frozen=True)
class Names:
    sets: frozenset[str] = frozenset()
    """Given a value in the notebook itself, and not inside a function."""
    changes: frozenset[str] = frozenset()
    """Deleted, or changed in place as `draws.append(x)` does."""
    defines: frozenset[str] = frozenset()
    """Functions, imports and arguments, which are never R's functions of the same name."""
    uses: frozenset[str] = frozenset()
    reaches: frozenset[tuple[str, str]] = frozenset()
    """Each name that is called or has a dot after it, with the attribute that this needs."""

    @cached_property
    def touches(self) -> frozenset[str]:
        return self.sets | self.changes


def names_in(tree: ast.AST) -> Names:
    match tree:  # Most answers are no more than this.
        case ast.Module([ast.Expr(ast.Constant())]):
            return Names()
        case ast.Module([ast.Assign([ast.Name(name)], ast.Constant())]):
            return Names(frozenset([name]))
    found: dict[str, set[Any]] = defaultdict(set)
    waiting = [(tree, True)]
    while waiting:
        node, is_outermost = waiting.pop()
        if isinstance(node, ast.AnnAssign) and node.value is None:
            continue
        for role, each in _roles(node):
            if is_outermost or role not in ("sets", "changes") or isinstance(node, ast.Global):
                found[role].add(each)
        is_outermost = is_outermost and not isinstance(node, _OWN_SCOPE)
        if not isinstance(node, ast.Name | ast.Constant):
            waiting += [(child, is_outermost) for child in ast.iter_child_nodes(node)]
    return Names(**{role: frozenset(names) for role, names in found.items()})


def _roles(node: ast.AST) -> list[tuple[str, object]]:
    match node:
        case ast.Name(name, context):
            return [(_ROLE_OF[type(context)], name)]
        case ast.AugAssign(ast.Name(name)):
            return [("uses", name)]
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return [("defines", name), ("sets", name)]
        case ast.arg(name) | ast.alias(name, None) | ast.alias(_, str(name)):
            return [("defines", name.partition(".")[0])]
        case ast.Global(names):
            return [("sets", name) for name in names]
        case ast.Call(ast.Name(name)):
            return [("reaches", (name, "__call__"))]
        case ast.Attribute(ast.Name(name), attribute, context):
            is_change = attribute in _CHANGES_A_LIST or isinstance(context, ast.Store)
            return [("reaches", (name, attribute)), ("changes" if is_change else "uses", name)]
        case ast.Subscript(ast.Name(name), _, ast.Store()):
            return [("changes", name)]
    return []
