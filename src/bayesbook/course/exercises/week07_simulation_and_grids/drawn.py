"""Summarize a posterior from draws."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import areas, simulation
from bayesbook.course.stories import ARRIVALS, RATE_POSTERIOR_STORY
from bayesbook.marking.declare import (
    Draws,
    Exercise,
    Interval,
    Move,
    Number,
    Probability,
    Sampling,
    misconception,
)
from bayesbook.models import Distribution, Gamma

drawn = Exercise(
    "drawn",
    "Summarize a posterior from draws",
    RATE_POSTERIOR_STORY + "Answer by simulation.",
    topic=topics.SIMULATION,
    move=Move.SUMMARY,
    given={"posterior": Gamma(26, 5), "cutoff": 6, "level": 0.8},
    vary={
        "posterior": [Gamma(shape, rate) for shape in range(14, 40) for rate in range(2, 6)],
        "cutoff": lambda posterior: [round(posterior.ppf(q), 1) for q in (0.2, 0.7, 0.85)],
        "level": (0.8, 0.9),
    },
    settings=(*ARRIVALS[2:], *ARRIVALS[:2]),
    section="Summarizing with draws",
)


@misconception(title="Mixed up a Gamma's rate and its scale", idea=ideas.RATE_OR_SCALE)
def scale_for_rate(posterior: Gamma) -> Gamma:
    """These draws are far too large. NumPy's Gamma takes a *scale*, $1/r$, and you seem to have
    given it the rate. The workbook's `Gamma` takes the rate."""
    return Gamma(posterior.shape, 1 / posterior.rate)


@misconception(title="Swapped a Gamma's shape and rate", idea=ideas.RATE_OR_SCALE)
def shape_and_rate_swapped(posterior: Gamma) -> Gamma:
    """These draws are far too small. You seem to have swapped the shape and the rate. The shape
    comes first."""
    return Gamma(posterior.rate, posterior.shape)


@drawn.asks(
    Draws(),
    traps=[scale_for_rate, shape_and_rate_swapped],
    against=lambda cutoff: {"threshold": cutoff},
    hints=[
        "Every distribution has a method called `.rvs`, which makes random draws.",
        "`Beta(3, 4).rvs(2000)` makes 2,000 draws from a Beta. Change the distribution and "
        "the number.",
    ],
    reason="Values that are more plausible are drawn more often. So a large set of draws has "
    "nearly the same shape as the posterior.",
    steps=[
        "Run `values = {posterior}.rvs(10000)`. Write the number with no comma.",
        "Now `values` holds the draws from {= posterior}.",
    ],
)
def drawn_draws(posterior: Gamma) -> Gamma:
    """Make 10,000 draws from the posterior, with any seed."""
    return posterior


@drawn.asks(
    Probability(),
    traps=[
        areas.wrong_tail.using(posterior="draws", threshold="cutoff").saying(
            "This is the proportion of draws *below* {cutoff}. The question asks for those "
            "above it."
        ),
        simulation.count_for_share,
    ],
    sampling=Sampling("draws", simulation.spread_of_probability),
    hints=[
        "Find the proportion of your draws that are above {cutoff}.",
        "`np.mean(values > 50)` is the proportion of `values` above 50.",
    ],
    reason="The proportion of draws in a range estimates the posterior's area over that range.",
    steps=[
        "Call the draws `values`. Then `values > {cutoff}` is True or False for each one.",
        "`np.mean(values > {cutoff})` is the proportion that are True. It is near "
        "{= draws.sf(cutoff):.3g}.",
    ],
)
def drawn_above(draws: Distribution, cutoff: float) -> float:
    r"""From your draws, estimate the probability that $\lambda$ is above {cutoff}."""
    return draws.sf(cutoff)


@drawn.asks(
    Interval(Number()),
    traps=simulation.SIMULATED_INTERVAL,
    sampling=Sampling("draws", simulation.spread_of_interval),
    against=lambda posterior: {"posterior": posterior},
    hints=[
        "The interval holds {level:.0%}. Split the rest equally between the two tails.",
        "`np.quantile(values, [0.25, 0.75])` gives the middle half of `values`. Change the "
        "two fractions.",
    ],
    reason="The quantiles of the draws estimate the quantiles of the posterior. So they are "
    "close to the ends from the closed form.",
    steps=[
        "Each tail holds $(1 - {level}) / 2 = {tail := (1 - level) / 2}$.",
        "Call the draws `values`, and run `np.quantile(values, [{tail}, {= 1 - tail}])`.",
        "The ends are near {= draws.ppf([tail, 1 - tail]):.3g}.",
    ],
)
def drawn_range(draws: Distribution, level: float) -> tuple[float, float]:
    """From your draws, estimate the {level:.0%} equal-tailed credible interval."""
    return draws.interval(level)
