"""What a cell's Python calls where the student typed R, or text with no quotation marks."""

import sys
from collections.abc import Callable, Set
from enum import Enum
from numbers import Real
from typing import Any, NoReturn

import numpy as np

from bayesbook.errors import UserError
from bayesbook.notebook.phrasebook import FUNCTIONS
from bayesbook.notebook.reader.meaning import Question

_CONSTANTS = {"TRUE": True, "FALSE": False, "T": True, "F": False}


class Caret:
    """`a ** caret ** b` is a power for numbers, and Python's own `a ^ b` for sets and masks."""

    # NumPy and pandas then leave the operation to us.
    __array_ufunc__ = None
    __pandas_priority__ = 10_000

    def __init__(self, right: Any = None) -> None:
        self._right = right

    def __pow__(self, right: object) -> "Caret":
        return Caret(right)

    def __rpow__(self, left: Any) -> object:
        sides = left, self._right
        if isinstance(left, Set | Enum) or all(np.asarray(side).dtype == bool for side in sides):
            return left ^ self._right
        return left**self._right


class Helper:
    caret = Caret()

    def __init__(self, question: Callable[[str], Question]) -> None:
        self._question = question

    def read(self, name: str, text: str) -> object:
        return self._question(name).value_of(text)

    def refuse(self, trouble: str) -> NoReturn:
        raise UserError(trouble)

    def __getattr__(self, name: str) -> object:
        """One of R's names, unless the student has their own."""
        if name not in FUNCTIONS and name not in _CONSTANTS:
            raise AttributeError(name)
        caller = sys._getframe(1)
        own = caller.f_locals.get(name, caller.f_globals.get(name))
        if name in _CONSTANTS:
            return _CONSTANTS[name] if own is None else own
        if callable(own):
            return own
        return _unless_multiplying(name, own) if isinstance(own, Real) else FUNCTIONS[name]


def _unless_multiplying(name: str, own: Any) -> Callable[..., object]:
    """After `sd = 2`, `sd(draws)` is R's function, but `sd(1 + 3)` is a slip for `sd * (1 + 3)`."""

    def call(*values: object, **named: object) -> object:
        is_one_number = len(values) == 1 and isinstance(values[0], Real) and not named
        return (own if is_one_number else FUNCTIONS[name])(*values, **named)

    return call
