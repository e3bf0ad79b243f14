"""Updating a small table, one observation at a time."""

from collections.abc import Iterator

import numpy as np

from bayesbook.course import topics
from bayesbook.course.candidates import PRIOR_STORY, PRIOR_TABLES, SHARES, Row
from bayesbook.course.mistakes.table_update import TABLE_MEAN, TABLE_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Option,
    Probability,
    Selection,
    Table,
    misconception,
)
from bayesbook.models import discrete_bayes
from bayesbook.models.inputs import Array

_POSTERIOR = Table(Probability(), sums_to_one=True, order="smallest share first")
_CANDIDATES = ("smallest_share", "middle_share", "largest_share")

glimpse = Exercise(
    "glimpse",
    "One observation",
    PRIOR_STORY + "One of the {who}, picked at random, turns out {outcome} {do}.",
    topic=topics.BELIEF,
    move=Move.POSTERIOR,
    given={"shares": (0.2, 0.5, 0.6), "prior": (0.5, 0.3, 0.2), "success": True},
    vary={"shares": SHARES, "prior": PRIOR_TABLES, "success": (True, False)},
    settings=SURVEYS,
)


@glimpse.derives
def glimpse_outcome(success: bool) -> str:
    return "to" if success else "**not** to"


@glimpse.derives
def glimpse_likelihood(shares: Row, success: bool) -> Array:
    return np.array(shares) if success else np.subtract(1, shares)


@misconception
def opposite_outcome(prior: Row, likelihood: Array) -> Array:
    """This is the update for the opposite result. Under each share, what is the chance of what you
    actually saw?"""
    return discrete_bayes(prior, 1 - likelihood)


@glimpse.asks(
    _POSTERIOR,
    traps=[*TABLE_UPDATE, opposite_outcome],
    hints=[
        "If the share really were {shares[0]}, what would be the chance of what you saw?",
        "Multiply each prior probability by that chance, then divide by the products' total.",
    ],
)
def glimpse_posterior(prior: Row, likelihood: Row) -> Array:
    """Give the three posterior probabilities, smallest share first."""
    return discrete_bayes(prior, likelihood)


@glimpse.asks(
    Selection(
        *(
            Option(
                f"{name}_gains",
                f"A share of {{shares[{place}]}}",
                "Set its posterior probability beside its prior one. Which is larger?",
                "Have you compared before and after for every candidate?",
            )
            for place, name in enumerate(_CANDIDATES)
        )
    ),
    hints=[
        "Gaining is not the same as being in the lead.",
        "Subtract each prior probability from its posterior one, and look at the sign.",
    ],
)
def glimpse_gainers(prior: Row, posterior: Row) -> set[str] | None:
    """Which candidates have become more probable than they were? List all that have."""
    changes = np.subtract(posterior, prior)
    if np.isclose(changes, 0, atol=0.005).any():
        return None
    return {f"{name}_gains" for name, up in zip(_CANDIDATES, changes > 0, strict=True) if up}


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


@misconception
def one_observation_used(prior: Row, shares: Row) -> Array:
    """This is the update for a single observation. What is the chance of {run} in a row?"""
    return discrete_bayes(prior, shares)


@ruledout.asks(
    _POSTERIOR,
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
        ),
        Option(
            "zero_recovers_slowly",
            "It rises only a little, since it starts so far behind.",
            "Try one step of the update on that candidate. Does it rise at all?",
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

onward = Exercise(
    "onward",
    "Update, update, predict",
    PRIOR_STORY + "You pick two {who} at random, independently. The first turns out to {do}, and "
    "the second does not.",
    topic=topics.BELIEF,
    move=Move.PREDICTION,
    given={"shares": (0.1, 0.4, 0.8), "prior": (0.6, 0.3, 0.1)},
    vary={"shares": SHARES, "prior": PRIOR_TABLES},
    settings=SURVEYS,
)


@onward.derives
def onward_likelihood(shares: Row) -> Array:
    return np.multiply(shares, np.subtract(1, shares))


@misconception
def one_batch_left_out(prior: Row, shares: Row) -> Iterator[Array]:
    """Only one of the two results has gone in. Which table should the second update start from?"""
    yield discrete_bayes(prior, shares)
    yield discrete_bayes(prior, np.subtract(1, shares))


@misconception
def failure_counted_as_success(prior: Row, shares: Row) -> Array:
    """Both results seem to have gone in as a yes. Under each share, what is the chance of a no?"""
    return discrete_bayes(prior, np.square(shares))


@onward.asks(
    _POSTERIOR,
    traps=[*TABLE_UPDATE, one_batch_left_out, failure_counted_as_success],
    hints=[
        "A yes and a no do not cancel. The posterior after the first is the prior for the second.",
        "Multiply each prior probability by the share, and by one minus the share. Then rescale.",
    ],
)
def onward_posterior(prior: Row, likelihood: Row) -> Array:
    """Give the three posterior probabilities after both results, smallest share first."""
    return discrete_bayes(prior, likelihood)


@misconception
def prior_mean_kept(prior: Row, shares: Row) -> float:
    """This is what you would have said before seeing anyone. Which table holds your belief now?"""
    return float(np.dot(shares, prior))


@misconception
def raw_rate() -> float:
    """This is the raw rate, one out of two. Where does the prior come in?"""
    return 0.5


@onward.asks(
    Probability(),
    traps=[
        *(mistake.using(table="posterior") for mistake in TABLE_MEAN),
        prior_mean_kept,
        raw_rate,
    ],
    hints=[
        "If you knew the share, that would be the answer. You have three, each with a probability.",
        "Average the shares, weighting each by its posterior probability.",
    ],
)
def onward_third(shares: Row, posterior: Row) -> float:
    """What is your probability now that a third, picked at random, will turn out to {do}?"""
    return float(np.dot(shares, posterior))
