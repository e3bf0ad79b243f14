"""The Binomial likelihood: its values, why it is no density, and why its scale is idle."""

import math

import numpy as np

from bayesbook.course import topics
from bayesbook.course.candidates import (
    PRIOR_STORY,
    PRIOR_TABLES,
    SAMPLE_STORY,
    SHARES,
    SMALL_SAMPLES,
    Row,
    chances_of,
)
from bayesbook.course.mistakes.table_update import TABLE_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import (
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    Selection,
    Sentence,
    Table,
    advice,
    misconception,
)
from bayesbook.models import Beta, Binomial, BinomialData, discrete_bayes, evidence, normalise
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


@misconception
def coefficient_left_out(shares: Row, successes: int, trials: int) -> Array:
    """These are the chances of one particular sequence of results. In how many orders could the
    {successes} have turned up?"""
    return chances_of(shares, successes, trials) / math.comb(trials, successes)


@misconception
def likelihood_normalised(shares: Row, successes: int, trials: int) -> Array:
    """These have been rescaled to total 1. Is there any reason why likelihoods should?"""
    return normalise(chances_of(shares, successes, trials))


@misconception
def opposite_outcome(shares: Row, successes: int, trials: int) -> Array:
    """These count the {who} who do *not* {do}. Which count goes with the share?"""
    return chances_of(shares, trials - successes, trials)


@misconception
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


@misconception
def best_listed_candidate(shares: Row, likelihoods: Row) -> float:
    """This is the best of the three listed shares. Could one that is not listed do better?"""
    return shares[int(np.argmax(likelihoods))]


@misconception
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


nodensity = Exercise(
    "nodensity",
    "A curve, but no density",
    SAMPLE_STORY
    + " You plot the Binomial probability of exactly this count against the share, from 0 "
    "to 1.",
    topic=topics.LIKELIHOOD,
    move=Move.LIKELIHOOD,
    given={"successes": 5, "trials": 17},
    vary={"trials": range(10, 23), "successes": lambda trials: range(2, trials - 1)},
    settings=SURVEYS,
)


@misconception
def likelihood_as_density() -> float:
    """That would be the area under a density. Has anything forced this curve to be one?"""
    return 1


@misconception
def height_for_area(successes: int, trials: int) -> float:
    """This is the height of the curve's peak. How much area lies under the whole curve?"""
    return float(Binomial(trials, successes / trials).pmf(successes))


@advice
def larger_than_the_plot(answer: float) -> bool:
    """A curve 1 wide and under 1 high cannot hold this much. Did you add up heights, or leave the
    grid out of `np.trapezoid`?"""
    return answer > 1


@nodensity.asks(
    Number(),
    traps=[likelihood_as_density, height_for_area, larger_than_the_plot],
    hints=[
        "Work out the curve's height at many shares, such as `np.linspace(0, 1, 1001)`.",
        "`np.trapezoid(heights, shares)` gives the area. The heights go first.",
    ],
)
def nodensity_area(successes: int, trials: int) -> float:
    """What is the area under the curve?"""
    return evidence(Beta(1, 1), BinomialData(successes, trials))


@nodensity.asks(
    Sentence(
        "The height at 0.4 is the probability ___. Such probabilities total 1 over ___.",
        [
            Option(
                "likelihood_as_posterior",
                "that the share is 0.4, given this count",
                "A probability for the share needs a prior. Has one been used?",
            ),
            Option("data_given_parameter", "of this count, if the share is 0.4"),
            Option(
                "joint_for_conditional",
                "that the share is 0.4 and this count occurs",
                "That would need the chance that the share is 0.4. Does the curve know it?",
            ),
        ],
        [
            Option("sums_over_data", "all counts, for one share"),
            Option(
                "likelihood_as_density",
                "all shares, for one count",
                "That is the direction in which you just took the area. What did you find?",
            ),
        ],
    ),
    hints=[
        "To get one height, what did you have to assume, and what did you get the chance of?",
        "Hold the assumption fixed. Probabilities total 1 over what might then *happen*.",
    ],
)
def nodensity_sentence() -> tuple[str, ...]:
    """Say what the curve shows."""
    return "data_given_parameter", "sums_over_data"


nodensity.asks_in_words(
    'A classmate points at the peak and says, "That is the most probable share." Reply to them.',
    review=["Did I say what the height is a probability of?", "Did I name what else they need?"],
)

rescaled = Exercise(
    "rescaled",
    "Does the scale matter?",
    PRIOR_STORY + "A classmate works out the three likelihoods for a survey. Diagnosis them "
    "awkwardly small, they multiply each by {factor:,}, and pass you the results: {likelihood[0]}, "
    "{likelihood[1]} and {likelihood[2]}, smallest share first.",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={
        "shares": (0.2, 0.4, 0.7),
        "prior": (0.2, 0.3, 0.5),
        "successes": 4,
        "trials": 9,
        "factor": 100,
    },
    vary={"shares": SHARES, "prior": PRIOR_TABLES, **SMALL_SAMPLES, "factor": (100, 1000)},
    settings=SURVEYS,
)


@rescaled.derives
def rescaled_likelihood(shares: Row, successes: int, trials: int, factor: int) -> Row:
    return [float(f"{factor * chance:.2g}") for chance in chances_of(shares, successes, trials)]


@misconception
def scale_undone_instead(prior: Row, likelihood: Row, factor: int) -> Array:
    """Dividing by {factor:,} undoes your classmate's step, but do the entries now total 1?"""
    return np.multiply(prior, likelihood) / factor


@rescaled.asks(
    Table(Probability(), sums_to_one=True, order="smallest share first"),
    traps=[*TABLE_UPDATE, scale_undone_instead],
    hints=[
        "Try the usual update on the numbers as they stand. Where does the {factor:,} end up?",
        "Multiply each by its prior probability, then divide by the total of the products.",
    ],
)
def rescaled_posterior(prior: Row, likelihood: Row) -> Array:
    """Give the three posterior probabilities, smallest share first."""
    return discrete_bayes(prior, likelihood)


@rescaled.asks(
    Selection(
        Option(
            "shift_is_harmless",
            "Adding 5 to every likelihood",
            "Try it on two small numbers. Is their ratio what it was?",
        ),
        Option(
            "dropping_the_coefficient",
            'Leaving the Binomial coefficient, "n choose y", out of every likelihood',
            if_missed="Which factor of the Binomial formula has no share in it?",
        ),
        Option(
            "data_counted_twice",
            "Squaring every likelihood",
            "That is the likelihood of seeing the same data twice. Would that change your mind?",
        ),
        Option(
            "scaling_the_prior",
            "Doubling every prior weight",
            if_missed="The prior is a factor in each product too. Does *its* scale survive?",
        ),
    ),
    hints=[
        "After the last step of an update, only the ratios between the products remain.",
        "Look for changes that multiply every product by one and the same number.",
    ],
)
def rescaled_harmless() -> set[str]:
    """Which of these would leave the posterior as it is? List all that would."""
    return {"dropping_the_coefficient", "scaling_the_prior"}
