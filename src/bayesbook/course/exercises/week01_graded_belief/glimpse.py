"""Update a table on one observation."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import (
    POSTERIOR_TABLE,
    PRIOR_STORY,
    PRIOR_TABLES,
    SHARES,
    UPDATE_STEPS,
    Row,
)
from bayesbook.course.mistakes.table_update import TABLE_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Option, Selection, misconception
from bayesbook.models import discrete_bayes
from bayesbook.models.inputs import Array

_CANDIDATES = ("smallest_share", "middle_share", "largest_share")

glimpse = Exercise(
    "glimpse",
    "One observation",
    PRIOR_STORY
    + "You pick one of the {who} at random. This one turns out {outcome} {do}. That is your "
    "data, $y$.",
    topic=topics.BELIEF,
    move=Move.POSTERIOR,
    given={"shares": (0.2, 0.5, 0.6), "prior": (0.5, 0.3, 0.2), "success": True},
    vary={"shares": SHARES, "prior": PRIOR_TABLES, "success": (True, False)},
    settings=SURVEYS,
    section="Move 3: find the posterior",
)


@glimpse.derives
def glimpse_outcome(success: bool) -> str:
    return "to" if success else "**not** to"


@glimpse.derives
def glimpse_likelihood(shares: Row, success: bool) -> Array:
    return np.array(shares) if success else np.subtract(1, shares)


@misconception(title="Used the opposite result to the one observed", idea=ideas.OPPOSITE_EVENT)
def opposite_outcome(prior: Row, likelihood: Array) -> Array:
    r"""This is the update for the opposite result. The likelihood of a yes is $\theta$, and the
    likelihood of a no is $1 - \theta$."""
    return discrete_bayes(prior, 1 - likelihood)


@glimpse.asks(
    POSTERIOR_TABLE,
    traps=[*TABLE_UPDATE, opposite_outcome],
    hints=[
        r"Start with the likelihoods. If $\theta$ were {shares[0]}, what would be the probability "
        "of what you saw? Do the same for the other values.",
        "Multiply each prior probability by its likelihood. Then divide each product by the "
        "total of the products.",
    ],
    reason="Bayes' rule multiplies each prior probability by its likelihood. Dividing by the "
    "total then makes the results add up to 1.",
    steps=[
        r"The likelihood is $\theta$ for a yes, and $1 - \theta$ for a no. Here the likelihoods "
        "are {likelihood}.",
        *UPDATE_STEPS,
    ],
)
def glimpse_posterior(prior: Row, likelihood: Row) -> Array:
    r"""Give the posterior, $f(\theta \mid y)$, as three probabilities with the smallest $\theta$
    first."""
    return discrete_bayes(prior, likelihood)


@glimpse.asks(
    Selection(
        *(
            Option(
                f"{name}_gains",
                f"A proportion of {{shares[{place}]}}",
                "This value lost probability. Its posterior is below its prior.",
                "Another value gained too. Compare the posterior with the prior for each one.",
                also=(f"A share of {glimpse.given['shares'][place]}",),
                title="Counted a value that loses probability as gaining",
                missed_title="Missed a value that gains probability",
                idea=ideas.COMBINING,
            )
            for place, name in enumerate(_CANDIDATES)
        )
    ),
    hints=[
        "A value can gain probability without being the most probable one.",
        "For each value, compare its posterior probability with its prior probability.",
    ],
    reason="A value gains probability when its likelihood is above the average likelihood, "
    "weighted by the prior. It does not have to be the most probable value.",
)
def glimpse_gainers(prior: Row, posterior: Row) -> set[str] | None:
    r"""Which values of $\theta$ are more probable now than they were before the data? Choose all
    that are."""
    changes = np.subtract(posterior, prior)
    if np.isclose(changes, 0, atol=0.005).any():
        return None
    return {f"{name}_gains" for name, up in zip(_CANDIDATES, changes > 0, strict=True) if up}
