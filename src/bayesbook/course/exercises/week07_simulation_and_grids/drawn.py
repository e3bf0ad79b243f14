"""Ask the draws."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import areas, simulation
from bayesbook.course.stories import ARRIVALS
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
    "Ask the draws",
    "Your posterior for the mean number of {events} per {unit} at {place} is {posterior}, written "
    "as shape and rate. Answer by simulation.",
    topic=topics.SIMULATION,
    move=Move.SUMMARY,
    given={"posterior": Gamma(26, 5), "cutoff": 6, "level": 0.8},
    vary={
        "posterior": [Gamma(shape, rate) for shape in range(14, 40) for rate in range(2, 6)],
        "cutoff": lambda posterior: [round(posterior.ppf(q), 1) for q in (0.2, 0.7, 0.85)],
        "level": (0.8, 0.9),
    },
    settings=(*ARRIVALS[2:], *ARRIVALS[:2]),
)


@misconception(title="Mixed up a Gamma's rate and its scale", idea=ideas.RATE_OR_SCALE)
def scale_for_rate(posterior: Gamma) -> Gamma:
    """These draws are far too large. NumPy's Gamma takes a *scale*, which is one over the rate.
    Which of the two did you give it?"""
    return Gamma(posterior.shape, 1 / posterior.rate)


@misconception(title="Swapped a Gamma's shape and rate", idea=ideas.RATE_OR_SCALE)
def shape_and_rate_swapped(posterior: Gamma) -> Gamma:
    """These draws are far too small. Which comes first, the shape or the rate?"""
    return Gamma(posterior.rate, posterior.shape)


@drawn.asks(
    Draws(),
    traps=[scale_for_rate, shape_and_rate_swapped],
    against=lambda cutoff: {"threshold": cutoff},
    hints=[
        "Every distribution has a method called `rvs`, short for random values.",
        "`Beta(3, 4).rvs(2000)` makes 2,000 draws from a Beta. Change what needs changing.",
    ],
)
def drawn_draws(posterior: Gamma) -> Gamma:
    """Make 10,000 draws from the posterior, with any seed."""
    return posterior


@drawn.asks(
    Probability(),
    traps=[
        areas.wrong_tail.using(posterior="draws", threshold="cutoff").saying(
            "This is the share *below* {cutoff}. Which way does your comparison point?"
        ),
        simulation.count_for_share,
    ],
    sampling=Sampling("draws", simulation.spread_of_probability),
    hints=[
        "A probability is the share of draws for which the statement is true.",
        "`np.mean(values > 50)` is the share of `values` above 50.",
    ],
)
def drawn_above(draws: Distribution, cutoff: float) -> float:
    """From your draws, estimate the probability that the long-run mean is above {cutoff} per
    {unit}."""
    return draws.sf(cutoff)


@drawn.asks(
    Interval(Number()),
    traps=simulation.SIMULATED_INTERVAL,
    sampling=Sampling("draws", simulation.spread_of_interval),
    against=lambda posterior: {"posterior": posterior},
    hints=[
        "If {level:.0%} is inside, how much is in each tail?",
        "`np.quantile(values, [0.25, 0.75])` gives the middle half. Change the two fractions.",
    ],
)
def drawn_range(draws: Distribution, level: float) -> tuple[float, float]:
    """From your draws, estimate the {level:.0%} equal-tailed credible interval."""
    return draws.interval(level)
