"""Turn the dial, then let the data set it."""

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
            "An estimate is an average of two things. Is either of them zero?",
            title="Thought that pooling pulls estimates to zero",
            idea=ideas.SHRINKAGE,
        ),
    ]


dial = Exercise(
    "dial",
    "Turn the dial, then let the data set it",
    SAMPLES + " Within one {group} the standard deviation is known to be {sigma}. The standard "
    "deviation of the true means, tau, is not known.",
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
)


@dial.asks(
    Sentence(
        "As tau falls to zero, each estimate moves to ___. As tau grows without limit, it moves "
        "to ___.",
        _limits("If tau is zero, how much do the true means differ?"),
        _limits("If the true means could be anything, what do the others tell you about this one?"),
    ),
    hints=[
        "Tau says how different the {group}s really are.",
        "Put a tiny tau into the weight, and then a huge one.",
    ],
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
    """This interval is for mu, the centre of the {group}s. Which parameter is their spread?"""
    return fit.mu.interval(level)


@dial.asks(
    Interval(),
    traps=[wrong_level.using(draws="posterior"), prior_for_posterior, centre_for_spread],
    against=lambda prior: {"prior": prior},
    hints=[
        "`pool_means` takes the means, then the sizes, then `sigma=` and `tau=`.",
        "The fit's `.tau` is a posterior, so it has `.interval(level)`.",
    ],
)
def dial_interval(posterior: Distribution, level: float) -> tuple[float, float]:
    """After `from bayesbook.models import pool_means`, fit `dial_means` and `dial_sizes` with that
    sigma and the prior `tau={prior}`, leaving `mu` out. Give tau's {level:.0%} equal-tailed
    credible interval, to three significant figures."""
    return posterior.interval(level)
