"""How the data score two candidate lines."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES
from bayesbook.course.mistakes.log_scale import RATIO_FROM_LOGS
from bayesbook.marking.declare import Exercise, Move, Number, Odds, Table, misconception
from bayesbook.models import Normal
from bayesbook.models.inputs import Array

Line = tuple[int, int]


def _near_the_lines(rng: Random, xs: Sequence[int]) -> list[tuple[int, ...]]:
    return [tuple(32 + 3 * x + rng.randint(-6, 6) for x in xs)]


rivals = Exercise(
    "rivals",
    "Score two lines",
    "Four {who}s have {xs} {x} (`rivals_xs`). Their {y}s, in the same order, are {ys} {unit} "
    "(`rivals_ys`). Line A is {a[0]} + {a[1]}x and line B is {b[0]} + {b[1]}x. Under either, the "
    "noise is Normal with standard deviation {sigma}, independent from one {who} to the next.",
    topic=topics.REGRESSION,
    move=Move.LIKELIHOOD,
    given={"xs": (1, 3, 6, 8), "ys": (37, 39, 55, 57), "a": (30, 4), "b": (38, 2), "sigma": 4},
    vary={
        "xs": [(1, 3, 6, 8), (2, 4, 5, 9), (1, 4, 7, 9), (2, 3, 7, 8)],
        "ys": _near_the_lines,
        "a": [(27, 4), (28, 4), (30, 4)],
        "b": [(36, 2), (38, 2), (34, 3)],
        "sigma": (3, 4, 5),
    },
    settings=LINES,
    provides=["xs", "ys"],
)


def _misses(line: Line, xs: Sequence[int], ys: Sequence[int]) -> Array:
    return np.array([y - line[0] - line[1] * x for x, y in zip(xs, ys, strict=True)], dtype=float)


@misconception(title="Subtracted the observed value from the fitted one", idea=ideas.UPSIDE_DOWN)
def residual_sign_flipped(residuals: Array) -> Array:
    """The sizes are right. Should a point *above* the line have a positive or a negative
    residual?"""
    return -residuals


@misconception(title="Gave the fitted values in place of the residuals", idea=ideas.READING_A_LINE)
def fitted_for_residuals(residuals: Array, ys: Sequence[int]) -> Array:
    """These are the line's own values. How far is each observation from them?"""
    return np.asarray(np.subtract(ys, residuals))


@rivals.asks(
    Table(Number(), order="in the order of the data"),
    traps=[residual_sign_flipped, fitted_for_residuals],
    hints=[
        "Work out line A's value at each x first.",
        "Arithmetic on an array works on every entry at once: try `10 + 2 * rivals_xs`.",
    ],
)
def rivals_residuals(a: Line, xs: Sequence[int], ys: Sequence[int]) -> Array:
    """List line A's four residuals: each observed value minus the line's value."""
    return _misses(a, xs, ys)


def _log_densities(rows: Array, sigma: float) -> Array:
    return np.asarray(Normal(0, sigma).logpdf(rows))


@rivals.derives
def rivals_both(a: Line, b: Line, xs: Sequence[int], ys: Sequence[int]) -> Array:
    return np.array([_misses(line, xs, ys) for line in (a, b)])


@misconception(title="Added up the bare likelihoods", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_added(both: Array, sigma: float) -> Array:
    """The four densities were added. Independent observations multiply: what adds instead?"""
    return np.asarray(np.exp(_log_densities(both, sigma)).sum(axis=1))


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(both: Array, sigma: float) -> Array:
    """The noise's variance seems to have gone in. Which does `Normal` take as its second number?"""
    return np.asarray(_log_densities(both, sigma**2).sum(axis=1))


@misconception(title="Dropped the constant terms of a log-likelihood", idea=ideas.BINOMIAL_CHANCE)
def constant_dropped(both: Array, sigma: float) -> Array:
    """This keeps only the squared residuals. That is enough to compare the lines, but the question
    asks for the full log density. What does `.logpdf` give?"""
    return np.asarray(-0.5 * ((both / sigma) ** 2).sum(axis=1))


@rivals.asks(
    Table(Number(), order="line A then line B"),
    traps=[likelihoods_added, variance_for_sd, constant_dropped],
    hints=[
        "Each residual is one draw from the noise distribution, which is centred on zero.",
        "`Normal(0, sd).logpdf(residuals).sum()` scores one line. Do it for each.",
    ],
)
def rivals_logs(both: Array, sigma: float) -> Array:
    """List the log-likelihoods of line A and line B: the natural log of the full Normal density,
    added over the four observations. Keep two decimals or more."""
    return np.asarray(_log_densities(both, sigma).sum(axis=1))


@rivals.asks(
    Odds(),
    traps=RATIO_FROM_LOGS,
    hints=[
        "Dividing two numbers is subtracting their logs.",
        "Take B's log-likelihood from A's, then undo the log with `np.exp`.",
    ],
)
def rivals_ratio(logs: Array) -> float:
    """What is the likelihood ratio, line A over line B?"""
    return math.exp(logs[0] - logs[1])
