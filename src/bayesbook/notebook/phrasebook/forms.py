"""Putting a student's own arguments into the Python form of an R call."""

import ast
import copy
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from numbers import Real

from bayesbook.errors import UserError
from bayesbook.notebook.phrasebook.phrase import Phrase

_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)
_FAMILIES = ("Beta", "Gamma", "Normal")


@dataclass(frozen=True)
class Call:
    """A call's arguments, by parameter, and what can be told of them without running anything."""

    arguments: Mapping[str, ast.expr]
    namespace: Mapping[str, object]

    def __contains__(self, parameter: str) -> bool:
        return parameter in self.arguments

    def number(self, parameter: str) -> float | None:
        """The argument's value, if it is arithmetic on single numbers."""
        node = copy.deepcopy(self.arguments.get(parameter))
        if node is None or not all(isinstance(each, _ARITHMETIC) for each in ast.walk(node)):
            return None
        with suppress(ArithmeticError, KeyError, TypeError):
            # In floats, so that no power can take long.
            tree = ast.fix_missing_locations(ast.Expression(_InFloats(self.namespace).visit(node)))
            value = float(eval(compile(tree, "<argument>", "eval")))
            return value if math.isfinite(value) else None
        return None

    def choose(self, parameter: str, if_true: str, if_false: str, default: bool = False) -> str:
        """The form that a TRUE-or-FALSE argument calls for."""
        value = self.number(parameter) if parameter in self else default
        if value is None:
            return f"(({if_true}) if {parameter} else ({if_false}))"
        return if_true if value else if_false

    def whole(self, parameter: str) -> str:
        """The argument as NumPy wants a count: R is content with 1e4."""
        match self.arguments[parameter]:
            case ast.Constant(float(value)) if value.is_integer():
                return str(int(value))
            case ast.Name(name) if isinstance(self.namespace.get(name), float):
                return f"int({parameter})"
        return parameter

    def is_distribution(self, parameter: str) -> bool:
        match self.arguments[parameter]:
            case ast.Name(name):
                return is_distribution(self.namespace.get(name))
            case ast.Call(ast.Name(name)):
                return name in _FAMILIES or is_distribution(self.namespace.get(name))
            case ast.Call(ast.Attribute(ast.Name("stats")) | ast.Attribute(attr="predictive")):
                return True
        return False


def is_distribution(value: object) -> bool:
    """One of ours, or of SciPy's."""
    return hasattr(value, "ppf")


class Translator(ast.NodeTransformer):
    def __init__(self, phrases: Mapping[str, Phrase], namespace: Mapping[str, object]) -> None:
        self._phrases, self._namespace = phrases, namespace

    def source_of(self, call: ast.Call) -> str:
        translated = self.visit(copy.deepcopy(call))
        names = {node.id for node in ast.walk(translated) if isinstance(node, ast.Name)}
        needs_plots = "plots" in names and "plots" not in self._namespace
        return "from bayesbook import plots; " * needs_plots + ast.unparse(translated)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        phrase = self._phrases.get(node.func.id) if isinstance(node.func, ast.Name) else None
        named = {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}
        is_spread = len(named) < len(node.keywords) or ast.Starred in map(type, node.args)
        if phrase is None or is_spread or self._namespace.get(phrase.name, phrase) is not phrase:
            return node
        try:
            arguments = phrase.match(node.args, named)
            form = phrase.form(Call(arguments, self._namespace))
        except UserError:
            return node
        filled: ast.AST = _Filler(arguments).visit(ast.parse(form, mode="eval").body)
        return filled


class _Filler(ast.NodeTransformer):
    def __init__(self, arguments: Mapping[str, ast.expr]) -> None:
        self._arguments = arguments

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._arguments.get(node.id, node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """A function that takes an array takes a list, which is easier to read."""
        self.generic_visit(node)
        for place, argument in enumerate(node.args):
            match argument:
                case ast.Call(ast.Attribute(ast.Name("np"), "array"), [ast.List() as items], []):
                    node.args[place] = items
        return node


class _InFloats(ast.NodeTransformer):
    def __init__(self, namespace: Mapping[str, object]) -> None:
        self._namespace = namespace

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._as_float(self._namespace[node.id])

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return self._as_float(node.value)

    def _as_float(self, value: object) -> ast.expr:
        if not isinstance(value, Real):
            raise TypeError("not one number")
        return ast.Constant(float(value))
