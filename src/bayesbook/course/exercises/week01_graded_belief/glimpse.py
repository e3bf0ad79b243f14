"""One observation."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import POSTERIOR_TABLE, PRIOR_STORY, PRIOR_TABLES, SHARES, Row
from bayesbook.course.mistakes.table_update import TABLE_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Option, Selection, misconception
from bayesbook.models import discrete_bayes
from bayesbook.models.inputs import Array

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


@misconception(title="Used the opposite result to the one observed", idea=ideas.OPPOSITE_EVENT)
def opposite_outcome(prior: Row, likelihood: Array) -> Array:
    """This is the update for the opposite result. Under each share, what is the chance of what you
    actually saw?"""
    return discrete_bayes(prior, 1 - likelihood)


@glimpse.asks(
    POSTERIOR_TABLE,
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
                title="Counted a candidate that loses probability as gaining",
                missed_title="Missed a candidate that gains probability",
                idea=ideas.COMBINING,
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
