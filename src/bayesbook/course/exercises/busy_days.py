"""The chance of an unusually large count, from a Beta or a Gamma posterior."""

import math

from bayesbook.course import topics
from bayesbook.course.stories import ARRIVALS, ROUND_POSTERIORS, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Beta, Binomial, Discrete, Distribution, Gamma, Poisson


def high_counts(predictive: Discrete) -> range:
    return range(int(predictive.ppf(0.8)) + 1, int(predictive.ppf(0.97)) + 2)


@misconception
def plug_in_prediction(plug_in: Discrete, cutoff: int) -> float:
    """This fixes the unknown at its posterior mean, as if you were sure of it. Which distribution
    keeps your doubt in?"""
    return plug_in.sf(cutoff - 1)


@misconception
def boundary_left_out(predictive: Discrete, cutoff: int) -> float:
    """This is the chance of *more than* {cutoff}. Does exactly {cutoff} count?"""
    return predictive.sf(cutoff)


@misconception
def wrong_tail(predictive: Discrete, cutoff: int) -> float:
    """This adds up the small counts. On which side of {cutoff} does the question lie?"""
    return predictive.cdf(cutoff - 1)


@misconception
def point_for_tail(predictive: Discrete, cutoff: int) -> float:
    """This is the chance of exactly {cutoff}. Which other counts belong with it?"""
    return predictive.pmf(cutoff)


@misconception
def posterior_for_predictive(posterior: Distribution, cutoff: int, size: int) -> float:
    """This is the chance that the underlying rate is that high. Could a middling rate give a high
    count by luck?"""
    return posterior.sf(cutoff / size)


AT_LEAST = (
    plug_in_prediction,
    boundary_left_out,
    wrong_tail,
    point_for_tail,
    posterior_for_predictive,
)
SF_HINT = "`.sf(k)` is the chance of *more than* `k`. Which `k` takes in {cutoff} itself?"

packed = Exercise(
    "packed",
    "More than you planned for",
    "Your posterior for the share of {who} who {do} is {posterior}. A new {group} of {size} is on "
    "its way, and you would be caught out if {cutoff} or more of them "
    "turned out to {do}.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Beta(7, 13), "size": 25, "cutoff": 14},
    vary={
        "posterior": [each for each in ROUND_POSTERIORS if each.mean() < 0.55],
        "size": (16, 20, 25, 30),
        "cutoff": high_counts,
    },
    settings=SURVEYS,
)


@packed.derives
def packed_predictive(posterior: Beta, size: int) -> Discrete:
    return posterior.predictive(size)


@packed.derives
def packed_plug_in(posterior: Beta, size: int) -> Discrete:
    return Binomial(size, posterior.mean())


@packed.asks(
    Probability(),
    traps=AT_LEAST,
    hints=["Start from `stats.betabinom(size, first_shape, second_shape)`.", SF_HINT],
)
def packed_chance(predictive: Discrete, cutoff: int) -> float:
    """Give the posterior predictive probability of {cutoff} or more. Use the exact distribution,
    not a simulation."""
    return predictive.sf(cutoff - 1)


@packed.asks(
    Probability(),
    traps=[
        mistake.using(predictive="plug_in")
        for mistake in (boundary_left_out, wrong_tail, point_for_tail)
    ],
    hints=["With a known share, the count follows `stats.binom(size, share)`.", SF_HINT],
)
def packed_shortcut(plug_in: Discrete, cutoff: int) -> float:
    """A colleague takes a shortcut, and treats the posterior mean as the true share. What
    probability do they get for the same event?"""
    return plug_in.sf(cutoff - 1)


@packed.asks(
    Choice(
        Option(
            "plug_in_moves_centre",
            "It centres the prediction on the wrong count.",
            "Work out the mean of each of the two distributions. Do they differ?",
        ),
        Option("plug_in_too_narrow", "It makes counts far from the centre look too rare."),
        Option(
            "plug_in_too_wide",
            "It makes counts far from the centre look too common.",
            "The shortcut drops one source of doubt. Would that spread a prediction out?",
        ),
        Option(
            "plug_in_harmless",
            "Nothing: any gap between the two answers is rounding error.",
            "Divide one of your answers by the other. Could rounding do that?",
        ),
    ),
    hints=["Set your two answers side by side.", "Compare the two distributions' `.std()`."],
)
def packed_flaw() -> str:
    """What is wrong with the shortcut?"""
    return "plug_in_too_narrow"


rush = Exercise(
    "rush",
    "A busy stretch",
    "Your posterior for the mean number of {events} per {unit} at {place} is {posterior}, written "
    "as shape and rate. Counts are Poisson. You are planning for the next {size} {unit}s together.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Gamma(14, 5), "size": 3, "cutoff": 12},
    vary={
        "posterior": [Gamma(shape, rate) for shape in range(9, 23) for rate in (2, 4, 5)],
        "size": range(2, 6),
        "cutoff": high_counts,
    },
    settings=(*ARRIVALS[1:], ARRIVALS[0]),
)


@rush.derives
def rush_predictive(posterior: Gamma, size: int) -> Discrete:
    return posterior.predictive(size)


@rush.derives
def rush_plug_in(posterior: Gamma, size: int) -> Discrete:
    return Poisson(size * posterior.mean())


@misconception
def one_period_only(posterior: Gamma) -> float:
    """This is for a single {unit}. How long a stretch are you planning for?"""
    return posterior.mean()


@misconception
def rate_over_shape(posterior: Gamma, size: int) -> float:
    """The Gamma's mean seems to be upside down. Which parameter counts {events}, and which
    time?"""
    return size / posterior.mean()


@misconception
def shape_times_rate(posterior: Gamma, size: int) -> float:
    """This multiplies the shape by the rate. How do you get {events} *per* {unit}?"""
    return size * math.prod(posterior.parameters)


@rush.asks(
    Number(),
    traps=[one_period_only, rate_over_shape, shape_times_rate],
    hints=[
        "How many do you expect in one {unit}?",
        "Divide the shape by the rate, and multiply by the number of {unit}s.",
    ],
)
def rush_expected(predictive: Discrete) -> float:
    """Give the expected total number of {events}, to three significant figures."""
    return predictive.mean()


@rush.asks(
    Probability(),
    traps=[
        *AT_LEAST,
        one_period_only.computed_by(
            lambda posterior, cutoff: posterior.predictive().sf(cutoff - 1)
        ),
    ],
    hints=[
        "The total follows `stats.nbinom(shape, rate / (rate + periods))`.",
        SF_HINT,
    ],
)
def rush_chance(predictive: Discrete, cutoff: int) -> float:
    """Give the posterior predictive probability that the total is {cutoff} or more. Use the exact
    distribution, not a simulation."""
    return predictive.sf(cutoff - 1)
