"""The Binomial likelihood at three values, and its peak."""

import math

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import (
    SAMPLE_STORY,
    SHARES,
    SMALL_SAMPLES,
    Row,
    chances_of,
)
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import Binomial, normalise
from bayesbook.models.inputs import Array

explains = Exercise(
    "explains",
    "Work out a likelihood",
    PROPORTION_STORY + SAMPLE_STORY + " Model the count as Binomial.",
    topic=topics.LIKELIHOOD,
    move=Move.LIKELIHOOD,
    given={"shares": (0.15, 0.4, 0.6), "successes": 3, "trials": 11},
    vary={"shares": SHARES, **SMALL_SAMPLES},
    settings=SURVEYS,
    section="The Binomial likelihood",
)


@misconception(title="Left out the Binomial coefficient", idea=ideas.BINOMIAL_CHANCE)
def coefficient_left_out(shares: Row, successes: int, trials: int) -> Array:
    r"""These leave out $\binom{n}{y}$, so they are the probabilities of one particular order of
    results. The {successes} successes could come in many orders."""
    return chances_of(shares, successes, trials) / math.comb(trials, successes)


@misconception(title="Rescaled likelihoods to total 1", idea=ideas.LIKELIHOOD_AS_BELIEF)
def likelihood_normalised(shares: Row, successes: int, trials: int) -> Array:
    r"""These have been divided by their total. Likelihoods do not have to add up to 1 over
    $\theta$, so leave that step out."""
    return normalise(chances_of(shares, successes, trials))


@misconception(title="Used the opposite result to the one observed", idea=ideas.OPPOSITE_EVENT)
def opposite_outcome(shares: Row, successes: int, trials: int) -> Array:
    """These use the number of failures as $y$. Use the number who {do}."""
    return chances_of(shares, trials - successes, trials)


@misconception(title="Gave the chance of that count or fewer", idea=ideas.BINOMIAL_CHANCE)
def cdf_for_pmf(shares: Row, successes: int, trials: int) -> Row:
    """These are the probabilities of {successes} *or fewer*. For exactly {successes}, use `pmf` in
    place of `cdf`."""
    return [float(Binomial(trials, share).cdf(successes)) for share in shares]


@explains.asks(
    Table(Probability()),
    traps=[coefficient_left_out, likelihood_normalised, opposite_outcome, cdf_for_pmf],
    hints=[
        r"The data, $y$ and $n$, stay the same. Only $\theta$ changes from one entry to the next.",
        "`stats.binom.pmf(y, n, theta)` gives one likelihood. With a list in place of `theta`, "
        "it gives one for each value.",
    ],
    reason=r"Each likelihood is the probability of the same data under a different $\theta$. They "
    "do not have to add up to 1.",
    steps=[
        r"At $\theta = {shares[0]}$, the formula is $\binom{trials}{successes} \times "
        r"{shares[0]}^{successes} \times {= 1 - shares[0]}^{= trials - successes} \approx "
        "{= chances_of(shares, successes, trials)[0]:.3g}$.",
        "Python does all three at once: `stats.binom.pmf({successes}, {trials}, [{shares}])`.",
        "The likelihoods are {= stats.binom.pmf(successes, trials, shares):.3g}.",
    ],
)
def explains_likelihoods(shares: Row, successes: int, trials: int) -> Array:
    r"""Give the likelihood, $L(\theta \mid y)$, at $\theta$ = {shares[0]}, {shares[1]} and
    {shares[2]}, in that order. Use the full Binomial probability of exactly this count."""
    return chances_of(shares, successes, trials)


@misconception(title="Took the best listed value for the peak of the curve", idea=ideas.CENTERS)
def best_listed_candidate(shares: Row, likelihoods: Row) -> float:
    """This is the best of the three listed values. A value that is not listed has a higher
    likelihood still."""
    return shares[int(np.argmax(likelihoods))]


@misconception(title="Gave the height of a peak, not where it is", idea=ideas.HEIGHT_OR_AREA)
def height_for_position(successes: int, trials: int) -> float:
    r"""This is the *height* of the likelihood at its peak. The question asks for the value of
    $\theta$ there."""
    return float(Binomial(trials, successes / trials).pmf(successes))


@explains.asks(
    Probability(),
    traps=[best_listed_candidate, height_for_position],
    hints=[
        r"Look for the $\theta$ that would make this sample most typical. It need not be one of "
        "the three above.",
        "A Binomial likelihood is highest at the sample's raw rate.",
    ],
    reason=r"The data are most probable when $\theta$ equals the proportion in the sample, $y/n$. "
    "No prior is involved.",
    steps=[
        "A Binomial likelihood is highest at the raw rate, $y/n$.",
        r"Divide: $\frac{successes}{trials} \approx {= successes / trials:.3g}$.",
    ],
)
def explains_peak(successes: int, trials: int) -> float:
    r"""Of all the values of $\theta$ from 0 to 1, which has the highest likelihood?"""
    return successes / trials
