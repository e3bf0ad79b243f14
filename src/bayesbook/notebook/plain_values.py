"""The value of a plain expression, such as `(4 + 9) / 21`, worked out without running it."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from bayesbook.models import Beta, Gamma, Normal
from bayesbook.notebook.card_record import LONGEST_LIST
from bayesbook.notebook.phrasebook import FUNCTIONS
from bayesbook.notebook.reader import HELPER

_LARGEST = 1e100
_OPERATIONS: dict[type, Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_BUILT_IN: dict[str, Callable[..., object]] = {"sum": sum, "min": min, "max": max, "abs": abs}
_FROM_NUMPY = {"array", "sqrt", "exp", "log", "sum", "mean", "ceil"}
_FROM_R = {"c", "sqrt", "exp", "log"}
_ROWS = list, tuple, np.ndarray
_NUMBERS = int, float, np.integer, np.floating
_WHOLES = str, Beta, Gamma, Normal
_SUMMARIES = {"mean", "std", "mode", "sum"}


class NotPlain(Exception):
    """Only running it would tell."""


def plain_value(node: ast.expr, names: Mapping[str, object]) -> Any:
    """Every step is on a few small numbers, so none can take long or do anything else."""
    try:
        with np.errstate(all="raise"):
            return _value(node, names)
    except (ArithmeticError, AttributeError, KeyError, RecursionError, TypeError, ValueError):
        raise NotPlain from None


def _value(node: ast.expr, names: Mapping[str, object]) -> Any:
    match node:
        case ast.Constant(value):
            return _small(value)
        case ast.Name(name):
            return _small(names[name])
        case ast.List(items) | ast.Tuple(items):
            values = [_value(item, names) for item in items]
            return _small(values if isinstance(node, ast.List) else tuple(values))
        case ast.UnaryOp(sign, operand):
            return _small(_OPERATIONS[type(sign)](_numbers(operand, names)))
        case ast.BinOp(left, sign, right):
            sides = _numbers(left, names), _numbers(right, names)
            if isinstance(sign, ast.Pow) and np.max(np.abs(sides[1])) > LONGEST_LIST:
                raise NotPlain
            return _small(_OPERATIONS[type(sign)](*sides))
        case ast.Call(function, arguments, keywords):
            called = _function(function, names)
            if keywords and called not in (Beta, Gamma, Normal):
                raise NotPlain
            named = {str(each.arg): _value(each.value, names) for each in keywords}
            values = [_value(argument, names) for argument in arguments]
            return _small(called(*values, **named))
    raise NotPlain


def _function(node: ast.expr, names: Mapping[str, object]) -> Any:
    match node:
        case ast.Name(name):
            found = names.get(name, _BUILT_IN.get(name))
            if any(found is each for each in (Beta, Gamma, Normal, *_BUILT_IN.values())):
                return found
        case ast.Attribute(ast.Name(owner), name) if owner == HELPER:
            if name in _FROM_R and name not in names:
                return FUNCTIONS[name]
        case ast.Attribute(ast.Name(owner), name) if names.get(owner) is np:
            if name in _FROM_NUMPY:
                return _of_numbers(getattr(np, name))
        case ast.Attribute(owner_node, name) if name in _SUMMARIES:
            return getattr(_value(owner_node, names), name)
    raise NotPlain


def _of_numbers(function: Callable[[object], object]) -> Callable[[object], object]:
    """A second argument could be a type, or an array to write into."""
    return lambda numbers: function(numbers)


def _numbers(node: ast.expr, names: Mapping[str, object]) -> Any:
    value = _value(node, names)
    if not isinstance(value, int | float | np.number | np.ndarray):
        raise NotPlain
    return value


def _small(value: Any) -> Any:
    if isinstance(value, _ROWS):
        is_flat = not any(isinstance(item, _ROWS) for item in value)
        if len(value) <= LONGEST_LIST and is_flat:
            return value
    elif isinstance(value, _NUMBERS):
        if -_LARGEST < value < _LARGEST:
            return value
    elif value is ... or value is None or isinstance(value, _WHOLES):
        return value
    raise NotPlain
