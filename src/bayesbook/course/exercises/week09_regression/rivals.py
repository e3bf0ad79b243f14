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
    "(`rivals_ys`). Line A is ${a[0]} + {a[1]}x$, and line B is ${b[0]} + {b[1]}x$. For both "
    r"lines, the noise is Normal with $\sigma = {sigma}$, and is independent from one {who} to "
    "the next.",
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
    section="Move 2: the likelihood",
)


def _misses(line: Line, xs: Sequence[int], ys: Sequence[int]) -> Array:
    return np.array([y - line[0] - line[1] * x for x, y in zip(xs, ys, strict=True)], dtype=float)


@misconception(title="Subtracted the observed value from the fitted one", idea=ideas.UPSIDE_DOWN)
def residual_sign_flipped(residuals: Array) -> Array:
    """The signs are reversed. A residual is the observed value minus the line's height, so a point
    above the line has a positive residual."""
    return -residuals


@misconception(title="Gave the fitted values in place of the residuals", idea=ideas.READING_A_LINE)
def fitted_for_residuals(residuals: Array, ys: Sequence[int]) -> Array:
    """These are the line's heights. Subtract each one from the observed value."""
    return np.asarray(np.subtract(ys, residuals))


@rivals.asks(
    Table(Number(), order="in the order of the data"),
    traps=[residual_sign_flipped, fitted_for_residuals],
    hints=[
        "First work out line A's height at each $x$.",
        "Python does all four at once. For a line $10 + 2x$, the heights are `10 + 2 * rivals_xs`.",
    ],
    reason=r"A residual is the noise, $\varepsilon_i$, that a line needs in order to reach the "
    "observed $y_i$.",
    steps=[
        "Put each $x$ into line A. The heights are {heights := a[0] + a[1] * np.array(xs)}.",
        "Subtract each height from its observed value: {= np.array(ys) - heights}.",
    ],
)
def rivals_residuals(a: Line, xs: Sequence[int], ys: Sequence[int]) -> Array:
    """List line A's four residuals. Each is the observed value minus the line's height."""
    return _misses(a, xs, ys)


def _log_densities(rows: Array, sigma: float) -> Array:
    return np.asarray(Normal(0, sigma).logpdf(rows))


@rivals.derives
def rivals_both(a: Line, b: Line, xs: Sequence[int], ys: Sequence[int]) -> Array:
    return np.array([_misses(line, xs, ys) for line in (a, b)])


@misconception(title="Added up the bare likelihoods", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_added(both: Array, sigma: float) -> Array:
    """This adds the four densities. Take the log of each density first, with `.logpdf`, and add the
    logs."""
    return np.asarray(np.exp(_log_densities(both, sigma)).sum(axis=1))


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(both: Array, sigma: float) -> Array:
    r"""This uses the variance, $\sigma^2$. The second number in `Normal` is the standard deviation,
    $\sigma$."""
    return np.asarray(_log_densities(both, sigma**2).sum(axis=1))


@misconception(title="Dropped the constant terms of a log-likelihood", idea=ideas.BINOMIAL_CHANCE)
def constant_dropped(both: Array, sigma: float) -> Array:
    """This keeps only the squared residuals, and leaves out the rest of the Normal density.
    `.logpdf` gives the whole log density."""
    return np.asarray(-0.5 * ((both / sigma) ** 2).sum(axis=1))


@rivals.asks(
    Table(Number(), order="line A then line B"),
    traps=[likelihoods_added, variance_for_sd, constant_dropped],
    hints=[
        "Each residual is one value of the noise, whose distribution is `Normal(0, {sigma})`.",
        "`Normal(0, {sigma}).logpdf(residuals).sum()` is one line's log-likelihood. Line B needs "
        "its own residuals.",
    ],
    reason="Independent observations have their densities multiplied, which is the same as adding "
    "their logs. Smaller residuals give a higher total.",
    steps=[
        "Line A's residuals are {both[0]}. Line B's are {both[1]}.",
        "For line A, `Normal(0, {sigma}).logpdf(residuals)` gives "
        "{first := Normal(0, sigma).logpdf(both[0]):.2f}.",
        "For line B, it gives {second := Normal(0, sigma).logpdf(both[1]):.2f}.",
        "Add up each line's four logs: {= (first.sum(), second.sum()):.2f}.",
    ],
)
def rivals_logs(both: Array, sigma: float) -> Array:
    """List the log-likelihoods of line A and line B, to two decimals or more. For each line, add up
    the natural logs of the Normal density at its four residuals."""
    return np.asarray(_log_densities(both, sigma).sum(axis=1))


@rivals.asks(
    Odds(),
    traps=RATIO_FROM_LOGS,
    hints=[
        "To divide two numbers, subtract their logs and then undo the log.",
        "Subtract B's log-likelihood from A's. Put the result inside `np.exp(...)`.",
    ],
    reason="A difference of logs is the log of a ratio. A ratio above 1 means that the data are "
    "more compatible with the line on top.",
    steps=[
        r"Subtract the logs: $({logs[0]:.3f}) - ({logs[1]:.3f}) \approx "
        "{difference := logs[0] - logs[1]:.3f}$.",
        "Undo the log: `np.exp({difference:.3f})` is about {= np.exp(difference):.3g}.",
    ],
)
def rivals_ratio(logs: Array) -> float:
    """What is the likelihood ratio, line A's likelihood divided by line B's?"""
    return math.exp(logs[0] - logs[1])
