"""How much do the groups differ?"""

from bayesbook.course import ideas, topics
from bayesbook.course.groups import GROUPS, SAMPLES, SPREADS, four_means, four_sizes
from bayesbook.course.mistakes.normal import prior_for_posterior
from bayesbook.course.mistakes.simulation import wrong_level
from bayesbook.marking.declare import Exercise, Interval, Move, Option, Sentence, misconception
from bayesbook.models import Distribution, Gamma, PooledMeans, pool_means


def _limits(wrong: str) -> list[Option]:
    return [
        Option(
            "called_no_pooling",
            "its own sample mean",
            wrong,
            title="Expected no pooling at the wrong extreme",
            idea=ideas.KINDS_OF_POOLING,
        ),
        Option(
            "called_complete_pooling",
            "one value shared by all",
            wrong,
            title="Expected complete pooling at the wrong extreme",
            idea=ideas.KINDS_OF_POOLING,
        ),
        Option(
            "shrinks_to_zero",
            "zero",
            "Shrinkage pulls an estimate toward the overall mean, and not toward zero.",
            title="Thought that pooling pulls estimates to zero",
            idea=ideas.SHRINKAGE,
        ),
    ]


dial = Exercise(
    "dial",
    "How much do the groups differ?",
    SAMPLES + r" Within one {group}, the standard deviation is known to be $\sigma = {sigma}$. The "
    r"standard deviation between the true means, $\tau$, is not known.",
    topic=topics.POOLING,
    move=Move.SUMMARY,
    given={
        "sizes": [16, 4, 10, 25],
        "means": [41, 63, 55, 48],
        "sigma": 9,
        "prior": Gamma(2, 0.25),
        "level": 0.8,
    },
    vary={
        "sizes": four_sizes,
        "means": four_means,
        "sigma": SPREADS["sigma"],
        "level": (0.8, 0.9),
    },
    settings=GROUPS,
    provides=["sizes", "means"],
    section="When the spread between groups is unknown",
)


@dial.asks(
    Sentence(
        r"As $\tau$ gets close to zero, each estimate moves to ___. As $\tau$ gets very large, it "
        "moves to ___.",
        _limits(
            r"That is what happens for a very large $\tau$. A $\tau$ of zero means that the true "
            "means do not differ at all."
        ),
        _limits(
            r"That is what happens for a tiny $\tau$. With a very large $\tau$, the other groups "
            "say almost nothing about this one."
        ),
    ),
    hints=[
        r"$\tau$ says how much the {group}s' true means differ.",
        r"Put a tiny $\tau$ into $w = \tau^2 / (\tau^2 + \sigma^2 / n)$. Then try a huge one.",
    ],
    reason=r"The weight $w$ goes from 0 to 1 as $\tau$ grows. So complete pooling and no pooling "
    "are the two extreme cases of partial pooling.",
)
def dial_limits() -> tuple[str, str]:
    """Complete the two sentences."""
    return "called_complete_pooling", "called_no_pooling"


@dial.derives
def dial_fit(means: list[int], sizes: list[int], sigma: float, prior: Gamma) -> PooledMeans:
    return pool_means(means, sizes, sigma, tau=prior)


@dial.derives
def dial_posterior(fit: PooledMeans) -> Distribution:
    return fit.tau


@misconception(title="Gave the groups' center in place of their spread", idea=ideas.TWO_LEVELS)
def centre_for_spread(fit: PooledMeans, level: float) -> tuple[float, float]:
    r"""This interval is for $\mu$, the overall mean. The question asks about $\tau$, so use the
    fit's `.tau`."""
    return fit.mu.interval(level)


@dial.asks(
    Interval(),
    traps=[wrong_level.using(draws="posterior"), prior_for_posterior, centre_for_spread],
    against=lambda prior: {"prior": prior},
    hints=[
        "`pool_means` takes the means, then the sizes, then `sigma=` and `tau=`. Give `tau=` the "
        "prior.",
        "Save the result as `fit`. Then `fit.tau.interval({level})` gives both ends.",
    ],
    reason=r"In a hierarchical model, $\tau$ is a parameter with its own posterior. A few groups "
    "say little about it, so its interval is wide.",
    steps=[
        "Fit the model: `fit = pool_means([{means}], [{sizes}], sigma={sigma}, "
        "tau=Gamma({prior.shape}, {prior.rate}))`.",
        r"The posterior for $\tau$ is `fit.tau`.",
        "Run `fit.tau.interval({level})`. The ends are {= fit.tau.interval(level):.3g}.",
    ],
)
def dial_interval(posterior: Distribution, level: float) -> tuple[float, float]:
    r"""Give $\tau$ the prior {prior}, and fit the model with `pool_means`, as in the lesson. Use
    `dial_means`, `dial_sizes` and `sigma={sigma}`. Give the {level:.0%}
    equal-tailed credible interval for $\tau$, to three significant figures. (If you have not run
    the lesson, first run `from bayesbook.models import pool_means`.)"""
    return posterior.interval(level)
