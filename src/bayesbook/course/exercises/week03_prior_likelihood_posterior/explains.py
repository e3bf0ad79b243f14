"""Which share explains the data?"""

import math

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY, SHARES, SMALL_SAMPLES, Row, chances_of
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import Binomial, normalise
from bayesbook.models.inputs import Array

explains = Exercise(
    "explains",
    "Which share explains the data?",
    SAMPLE_STORY + " Model the count as Binomial.",
    topic=topics.LIKELIHOOD,
    move=Move.LIKELIHOOD,
    given={"shares": (0.15, 0.4, 0.6), "successes": 3, "trials": 11},
    vary={"shares": SHARES, **SMALL_SAMPLES},
    settings=SURVEYS,
)


@misconception(title="Left out the Binomial coefficient", idea=ideas.BINOMIAL_CHANCE)
def coefficient_left_out(shares: Row, successes: int, trials: int) -> Array:
    """These are the chances of one particular sequence of results. In how many orders could the
    {successes} have turned up?"""
    return chances_of(shares, successes, trials) / math.comb(trials, successes)


@misconception(title="Rescaled likelihoods to total 1", idea=ideas.LIKELIHOOD_AS_BELIEF)
def likelihood_normalised(shares: Row, successes: int, trials: int) -> Array:
    """These have been rescaled to total 1. Is there any reason why likelihoods should?"""
    return normalise(chances_of(shares, successes, trials))


@misconception(title="Used the opposite result to the one observed", idea=ideas.OPPOSITE_EVENT)
def opposite_outcome(shares: Row, successes: int, trials: int) -> Array:
    """These count the {who} who do *not* {do}. Which count goes with the share?"""
    return chances_of(shares, trials - successes, trials)


@misconception(title="Gave the chance of that count or fewer", idea=ideas.BINOMIAL_CHANCE)
def cdf_for_pmf(shares: Row, successes: int, trials: int) -> Row:
    """These are the chances of {successes} *or fewer*. Which method gives exactly {successes}?"""
    return [float(Binomial(trials, share).cdf(successes)) for share in shares]


@explains.asks(
    Table(Probability()),
    traps=[coefficient_left_out, likelihood_normalised, opposite_outcome, cdf_for_pmf],
    hints=[
        "The data stay fixed. Only the share changes from one entry to the next.",
        "`stats.binom.pmf(count, sample_size, share)` gives one, and takes a list of shares too.",
    ],
)
def explains_likelihoods(shares: Row, successes: int, trials: int) -> Array:
    """Give the likelihood, the probability of exactly this count, at shares of {shares[0]},
    {shares[1]} and {shares[2]}, in that order."""
    return chances_of(shares, successes, trials)


@misconception(title="Took the best listed value for the peak of the curve", idea=ideas.CENTERS)
def best_listed_candidate(shares: Row, likelihoods: Row) -> float:
    """This is the best of the three listed shares. Could one that is not listed do better?"""
    return shares[int(np.argmax(likelihoods))]


@misconception(title="Gave the height of a peak, not where it is", idea=ideas.HEIGHT_OR_AREA)
def height_for_position(successes: int, trials: int) -> float:
    """This is how *high* the peak is. At which share does it stand?"""
    return float(Binomial(trials, successes / trials).pmf(successes))


@explains.asks(
    Probability(),
    traps=[best_listed_candidate, height_for_position],
    hints=[
        "Which share would make this sample look most typical?",
        "Find the share at which the expected count, sample size times share, is the one seen.",
    ],
)
def explains_peak(successes: int, trials: int) -> float:
    """Of all the shares from 0 to 1, which has the highest likelihood?"""
    return successes / trials
