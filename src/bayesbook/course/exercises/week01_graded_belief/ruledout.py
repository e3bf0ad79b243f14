"""A value with no prior probability never gains any."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import POSTERIOR_TABLE, PRIOR_STORY, SHARES, UPDATE_STEPS, Row
from bayesbook.course.mistakes.table_update import TABLE_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, misconception
from bayesbook.models import discrete_bayes
from bayesbook.models.inputs import Array

ruledout = Exercise(
    "ruledout",
    "A prior of zero",
    PRIOR_STORY + "You pick {run} {who} at random, independently, and find that they {all} {do}.",
    topic=topics.BELIEF,
    move=Move.PRIOR,
    given={"shares": (0.3, 0.5, 0.9), "prior": (0.8, 0.2, 0), "run": 3},
    vary={
        "shares": [shares for shares in SHARES if shares[2] > 0.7],
        "prior": [(n / 10, (10 - n) / 10, 0) for n in (3, 4, 6, 7, 8, 9)],
        "run": (2, 3, 4),
    },
    settings=SURVEYS,
    section="More than one observation",
)


@ruledout.derives
def ruledout_all(run: int) -> str:
    return "both" if run == 2 else "all"


@ruledout.derives
def ruledout_likelihood(shares: Row, run: int) -> Array:
    return np.power(shares, run)


@misconception(title="Updated on only one of the observations", idea=ideas.SEQUENTIAL)
def one_observation_used(prior: Row, shares: Row) -> Array:
    """This is the update for only one observation. There are {run}, so multiply their likelihoods
    together."""
    return discrete_bayes(prior, shares)


@ruledout.asks(
    POSTERIOR_TABLE,
    traps=[*TABLE_UPDATE, one_observation_used],
    hints=[
        "For independent observations, multiply their likelihoods together.",
        r"Each likelihood is $\theta^{run}$, or `theta**{run}` in Python. Multiply by the prior, "
        "then divide by the total.",
    ],
    reason="The likelihoods of independent observations multiply. After that, the update is the "
    "same as for one observation.",
    steps=[
        r"Each yes has likelihood $\theta$, so {run} of them have likelihood $\theta^{run}$. For "
        "the three values, that is {likelihood}.",
        *UPDATE_STEPS,
    ],
)
def ruledout_posterior(prior: Row, likelihood: Row) -> Array:
    r"""Give the posterior, $f(\theta \mid y)$, as three probabilities with the smallest $\theta$
    first."""
    return discrete_bayes(prior, likelihood)


@ruledout.asks(
    Choice(
        Option(
            "data_always_win",
            "It climbs toward 1, since that value explains the data best.",
            "This looks only at the likelihood. The likelihood is still multiplied by the prior "
            "probability.",
            title="Thought that data always outweigh any prior",
            idea=ideas.PRIOR_IGNORED,
        ),
        Option(
            "zero_recovers_slowly",
            "It rises only a little, since it starts so far behind.",
            "This treats a prior of 0 as if it were a small number. Work out prior times "
            "likelihood for this value.",
            title="Thought that a prior probability of zero can recover",
            idea=ideas.ZERO_PROBABILITY,
        ),
        Option("zero_stays_zero", "It stays at exactly 0, since no data can shift it."),
    ),
    hints=[
        "Follow that one value through the steps of an update.",
        "Every update starts by multiplying its current probability by a likelihood.",
    ],
    reason="Zero times any likelihood is zero. A prior probability of 0 says that a value is "
    "impossible, which is much stronger than unlikely.",
    section="A prior probability of zero",
)
def ruledout_later() -> str:
    r"""Suppose that the next thousand all {do} as well. What happens to your probability that
    $\theta = {shares[2]}$?"""
    return "zero_stays_zero"


ruledout.asks_in_words(
    r"What prior probability would you give to a value of $\theta$ that seems very unlikely, and "
    "why?",
    review=[
        "Did I say how unlikely differs from impossible?",
        "With my prior, could data change my mind?",
    ],
)
