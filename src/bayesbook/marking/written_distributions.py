"""Distributions as people write them: in prose, LaTeX, R, SciPy, or with the sums left undone."""

import re
from collections.abc import Iterator
from contextlib import suppress

from bayesbook.errors import UserError
from bayesbook.marking.reading.numbers import read_number
from bayesbook.marking.verdict import Remark
from bayesbook.models import Beta, Distribution, Gamma, Normal

_CALL = re.compile(
    r"""(?<![A-Za-z]) (?P<r>[dpqr])? (?P<name> beta|gamma|norm(?:al)?|(?-i:N|Be|Ga) )
    [}*_]* \ ? (?:\\+left)? \( (?P<arguments> (?:[^()]|\([^()]{0,60}\)){1,120} ) \)""",
    re.VERBOSE | re.IGNORECASE,
)
_LATEX = re.compile(r"\\+(?:right|[ ,;!])|[\\{}$]")
_ARITHMETIC = re.compile(r"[-+*/^()\d.eE\s]+")
_SECOND = {"b", "beta", "shape2", "rate", "scale", "sd", "sigma"}
_FIRST = {"a", "alpha", "shape1", "shape", "loc", "mu", "mean"}

Signature = tuple[str, tuple[float, ...]]


def signature(distribution: Distribution) -> Signature:
    """Equal for two distributions that agree to three figures."""
    parameters = (float(f"{value:.3g}") for value in distribution.parameters)
    return type(distribution).__name__, tuple(parameters)


def distributions_in(text: str) -> Iterator[tuple[tuple[int, int], Distribution]]:
    """Each with its span. One that can be read in two ways is given in both."""
    for call in _CALL.finditer(text):
        written = _LATEX.sub("", call["arguments"]).split(",")[bool(call["r"]) :]
        if pair := _two_numbers(written):
            with suppress(UserError):
                for distribution in _readings(call["name"].lower(), *pair):
                    yield call.span(), distribution


def _two_numbers(arguments: list[str]) -> tuple[float, float] | None:
    placed: dict[int, float] = {}
    for place, argument in enumerate(arguments):
        name, _, value = map(str.strip, argument.rpartition("="))
        if _ARITHMETIC.fullmatch(value) and (not name or name in _FIRST | _SECOND):
            with suppress(Remark):
                placed.setdefault(int(name in _SECOND) if name else place, read_number(value))
    return (placed[0], placed[1]) if placed.keys() >= {0, 1} else None


def _readings(name: str, first: float, second: float) -> Iterator[Distribution]:
    if name.startswith("b"):
        yield Beta(first, second)
    elif name.startswith("g"):  # by its rate, or by its scale
        yield Gamma(first, second)
        yield Gamma(first, 1 / second)
    else:  # by its standard deviation, or by its variance
        yield Normal(first, second)
        yield Normal(first, second**0.5)
