"""A Metropolis sampler for one parameter, and the diagnostics that tell good chains from bad."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import display, inputs, randomness
from bayesbook.models.data import Data, require_data
from bayesbook.models.distribution import Continuous, Interval
from bayesbook.models.fit import LEVEL
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Seed
from bayesbook.models.simulation import draws_interval

Prior = Continuous | Callable[[float], float]
MOST_STEPS, MOST_CHAINS, FEWEST_KEPT = 200_000, 100, 4
GOOD_R_HAT, GOOD_SIZE = 1.01, 400
BEST_STEP = 2.4  # in posterior sds, for a bell-shaped posterior
STEPS_AT_ONCE = 6


def metropolis_acceptance(prior: Prior, data: Data, current: float, proposal: float) -> float:
    """The chance that a Metropolis sampler at `current` accepts a symmetric `proposal`."""
    values = np.array([inputs.number("current", current), inputs.number("proposal", proposal)])
    log_height = _log_height(prior, data)
    (here,) = _starting_heights(log_height, values[:1])
    return math.exp(min(0, log_height(values[1:])[0] - here))


def metropolis(
    prior: Prior,
    data: Data,
    steps: int = 2000,
    chains: int | None = None,
    step_size: float | None = None,
    start: ArrayLike | None = None,
    warmup: int | None = None,
    random_state: Seed = None,
) -> "Chains":
    """Run chains, four unless told, that each propose a Normal step of sd `step_size`.

    `prior` is a distribution, or a function that gives its height. `start` is one value for all
    chains or one for each; left out, they start far apart. The first `warmup` steps of each, half
    unless told, stay in the trace and are left out of everything else.
    """
    log_height, steps = _log_height(prior, data), inputs.count("steps", steps, FEWEST_KEPT)
    starts = None if start is None else inputs.numbers("start", np.atleast_1d(start))
    if chains is None:
        chains = len(starts) if starts is not None and len(starts) > 1 else 4
    chains = inputs.count("chains", chains, least=1)
    if steps > MOST_STEPS or chains > MOST_CHAINS:
        raise UserError(f"Use at most {MOST_CHAINS} chains of {MOST_STEPS:,} steps.")
    warmup = (
        min(steps // 2, steps - FEWEST_KEPT) if warmup is None else inputs.count("warmup", warmup)
    )
    if steps - warmup < FEWEST_KEPT:
        raise UserError(f"A warmup of {warmup:,} leaves too few of the {steps:,} steps. Lower it.")
    if starts is None or step_size is None:
        low, high, sd = _bulk(prior, data, log_height)
        starts = np.linspace(low, high, chains) if starts is None else starts
        step_size = display.rounded(BEST_STEP * sd) if step_size is None else step_size
    if len(starts) not in (1, chains):
        raise UserError(f"Give one start, or one for each of the {chains} chains.")

    source, step_size = randomness.source(random_state), inputs.positive("step_size", step_size)
    starts = np.broadcast_to(starts, chains)
    # Step by step, so that a longer run from one seed begins as a shorter one does.
    in_turn: list[Callable[[int], Array]] = [source.standard_normal, source.random] * (steps - 1)
    drawn = np.concatenate([draw(chains) for draw in in_turn]).reshape(-1, 2, chains)
    jumps, hurdles = step_size * drawn[:, 0], np.log1p(-drawn[:, 1])
    # A student's own function is asked only about values that are really proposed.
    ahead = 1 if callable(prior) else STEPS_AT_ONCE
    accepted = _decisions(log_height, starts, jumps, hurdles, ahead)
    trace = np.cumsum(np.vstack([starts, jumps * accepted]), axis=0)
    acceptance = float(accepted[max(warmup - 1, 0) :].mean())
    return Chains(data.parameter, trace.T, warmup, step_size, acceptance)


@dataclass(frozen=True, repr=False, eq=False)
class Chains(display.Summarised):
    """A sampler's run. `trace` has a row for each chain, with its warmup."""

    parameter: str
    trace: Array
    warmup: int
    step_size: float
    acceptance: float

    @property
    def draws(self) -> Array:
        """Every chain's values after the warmup, in one list."""
        return self.trace[:, self.warmup :].flatten()

    @cached_property
    def r_hat(self) -> float:
        """Near 1 when the chains agree with one another."""
        return r_hat(self.trace[:, self.warmup :])

    @cached_property
    def effective_size(self) -> float:
        """How many independent draws these are worth."""
        return effective_size(self.trace[:, self.warmup :])

    def mean(self) -> float:
        return float(self.draws.mean())

    def interval(self, level: float) -> Interval:
        return draws_interval(self.draws, level)

    @property
    def verdict(self) -> str:
        """Whether to trust the draws, in plain words."""
        advice = "Run more steps."
        if not 0.15 < self.acceptance < 0.8:
            advice = f"Try a {'smaller' if self.acceptance < 0.5 else 'larger'} step_size."
        if self.r_hat > GOOD_R_HAT:
            return f"Do not use these draws yet: R-hat is above {GOOD_R_HAT}. {advice}"
        if self.effective_size < GOOD_SIZE:
            return f"Do not use these draws yet: they are worth fewer than {GOOD_SIZE}. {advice}"
        return f"R-hat is at most {GOOD_R_HAT}, and the effective size is at least {GOOD_SIZE}."

    def summary(self, level: float = LEVEL) -> display.Summary:
        (chains, steps), (low, high) = self.trace.shape, self.interval(level)
        return display.Summary(
            f"Metropolis: {chains} × {steps:,} steps of size {self.step_size:g}, "
            f"less {self.warmup:,} of warmup in each chain",
            [
                "",
                "Mean",
                f"{display.percent(level)} interval",
                "Accepted",
                "R-hat",
                "Effective size",
            ],
            [
                [
                    self.parameter,
                    *display.alongside([self.mean()], high - low),
                    display.span(low, high),
                    f"{self.acceptance:.0%}",
                    f"{self.r_hat:.3f}",
                    f"{self.effective_size:,.0f}",
                ]
            ],
            [self.verdict],
        )


def r_hat(chains: Chains | ArrayLike) -> float:
    """The rank-normalized split R-hat of chains, one in each row, as Stan reports it."""
    if isinstance(chains, Chains):
        return chains.r_hat
    from arviz_stats.base import array_stats  # slow to import

    rows = rows_of(chains)
    if not np.ptp(rows, axis=1).any():
        return math.inf
    if len(rows) == 1:  # a lone chain can only be held against its own other half
        rows = rows[0, rows.size % 2 :].reshape(2, -1)
    with np.errstate(all="ignore"):
        return float(np.nan_to_num(array_stats.rhat(rows), nan=math.inf, posinf=math.inf))


def effective_size(chains: Chains | ArrayLike) -> float:
    """The bulk effective sample size of chains, one in each row, as Stan reports it."""
    if isinstance(chains, Chains):
        return chains.effective_size
    from arviz_stats.base import array_stats  # slow to import

    rows = rows_of(chains)
    return float(array_stats.ess(rows)) if np.ptp(rows) else 1.0


def rows_of(chains: Chains | ArrayLike) -> Array:
    if isinstance(chains, Chains):
        return chains.trace
    rows = np.atleast_2d(inputs.numeric("The chains, all of one length,", chains))
    if (
        rows.ndim != 2
        or rows.shape[1] < FEWEST_KEPT
        or (len(rows) > max(rows.shape[1], MOST_CHAINS))
    ):
        raise UserError(f"Give a row for each chain, with at least {FEWEST_KEPT} draws in it.")
    inputs.numbers("The chains", rows.ravel())
    return rows


def _log_height(prior: Prior, data: Data) -> Callable[[Array], Array]:
    """The log of prior times likelihood, which is -inf at impossible values."""
    if not callable(prior):
        inputs.of_family("prior", prior, Continuous, "Beta(2, 2)")
    low, high = require_data(data).scaled_likelihood().support()

    def log_prior(values: Array) -> Array:
        if not callable(prior):
            return prior.logpdf(values)
        heights = inputs.weights("The prior's height", [prior(each) for each in values.tolist()])
        with np.errstate(divide="ignore"):
            return np.log(heights)

    def log_height(values: Array) -> Array:
        possible, logs = (values >= low) & (values <= high), np.full(len(values), -np.inf)
        if possible.any():
            logs[possible] = log_prior(values[possible]) + data.log_likelihood(values[possible])
        return logs

    return log_height


def _decisions(
    log_height: Callable[[Array], Array], starts: Array, jumps: Array, hurdles: Array, ahead: int
) -> Array:
    """Whether each jump is taken: if the rise in log height is at least its hurdle.

    One call for many heights costs little more than a call for one. So every place that the next
    few steps could reach is looked at together. Bit n of a route says whether it takes jump n.
    """
    bits = 2 ** np.arange(ahead)
    routes, worths = (np.arange(1, 2**ahead) & bits[:, None] > 0).astype(float), bits.tolist()
    places, heights = starts.copy(), _starting_heights(log_height, starts).tolist()
    taken = []
    for first in range(0, len(jumps), ahead):
        block = jumps[first : first + ahead].T
        reached = places[:, None] + block @ routes[: block.shape[1]]
        found = log_height(reached.ravel()).reshape(reached.shape).tolist()
        for chain, own_hurdles in enumerate(hurdles[first : first + ahead].T.tolist()):
            route, height, at_ends = 0, heights[chain], found[chain]
            for bit, hurdle in zip(worths, own_hurdles, strict=False):
                if hurdle <= (proposed := at_ends[route + bit - 1]) - height:
                    route, height = route + bit, proposed
            taken.append(route)
            if route:
                places[chain], heights[chain] = reached[chain, route - 1], height
    by_step = np.reshape(taken, (-1, 1, len(starts))) & bits[:, None]
    return np.asarray(by_step.reshape(-1, len(starts))[: len(jumps)] > 0)


def _starting_heights(log_height: Callable[[Array], Array], starts: Array) -> Array:
    heights = log_height(starts)
    for start in starts[~np.isfinite(heights)]:
        raise UserError(f"A sampler cannot be at {start:g}. Start from a plausible value.")
    return heights


def _bulk(
    prior: Prior, data: Data, log_height: Callable[[Array], Array]
) -> tuple[float, float, float]:
    """Two far-apart plausible values and the posterior's rough sd, from a coarse grid."""
    shapes = [data.scaled_likelihood(), *([] if callable(prior) else [prior])]
    ends = [end for each in shapes for end in each.interval(1 - 1e-9)]
    low, high = min(ends), max(ends)
    for _ in range(4):
        edges = np.linspace(low, high, 402)
        values = (edges[1:] + edges[:-1]) / 2
        logs = log_height(values)
        if not np.isfinite(logs.max()):
            raise UserError("The prior rules out what the data suggest. Give start and step_size.")
        kept = np.flatnonzero(logs > logs.max() - 8)
        low, high = edges[kept[0]], edges[kept[-1] + 1]
    variance = np.cov(values, aweights=np.exp(logs - logs.max()), ddof=0)
    return float(values[kept[0]]), float(values[kept[-1]]), math.sqrt(variance)
