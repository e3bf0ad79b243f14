"""A prior of zero."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import POSTERIOR_TABLE, PRIOR_STORY, SHARES, Row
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
)


@ruledout.derives
def ruledout_all(run: int) -> str:
    return "both" if run == 2 else "all"


@ruledout.derives
def ruledout_likelihood(shares: Row, run: int) -> Array:
    return np.power(shares, run)


@misconception(title="Updated on only one of the observations", idea=ideas.SEQUENTIAL)
def one_observation_used(prior: Row, shares: Row) -> Array:
    """This is the update for a single observation. What is the chance of {run} in a row?"""
    return discrete_bayes(prior, shares)


@ruledout.asks(
    POSTERIOR_TABLE,
    traps=[*TABLE_UPDATE, one_observation_used],
    hints=[
        "The chances of independent results multiply.",
        "Each likelihood is the share to the power {run}, written `share ** {run}`. Multiply by "
        "the prior, then rescale.",
    ],
)
def ruledout_posterior(prior: Row, likelihood: Row) -> Array:
    """Give the three posterior probabilities, smallest share first."""
    return discrete_bayes(prior, likelihood)


@ruledout.asks(
    Choice(
        Option(
            "data_always_win",
            "It climbs towards 1, since it explains the data best.",
            "Its likelihood is the best by far. What does that get multiplied by?",
            title="Thought that data always outweigh any prior",
            idea=ideas.PRIOR_IGNORED,
        ),
        Option(
            "zero_recovers_slowly",
            "It rises only a little, since it starts so far behind.",
            "Try one step of the update on that candidate. Does it rise at all?",
            title="Thought that a prior probability of zero can recover",
            idea=ideas.ZERO_PROBABILITY,
        ),
        Option("zero_stays_zero", "It stays at exactly 0, since no data can shift it."),
    ),
    hints=[
        "Follow that one candidate through the update.",
        "Every update multiplies its current probability by something.",
    ],
)
def ruledout_later() -> str:
    """Suppose that the next thousand all {do} as well. What happens to your probability for a
    share of {shares[2]}?"""
    return "zero_stays_zero"


ruledout.asks_in_words(
    "What prior would you advise for a candidate that seems very unlikely, and why?",
    review=["Did I separate unlikely from impossible?", "Could data change my mind?"],
)
