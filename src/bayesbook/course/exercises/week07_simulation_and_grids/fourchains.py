"""Running a sampler on a posterior with no closed form."""

import math

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.simulation import Ends, wrong_level
from bayesbook.course.stories import ARRIVALS, RATE_STORY
from bayesbook.marking.declare import Count, Exercise, Interval, Move, Number, misconception
from bayesbook.marking.digits import Match
from bayesbook.models import Gamma, Normal, PoissonData, Table, on_grid, update

# Each allowance is about five Monte Carlo standard errors of the smallest run asked for.
_MEAN_ALLOWANCE = 0.01


class _SampledMean(Number):
    """A sampler's estimate, which differs a little with the seed."""

    def fit(self, answer: float, target: float) -> Match:
        is_near = math.isclose(answer, target, rel_tol=_MEAN_ALLOWANCE)
        return max(super().fit(answer, target), Match.ROUNDED if is_near else Match.NONE)

    def confusable(self, wrong: float, right: float) -> bool:
        return math.isclose(wrong, right, rel_tol=4 * _MEAN_ALLOWANCE)


class _SampledInterval(Interval):
    _drift = 0.1


fourchains = Exercise(
    "fourchains",
    "Run a sampler",
    RATE_STORY + "An expert's prior is {prior}, written as mean and standard deviation. You count "
    "{total} {events} in {exposure} {unit}s, and model the counts as Poisson. A Normal prior is "
    "not conjugate to a Poisson likelihood, so use `metropolis`. Run {chains} chains with "
    "`steps={steps}`, and any seed. Leave the step size and the warmup as they are.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={
        "prior": Normal(6, 0.8),
        "exposure": 12,
        "total": 49,
        "chains": 4,
        "steps": 12000,
        "level": 0.9,
    },
    vary={
        "prior": [Normal(mu, sd) for mu in (5, 6, 7, 8) for sd in (0.6, 0.8, 1)],
        "exposure": range(12, 21),
        "total": lambda prior, exposure: [
            round(exposure * (prior.mu + gap)) for gap in (-1.8, -1.4, 1.4, 1.8, 2.2)
        ],
        "chains": (4, 5, 6),
        "steps": (10000, 12000, 14000),
    },
    settings=(*ARRIVALS[4:], *ARRIVALS[:4]),
    section="Running chains",
)


def _exact(prior: Normal, total: int, exposure: int) -> Table:
    return update(on_grid(prior, np.linspace(0, 15, 15001)), PoissonData(total, exposure))


@misconception(title="Counted the warmup among the draws", idea=ideas.SAMPLER)
def warmup_kept(chains: int, steps: int) -> int:
    """This counts every step. The first half of each chain is warmup, which is left out."""
    return chains * steps


@misconception(title="Counted the draws of only one chain", idea=ideas.SAMPLER)
def one_chain_counted(steps: int) -> int:
    """This is what one chain keeps. The draws of all {chains} chains are put together."""
    return steps // 2


@fourchains.asks(
    Count(),
    traps=[warmup_kept, one_chain_counted],
    hints=[
        "The first half of each chain is warmup, and is left out.",
        "If your run is called `run`, then `len(run.draws)` counts what is kept.",
    ],
    reason="A chain's early steps depend on where it started, so they are left out. The later "
    "steps of all the chains are put together.",
    steps=[
        "Each chain keeps half of its {steps} steps, which is {each := steps // 2}.",
        r"Multiply by the number of chains: ${chains} \times {each} = {= chains * each}$.",
    ],
)
def fourchains_kept(chains: int, steps: int) -> int:
    """How many draws does the run keep in total, after the warmup?"""
    return chains * (steps // 2)


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(total: int, exposure: int) -> float:
    """This is what the counts say alone. It leaves out the prior, {prior}."""
    return total / exposure


@misconception(title="Read a Normal prior as a Gamma", idea=ideas.CHOOSING_A_FAMILY)
def normal_read_as_gamma(prior: Normal, total: int, exposure: int) -> float:
    """You seem to have used the prior's two numbers as a Gamma's shape and rate. This prior is a
    Normal, so that shortcut does not apply."""
    return (prior.mu + total) / (prior.sigma + exposure)


@fourchains.asks(
    _SampledMean(),
    traps=[data_only, normal_read_as_gamma],
    hints=[
        "First run `from bayesbook.models import PoissonData, metropolis`. Then give `metropolis` "
        "the prior and the data, which are `PoissonData({total}, {exposure})`.",
        "If your run is called `run`, then `run.mean()` is the average of its draws.",
    ],
    reason="The chains visit each value about as often as the posterior says. So the average of "
    "the draws estimates the posterior mean, with no closed form needed.",
    steps=[
        "Run `run = metropolis({prior}, PoissonData({total}, {exposure}), steps={steps}, "
        "chains={chains})`.",
        "Check the run with `print(run)` and `plots.trace(run)`.",
        "`run.mean()` is near {= _exact(prior, total, exposure).mean():.3g}.",
    ],
)
def fourchains_mean(prior: Normal, total: int, exposure: int) -> float:
    r"""From your run, estimate the posterior mean of $\lambda$. Give three significant figures or
    more. The check allows for simulation error."""
    return _exact(prior, total, exposure).mean()


@fourchains.asks(
    _SampledInterval(),
    traps=[
        wrong_level.computed_by(
            lambda prior, total, exposure: _exact(prior, total, exposure).interval(0.95)
        ),
        data_only.computed_by(
            lambda total, exposure, level: Gamma(total, exposure).interval(level)
        ),
    ],
    against=lambda prior: {"prior": prior},
    hints=[
        "A sampler's draws are summarized like any other draws.",
        "If your run is called `run`, use `run.interval({level})`.",
    ],
    reason="Once the chains pass their checks, the quantiles of their draws estimate the quantiles "
    "of the posterior.",
    steps=[
        "Use the same run. `run.interval({level})` takes quantiles of its draws.",
        "The ends are near {= _exact(prior, total, exposure).interval(level):.3g}.",
    ],
)
def fourchains_interval(prior: Normal, total: int, exposure: int, level: float) -> Ends:
    """From your run, estimate the {level:.0%} equal-tailed credible interval."""
    return _exact(prior, total, exposure).interval(level)


fourchains.asks_in_words(
    "Look at your run's trace plot, R-hat and effective sample size. Say why you do or do not "
    "trust its draws.",
    review=[
        "Did I say what the trace plot looks like?",
        "Did I give both numbers and their limits?",
    ],
)
