"""A number, or a list of numbers, written as text."""

import ast
import math
import operator
import re
from collections.abc import Callable
from contextlib import suppress

from bayesbook.marking.digits import Match, fit_digits, is_whole
from bayesbook.marking.reading.text import tidy, without_brackets
from bayesbook.marking.verdict import Remark

TOO_LARGE = "This number is too large to work with. Is there a stray power or digit in it?"

# After a number, these change its value or take it back. Any other word is taken for a unit.
_NOT_UNITS = (
    r"(?:hundred|thousand|[mb]illion|dozen|half|halves|quarter|third|squared|cubed|pct|plus|minus"
    r"|(?:four|fif|six|seven|eigh|nin|ten|\w+teen|hundred|thousand)th"
    r"|or(?! so)|not|wrong|against)s?\b"
)
_UNITS = rf"(?: (?!{_NOT_UNITS})[a-z/]{{2,}})"
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (
            r"^(?:(?:about|approx\w*\.?|around|roughly|ca\.|its|odds of|i (?:think|got|get))\s*)+",
            "",
        ),
        (r"\\d?frac\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2)"),
        (r"\^\{([^{}]*)\}", r"^(\1)"),
        (r"\\times|\\cdot|\b(?:times|multiplied by)(?= [\d.(])", "*"),
        (r"\bdivided by\b", "/"),
        (r"(?<=\d) plus (?=\d)", "+"),
        (r"(?<=\d) minus (?=\d)", "-"),
        (r"\s*(?:per ?cent|\\?%)", "%"),
        (r"(?<=[\d%)]) ?x ?(?=[\d.(])", "*"),
        (r"(?<=\d) ?e ?(?=[-+]?\d)", "e"),
        (r"\be ?(?:\^|\*\*) ?(-?[\d.]+|\([^()]*\))", r"exp(\1)"),
        # A "!" is a factorial inside a formula, or at the end of one such as the Poisson's.
        # After a number or a plain fraction it is only punctuation.
        (r"(?<![\d.])(\d\d?)!(?= ?[*/)])", r"factorial(\1)"),
        (r"^([^*^]*[*^].*/ ?)(\d)!$", r"\1factorial(\2)"),
        (r"(?<![\d.,])(\d{1,3}) (\d{3})(?: (\d{3}))?\b", r"\1\2\3"),
        (r"(?<=[\d%]) ?(?:-?ish|\((?:approx|about|round|\d ?[ds]\.?[fp])[a-z. ]*\))$", ""),
        (rf"(?<=[\d%)])(?: ?/ ?[a-z]+)?{_UNITS}*[.,;!?]*$", ""),
        (r"^(.*?[\d)])(?: [a-z]{2,})? out of (.+)$", r"(\1)/(\2)"),
        (r"^(\d+) (?:of|in) (?=\d+$)|(?<=\d) over (?=\d)", r"\1/"),
        (r"^(\d+) (\d+/\d+)$", r"\1+\2"),
        # A raised point is a decimal point where it could hardly be a product.
        (r"^(-?\d*)·(?=\d+%?$)|(?<![\d.])(0)·(?=\d)", r"\1\2."),
        (r"(?<![\d.,e])0+(?=\d)", ""),
        (r"\b(?:np|math)\.", ""),
        (r"√([\d.]+|\([^()]*\))", r"sqrt(\1)"),
        (r"(?<=[\d)])(?=\()", "*"),
        (r"\^", "**"),
    ]
]
# A raised dot that may be a point or a product, and a power of ten flattened by a paste.
_AMBIGUOUS = re.compile(r"(?<![\d.*])\d+·\d+(?![\d.]|\*\*)|^-?\d\.\d+ ?\* ?10-\d+$")
_ODDS = re.compile(r"(?<![\d.,/])(\d*\.?\d+%?)(?: to |-to-| ?: ?)(\d*\.?\d+%?)(?![\d/])")
_RESTATED = re.compile(r"(?<=[\d%]) \((?:or )?([\d./%]+|[\d.]+ ?[-+*/] ?[\d.]+)\)$")
_EQUALS = re.compile(r"(?<![<>!=])[=≈≃~]+|\\approx|\bis\b|(?<=[a-z]):")
_ALTERNATIVE = re.compile(r"\bor\b(?! (?:so|more|less|fewer)\b)|\bnot$")
_QUANTILE_HEADING = re.compile(r"^(?:[\d.]+% ){2,}(?=[-\d. e]+$)")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])(?:\.\d+)?")
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        r";|,? (?:to|and) |\.{2,}|[<≤] ?[^\W\d]+ ?[<≤]",
        ", | ,",
        r"(?<=[\d%])(?:-| ?- )(?=[\d.])",  # in "1 -2", as NumPy prints it, the dash is a sign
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
    "ln": math.log,
    "factorial": lambda count: math.gamma(count + 1),
}


def parse_number(text: str, large: bool = False) -> float | None:
    """The value of text such as "about 3/8" or "mean = 3/8 = 37,5 %"; None if it has none.

    "1,250" has a thousands mark where a `large` number is due, or in a division with no decimal
    comma elsewhere, such as "95/1,250". Otherwise it has a decimal comma.
    """
    sides = _sides(_RESTATED.sub(r"=\1", tidy(text)))
    values = [_evaluate(side, large) for side in sides]
    if values[-1] is None:
        return None
    numbers = [value for value in values if value is not None]
    fullest = max(numbers, key=lambda number: len(f"{number:.12g}"))
    if not all(_is_shortened(number, fullest) for number in numbers):
        raise Remark("This gives two numbers that differ. Which one is your answer?")
    return fullest


def parse_numbers(text: str, count: int, large: bool = False) -> list[float] | None:
    """The numbers in text such as "(2, 5)" or "2 to 5", split into `count` if possible."""
    text = _QUANTILE_HEADING.sub("", _sides(tidy(text))[-1].rstrip(" ."))
    text = without_brackets(re.sub(r"^(?:between|from|c(?=\())\s*", "", text))
    readings = []
    for separator in _SEPARATORS:
        pieces = [piece.strip() for piece in separator.split(text)]
        if text.endswith("%") and text.count("%") == 1 and count == 2:
            pieces = [piece.removesuffix("%") + "%" for piece in pieces]
        numbers = [value for piece in pieces if (value := _evaluate(piece, large)) is not None]
        if len(numbers) == len(pieces):
            readings.append(numbers)
    return min(readings, key=lambda numbers: abs(len(numbers) - count), default=None)


def odds_as_fraction(text: str) -> str:
    """Turns "2 to 5", "2:5" or "2-5" into 2/5, and only tidies other text."""
    return _ODDS.sub(r"(\1/\2)", re.sub(r"^(\d+)-(\d+)$", r"\1:\2", tidy(text)))


def _sides(text: str) -> list[str]:
    """What stands between the equals signs. A hedge stays whole, or it would pass for a label."""
    sides = [side.strip() for side in _EQUALS.split(text)]
    return [text] if any(map(_ALTERNATIVE.search, sides)) else sides


def _is_shortened(number: float, fullest: float) -> bool:
    if is_whole(number) and is_whole(fullest):
        return round(number) == round(fullest)
    return fit_digits(number, fullest) > Match.NONE or math.isclose(number, fullest, rel_tol=0.02)


def _evaluate(text: str, large: bool) -> float | None:
    def ungrouped(number: re.Match[str]) -> str:
        certain = number[0].count(",") > 1 or "." in number[0]
        return number[0].replace(",", "") if large or certain or divides_counts else number[0]

    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    if _AMBIGUOUS.search(text):
        return None
    divides_counts = "/" in text and "," not in _GROUPED.sub("", text)
    text = re.sub(r"(?<=\d),(?=\d)", ".", _GROUPED.sub(ungrouped, text)).replace("·", "*")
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
