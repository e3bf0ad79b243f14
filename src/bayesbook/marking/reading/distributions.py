"""A distribution given as one of ours, as SciPy's, as a pair, or as text."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.marking.digits import Match, fit_digits
from bayesbook.marking.reading.arithmetic import parse_number
from bayesbook.marking.reading.numbers import (
    items_of,
    read_number,
    read_numbers,
    refuse_unordered,
)
from bayesbook.marking.reading.text import refuse_hedge, tidy, without_brackets
from bayesbook.marking.verdict import Remark, Status
from bayesbook.models import Beta, Distribution, Gamma, Normal

Family = type[Beta] | type[Gamma] | type[Normal]

FORM = (
    "Write the family, then its two numbers: `Beta(3, 4)` takes two shapes, `Gamma(5, 2)` a shape "
    "and a rate, and `Normal(50, 7)` a mean and a standard deviation."
)
_FAMILIES: dict[str, Family] = {
    **dict.fromkeys(["beta", "be", "β"], Beta),
    **dict.fromkeys(["gamma", "ga", "γ"], Gamma),
    **dict.fromkeys(["normal", "norm", "gaussian", "n"], Normal),
}
_KEYWORDS: dict[Family, tuple[str, str]] = {
    Beta: ("a alpha α shape1", "b beta β shape2"),
    Gamma: ("shape a alpha α s k", "rate b beta β r scale"),
    Normal: ("mu μ mean loc m", "sigma σ sd std scale s var variance"),
}
_SCIPY_SHAPES = {"beta": ["a", "b"], "gamma": ["a"], "norm": []}
_LEVELS = np.array([0.01, 0.2, 0.5, 0.8, 0.99])
_CALL = re.compile(
    rf"(?:^|(?<=[~∼=:])|(?<= is )) ?(?:an? |the |posterior |prior )*"
    rf"((?:scipy\.)?stats\.)?({'|'.join(_FAMILIES)}) ?"
    r"(?:distribution )?(?:with )?"
    r"([(\[](?:[^()\[\]]|\([^()]*\))*[)\]]|(?<= )\w.*\d(?=\.?$))(?: distribution)?\.? ?(?==|$)"
)
_REWRITES = [
    (r"\\sim", "~"),
    (r"\\(?:text|math\w+|operatorname)\{(\w+)\}", r"\1"),
    (r"\\", ""),
    (r"\bunif(?:orm)? ?\(0, ?1\)", "beta(1, 1)"),
    (r"\bexponential ?\(", "gamma(1, "),
]
_ARGUMENT = re.compile(r"(?:([^\W\d]+\d?)(?: ?[=:] ?| ))?(.+)")


def read_distribution(raw: Any, assumed: Family | None) -> Distribution | None:
    """Two bare numbers belong to the `assumed` family. None means another of SciPy's families."""
    if isinstance(raw, Distribution):
        return raw
    if callable(raw):
        raise Remark(f"The brackets, and the numbers that go in them, are missing. {FORM}")
    refuse_unordered(raw, FORM)
    if hasattr(raw, "dist") and hasattr(raw, "kwds"):
        name = raw.dist.name
        return _from_scipy(name, raw.args, raw.kwds) if name in _SCIPY_SHAPES else None
    if hasattr(raw, "icdf"):
        return _from_random_variable(raw)
    if isinstance(raw, str):
        return _from_text(tidy(raw), assumed)
    items = items_of(raw)
    if items is not None and len(items) == 1 and isinstance(items[0], Distribution):
        return items[0]
    if assumed is None or items is None:
        raise Remark(f"The question asks for a whole distribution. {FORM}")
    if isinstance(raw, Mapping):
        return _build(assumed, [(str(name).lower(), value) for name, value in raw.items()])
    return _build(assumed, [(None, number) for number in read_numbers(raw, 2, FORM)])


def _from_scipy(name: str, values: Sequence[object], named: Mapping[str, object]) -> Distribution:
    family, places = _FAMILIES[name], [*_SCIPY_SHAPES[name], "loc", "scale"]
    given = dict(zip(places, values, strict=False)) | dict(named)
    is_complete = set(_SCIPY_SHAPES[name]) <= given.keys() <= set(places)
    if not is_complete or len(given) != len(values) + len(named):
        raise Remark(f"SciPy's `stats.{name}` does not take these numbers. {FORM}")
    location, scale = read_number(given.get("loc", 0)), read_number(given.get("scale", 1))
    if family is Normal:
        return _build(Normal, [("loc", location), ("scale", scale)])
    if family is Gamma and location:
        raise Remark(
            "SciPy's `stats.gamma` takes its second number as a *location*, which slides the curve "
            "sideways. Did you mean a rate? `Gamma(5, 2)` is `stats.gamma(5, scale=1/2)`.",
            Status.INCORRECT,
            "location_for_rate",
        )
    if family is Gamma:
        return _build(Gamma, [("a", given["a"]), ("scale", scale)])
    if location or scale != 1:
        raise Remark(
            "Any number after the two shapes makes `stats.beta` slide or stretch the curve away "
            "from 0 to 1. Keep the shapes alone, as in `stats.beta(3, 4)`."
        )
    return _build(Beta, [("a", given["a"]), ("b", given["b"])])


def _from_random_variable(variable: Any) -> Distribution | None:
    """SciPy's newer objects keep their family private, so it is found from how they behave."""
    mean, variance = read_number(variable.mean()), read_number(variable.variance())
    if variance <= 0:
        return None
    weight = mean * (1 - mean) / variance - 1
    by_moments: dict[Family, tuple[float, float]] = {
        Beta: (mean * weight, (1 - mean) * weight),
        Gamma: (mean**2 / variance, mean / variance),
        Normal: (mean, math.sqrt(variance)),
    }
    for family, parameters in by_moments.items():
        with suppress(UserError):
            ours = family(*(float(f"{parameter:.10g}") for parameter in parameters))
            if np.allclose(ours.cdf(variable.icdf(_LEVELS)), _LEVELS, rtol=0, atol=1e-7):
                return ours
    return None


def _from_text(text: str, assumed: Family | None) -> Distribution:
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    if re.search(r"\bor\b", text):
        refuse_hedge(text)
    named = {_from_call(*call) for call in _CALL.findall(text)}
    if len(named) > 1:
        raise Remark("This names two different distributions. Which one is your answer?")
    if named:
        return named.pop()
    if assumed is None:
        raise Remark(f"I could not read this as a distribution. {FORM}")
    return _from_arguments(assumed, text)


def _from_call(scipy_prefix: str, name: str, inner: str) -> Distribution:
    if not scipy_prefix or name not in _SCIPY_SHAPES:
        return _from_arguments(_FAMILIES[name], inner)
    pieces = [piece.rpartition("=") for piece in without_brackets(inner).split(",") if piece]
    named = {keyword.strip(): value for keyword, _, value in pieces if keyword}
    return _from_scipy(name, [value for keyword, _, value in pieces if not keyword], named)


def _from_arguments(family: Family, text: str) -> Distribution:
    text = without_brackets(text)
    splits = (re.split(separator, text) for separator in (";|,? and ", ", ", ",", " "))
    arguments: list[tuple[str | None, object]] = []
    for piece in next((pieces for pieces in splits if len(pieces) == 2), []):
        argument = _ARGUMENT.fullmatch(piece.strip())
        if argument is None or (number := parse_number(argument[2])) is None:
            break
        # The book writes a Normal with its variance, as in N(50, 7^2).
        squared = family is Normal and arguments and argument[2].endswith(("^2", "**2"))
        arguments.append((argument[1] or ("variance" if squared else None), number))
    return _build(family, arguments)


def _build(family: Family, arguments: list[tuple[str | None, object]]) -> Distribution:
    parameters: dict[int, float] = {}
    for position, (name, raw) in enumerate(arguments):
        slots = [slot for slot, names in enumerate(_KEYWORDS[family]) if name in names.split()]
        if name is None or slots:
            parameters[slots[0] if slots else position] = _converted(family, name, read_number(raw))
    if len(arguments) != 2 or set(parameters) != {0, 1}:
        raise Remark(f"I could not read this as a distribution. {FORM}")
    try:
        return family(parameters[0], parameters[1])
    except UserError as error:
        raise Remark(str(error)) from None


def _converted(family: Family, name: str | None, number: float) -> float:
    if name in ("var", "variance") and number > 0:
        return math.sqrt(number)
    if family is Gamma and name == "scale" and number > 1e-300:
        # A scale of 0.143 is how someone types one seventh.
        whole = max(1, round(1 / number))
        return whole if fit_digits(number, 1 / whole) is Match.EXACT else 1 / number
    return number
