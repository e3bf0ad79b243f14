"""Update a table on two observations, and predict a third."""

from collections.abc import Iterator

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import (
    MEAN_HINT,
    POSTERIOR_TABLE,
    PRIOR_STORY,
    PRIOR_TABLES,
    SHARES,
    UPDATE_STEPS,
    Row,
)
from bayesbook.course.mistakes.table_update import (
    TABLE_UPDATE,
    candidates_averaged,
    divided_by_count_again,
    mode_for_mean,
)
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, misconception
from bayesbook.models import discrete_bayes
from bayesbook.models.inputs import Array

onward = Exercise(
    "onward",
    "Update twice, then predict",
    PRIOR_STORY + "You pick two {who} at random, independently. The first turns out to {do}, and "
    "the second does not.",
    topic=topics.BELIEF,
    move=Move.PREDICTION,
    given={"shares": (0.1, 0.4, 0.8), "prior": (0.6, 0.3, 0.1)},
    vary={"shares": SHARES, "prior": PRIOR_TABLES},
    settings=SURVEYS,
    section="More than one observation",
)


@onward.derives
def onward_likelihood(shares: Row) -> Array:
    return np.multiply(shares, np.subtract(1, shares))


@misconception(title="Left one of the results out of the update", idea=ideas.SEQUENTIAL)
def one_batch_left_out(prior: Row, shares: Row) -> Iterator[Array]:
    """Only one of the two observations was used. Update on the first, then use that posterior as
    the prior for the second."""
    yield discrete_bayes(prior, shares)
    yield discrete_bayes(prior, np.subtract(1, shares))


@misconception(title="Counted a failure as a success", idea=ideas.BETA_UPDATE)
def failure_counted_as_success(prior: Row, shares: Row) -> Array:
    r"""Both observations were counted as a yes. The second is a no, and its likelihood is
    $1 - \theta$."""
    return discrete_bayes(prior, np.square(shares))


@onward.asks(
    POSTERIOR_TABLE,
    traps=[*TABLE_UPDATE, one_batch_left_out, failure_counted_as_success],
    hints=[
        r"A yes and a no do not cancel out. The yes has likelihood $\theta$, and the no has "
        r"likelihood $1 - \theta$.",
        r"Multiply each prior probability by $\theta$ and by $1 - \theta$. Then divide each "
        "product by the total.",
    ],
    reason="Each observation multiplies in its own likelihood. Updating on one at a time gives "
    "the same posterior as updating on both at once.",
    steps=[
        r"A yes and a no have likelihood $\theta \times (1 - \theta)$. For the three values, that "
        "is {likelihood}.",
        *UPDATE_STEPS,
    ],
)
def onward_posterior(prior: Row, likelihood: Row) -> Array:
    r"""Give the posterior after both observations, as three probabilities with the smallest
    $\theta$ first."""
    return discrete_bayes(prior, likelihood)


@misconception(title="Used the mean from before the data", idea=ideas.DATA_IGNORED)
def prior_mean_kept(prior: Row, shares: Row) -> float:
    """This is the prior mean, which is your prediction before any data. Use the posterior
    probabilities."""
    return float(np.dot(shares, prior))


@misconception(title="Gave the sample's raw rate, without the prior", idea=ideas.PRIOR_IGNORED)
def raw_rate() -> float:
    """This is the raw rate, one out of two. It leaves out the prior. Use the posterior
    probabilities."""
    return 0.5


@onward.asks(
    Probability(),
    traps=[
        candidates_averaged.using(table="posterior"),
        mode_for_mean.using(table="posterior").saying(
            r"This is the most probable value of $\theta$, but the other values are still "
            "possible. A prediction averages them all, using their posterior probabilities."
        ),
        divided_by_count_again.using(table="posterior"),
        prior_mean_kept,
        raw_rate,
    ],
    hints=[
        r"If you knew $\theta$, that would be the answer. You do not know it, so average its "
        "values using the posterior.",
        MEAN_HINT,
    ],
    reason=r"The probability of a yes is $\theta$, which is unknown. Averaging $\theta$ over the "
    "posterior gives the posterior mean.",
    steps=[
        r"Multiply each value of $\theta$ by its posterior probability. The first is ${shares[0]} "
        r"\times {posterior[0]:.4g} \approx {= shares[0] * posterior[0]:.4g}$. All three are "
        "{terms := np.multiply(shares, posterior):.4g}.",
        "Add the three results: {= terms.sum():.3g}.",
    ],
    section="Move 5: predict",
)
def onward_third(shares: Row, posterior: Row) -> float:
    """You pick a third at random. What is your probability now that this one will turn out to
    {do}?"""
    return float(np.dot(shares, posterior))
