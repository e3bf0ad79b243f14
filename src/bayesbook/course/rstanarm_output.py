"""A line's posterior, laid out character for character as rstanarm 2.21 prints it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from bayesbook.course.lines import LINES, simulated
from bayesbook.models import Distribution, Normal, regression

INTERCEPT, SIGMA = "(Intercept)", "sigma"
_COLUMNS = (("speed", "weeks"), ("height", "doses"), ("profit", "posters"), ("distance", "lessons"))
R_LINES = tuple(
    {**words, "outcome": outcome, "predictor": predictor}
    for words, (outcome, predictor) in zip(LINES, _COLUMNS, strict=True)
)
_R_DIGITS = 7
_FOOTER = (
    "* For help interpreting the printed output see ?print.stanreg",
    "* For info on the priors used see ?prior_summary.stanreg",
)


class Estimate(NamedTuple):
    median: float
    mad_sd: float

    @classmethod
    def printed_for(cls, posterior: Distribution) -> "Estimate":
        """Half the distance between the quartiles stands in for the median absolute deviation."""
        spread = np.ptp(posterior.interval(0.5)) / np.ptp(Normal(0, 1).interval(0.5))
        return cls(round(float(posterior.median()), 1), round(float(spread), 1))


def posteriors_by_row(
    seed: int, rows: int, slope: float, predictor: str
) -> dict[str, Distribution]:
    """Of a line through simulated data, under the default priors, which are rstanarm's."""
    fit = regression(simulated(seed, rows, slope), "y", "x")
    return {INTERCEPT: fit.intercept, predictor: fit.slope(), SIGMA: fit.sigma}


def printed_fit(formula: str, rows: int, estimates: Mapping[str, Estimate]) -> str:
    """What `print(fit)` shows."""
    coefficients = {name: each for name, each in estimates.items() if name != SIGMA}
    lines = [
        "stan_glm",
        " family:       gaussian [identity]",
        f" formula:      {formula}",
        f" observations: {rows}",
        f" predictors:   {len(coefficients)}",
        "------",
        *_medians(coefficients),
        "",
        "Auxiliary parameter(s):",
        *_medians({SIGMA: estimates[SIGMA]}),
        "",
        "------",
        *_FOOTER,
    ]
    return "\n".join(lines)


def _medians(estimates: Mapping[str, Estimate]) -> list[str]:
    """R pads all the numbers to one width, and then sets them as text, flush left."""
    width = max(len(f"{number:.1f}") for each in estimates.values() for number in each)
    columns = [
        [heading, *(f"{number:{width}.1f}" for number in numbers)]
        for heading, *numbers in zip(("Median", "MAD_SD"), *estimates.values(), strict=True)
    ]
    return _matrix(list(estimates), columns, "<")


def printed_intervals(level: float, intervals: Mapping[str, tuple[float, float]]) -> str:
    """What `posterior_interval(fit, prob = level)` shows."""
    headings = (f"{50 * (1 + side * level):.4g}%" for side in (-1, 1))
    columns = [
        [heading, *(f"{end:.{max(map(_decimals, ends))}f}" for end in ends)]
        for heading, *ends in zip(headings, *intervals.values(), strict=True)
    ]
    return "\n".join(_matrix(list(intervals), columns, ">"))


def _decimals(number: float) -> int:
    shown = np.format_float_positional(number, _R_DIGITS, fractional=False, trim="-")
    return len(shown.partition(".")[2])


def _matrix(names: Sequence[str], columns: Sequence[Sequence[str]], align: str) -> list[str]:
    padded = [
        [f"{cell:{side}{max(map(len, column))}}" for cell in column]
        for side, column in [("<", ["", *names]), *((align, each) for each in columns)]
    ]
    return [" ".join(row) for row in zip(*padded, strict=True)]


def as_block(output: str) -> str:
    """Markdown that keeps its spacing inside a story."""
    return f"\n\n```\n{output}\n```\n\n"
