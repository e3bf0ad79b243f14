"""A number, or a list of numbers, written as text."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from bayesbook.marking.digits import Fit, fit_digits
from bayesbook.marking.verdict import Remark

LONGEST_TEXT = 1000
TOO_LARGE = "This number is too large to work with. Is there a stray power or digit in it?"

_SYMBOLS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "*", "·": "*", "÷": "/", "²": "^2", "³": "^3"}
    | {"½": "(1/2)", "¼": "(1/4)", "¾": "(3/4)", "⅓": "(1/3)", "⅔": "(2/3)"}
    | dict.fromkeys("$\"“”‘’'`", "")
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^(?:(?:about|approx\w*\.?|around|roughly|ca\.)\s*)+", ""),
        (r"\\d?frac\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2)"),
        (r"\s*(?:per ?cent|\\?%)", "%"),
        (r"(?<=\d) (?:out of|of|in|over) (?=\d)", "/"),
        (r"(?<=\d) ?x ?(?=[\d.(])", "*"),
        (r"(?<=\d) (?=\d{3}\b)", ""),
        (r"(?<=[\d%]) ?(?:-?ish|\((?:approx|about|round|\d ?[ds]\.?[fp])[a-z. ]*\))$", ""),
        (r"(?<=[\d%)])(?: ?/ ?[a-z]+)?(?: (?!hundred|thousand|million)[a-z/]{2,})*\.*$", ""),
        (r"^(\d+) (\d+/\d+)$", r"\1+\2"),
        (r"(?<![\d.,])0+(?=\d)", ""),
        (r"\^", "**"),
    ]
]
_RESTATED = re.compile(r"(?<=[\d%]) \((?:or )?([\d./%]+)\)$")
_EQUALS = re.compile(r"[=≈≃~]+|\\approx|\bis\b|(?<=[a-z]):")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])(?:\.\d+)?")
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        r";|,? (?:to|and) |\.{2,}|[<≤] ?[^\W\d]+ ?[<≤]",
        ", | ,",
        r"(?<=[\d%]) ?- ?(?=[\d.])",
        ",",
        " ",
    )
]
_OPERATIONS: dict[object, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    "sqrt": math.sqrt,
    "exp": math.exp,
    "log": math.log,
}


def tidy(text: str) -> str:
    """Lower case, plain symbols and single spaces."""
    if len(text) > LONGEST_TEXT:
        raise Remark("This text is far longer than an answer needs. Keep just the answer.")
    return " ".join(unicodedata.normalize("NFKC", text.translate(_SYMBOLS)).lower().split())


def parse_number(text: str, large: bool = False) -> float | None:
    """The value of text such as "about 3/8" or "mean = 3/8 = 37,5 %"; None if it has none.

    "1,250" has a thousands mark where a `large` number is due, and otherwise a decimal comma.
    """
    sides = _EQUALS.split(_RESTATED.sub(r"=\1", tidy(text)))
    values = [_evaluate(side.strip(), large) for side in sides]
    if values[-1] is None:
        return None
    numbers = [value for value in values if value is not None]
    fullest = max(numbers, key=lambda number: len(f"{number:.12g}"))
    if not all(_is_shortened(number, fullest) for number in numbers):
        raise Remark("This gives two numbers that differ. Which one is your answer?")
    return fullest


def parse_numbers(text: str, count: int, large: bool = False) -> list[float] | None:
    """The numbers in text such as "(2, 5)" or "2 to 5", split into `count` if possible."""
    text = re.sub(r"^(?:between|from|c(?=\())\s*", "", _EQUALS.split(tidy(text))[-1].strip(" ."))
    text = without_brackets(text)
    readings = []
    for separator in _SEPARATORS:
        pieces = [piece.strip() for piece in separator.split(text)]
        if text.endswith("%") and text.count("%") == 1 and count == 2:
            pieces = [piece.removesuffix("%") + "%" for piece in pieces]
        numbers = [value for piece in pieces if (value := _evaluate(piece, large)) is not None]
        if len(numbers) == len(pieces):
            readings.append(numbers)
    return min(readings, key=lambda numbers: abs(len(numbers) - count), default=None)


def without_brackets(text: str) -> str:
    wrapped = re.fullmatch(r"[(\[]((?:[^()]|\([^()]*\))*)[)\]]", text)
    return wrapped[1].strip() if wrapped else text


def _is_shortened(number: float, fullest: float) -> bool:
    return fit_digits(number, fullest) > Fit.NONE or math.isclose(number, fullest, rel_tol=0.02)


def _evaluate(text: str, large: bool) -> float | None:
    def ungrouped(number: re.Match[str]) -> str:
        certain = number[0].count(",") > 1 or "." in number[0]
        return number[0].replace(",", "") if large or certain else number[0]

    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = re.sub(r"(?<=\d),(?=\d)", ".", _GROUPED.sub(ungrouped, text))
    text = re.sub(r"(?<![\d.])([\d.]+)%", r"(\1/100)", text)
    try:
        with suppress(SyntaxError, ValueError, KeyError, RecursionError, MemoryError):
            return _value_of(ast.parse(text, mode="eval").body)
    except OverflowError:
        raise Remark(TOO_LARGE) from None
    except ZeroDivisionError:
        raise Remark("This divides by zero. What should be underneath?") from None
    return None


def _value_of(node: ast.expr) -> float:
    match node:
        case ast.Constant(int(value) | float(value)):
            result = float(value)
        case ast.BinOp(left, operation, right):
            result = _OPERATIONS[type(operation)](_value_of(left), _value_of(right))
        case ast.UnaryOp(sign, operand):
            result = _OPERATIONS[type(sign)](_value_of(operand))
        case ast.Call(ast.Name(function), [argument], []):
            result = _OPERATIONS[function](_value_of(argument))
        case _:
            raise ValueError("not arithmetic")
    if not math.isfinite(result):
        raise OverflowError
    return result
