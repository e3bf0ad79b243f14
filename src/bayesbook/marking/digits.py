"""The digits rule: how closely a typed number agrees with a reference value."""

import math
from enum import IntEnum

# Relative room for floating-point error, so that a bound such as 0.1245 for 0.125 is included.
_SLACK = 1e-9
_ZERO = 1e-12
# How far, relatively, rounding along the way can carry a result.
ROUNDING_DRIFT = 0.015
# How far, relatively, a table's multiplier is from the exact one: 1.65 for 1.6449 is the worst.
TABLE_DRIFT = 0.0035


class Match(IntEnum):
    NONE = 0
    ROUGH = 1
    """A correct rounding to one significant figure."""
    PLAUSIBLE = 2
    """Within the sampling error of a simulation."""
    ROUNDED = 3
    """A correct rounding to two significant figures, or a value worked from a printed table."""
    EXACT = 4


def fit_if(matches: object) -> Match:
    return Match.EXACT if matches else Match.NONE


def fit_digits(answer: float, target: float) -> Match:
    if not math.isfinite(target):
        return Match.NONE
    if abs(target) < _ZERO:
        return fit_if(abs(answer) < _SLACK)
    for figures, fit in ((3, Match.EXACT), (2, Match.ROUNDED), (1, Match.ROUGH)):
        unit = _unit_of_figure(target, figures)
        close = abs(answer - target) <= unit * (0.5 + _SLACK)
        if close and (fit is Match.EXACT or is_whole(answer / unit)):
            return fit
    return Match.NONE


def fit_on_scale(answer: float, target: float, scale: float, drift: float) -> Match:
    """The digits rule, eased to the figures of a larger number and by an absolute `drift`."""
    fit = fit_digits(answer, target)
    if fit >= Match.ROUNDED or not _ZERO < abs(scale) < math.inf:
        return fit
    miss, unit = abs(answer - target) - drift, _unit_of_figure(scale, 2)
    is_rounding = miss <= unit / 2 and is_whole(answer / unit)
    return Match.ROUNDED if is_rounding or miss <= unit / 20 else fit


def same_to_two_figures(first: float, second: float) -> bool:
    """Whether some two-figure number is a correct rounding of both."""
    roundings = (float(f"{first * nudge:.2g}") for nudge in (1 - _SLACK, 1 + _SLACK))
    return any(fit_digits(rounding, second) >= Match.ROUNDED for rounding in roundings)


def is_whole(number: float) -> bool:
    return math.isfinite(number) and math.isclose(number, round(number), rel_tol=_ZERO)


def _unit_of_figure(number: float, figure: int) -> float:
    exponent = int(f"{number:.11e}".partition("e")[2])
    return 10.0 ** (exponent - figure + 1)
