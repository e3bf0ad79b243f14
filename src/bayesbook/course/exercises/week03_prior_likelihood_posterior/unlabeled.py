"""Tell the prior, the likelihood and the posterior apart from their numbers alone."""

from itertools import permutations

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row, chances_of
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Option, Probability, Sentence, misconception
from bayesbook.models import discrete_bayes, normalise
from bayesbook.models.inputs import Array

_PLACES = ("top", "middle", "bottom")

unlabeled = Exercise(
    "unlabeled",
    "Which row is which?",
    PROPORTION_STORY
    + "A classmate did a Bayesian update, but forgot to label the rows. They are the prior, the "
    "likelihood and the posterior, in some order, rounded to three decimal places.\n\n"
    r"| $\theta$ | {shares[0]} | {shares[1]} | {shares[2]} |"
    "\n"
    "|---|---|---|---|\n"
    "{rows}",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={
        "shares": (0.25, 0.45, 0.65),
        "weights": (8, 6, 3),
        "successes": 4,
        "trials": 7,
        "order": ("posterior", "prior", "likelihood"),
    },
    vary={
        "shares": [(0.2, 0.4, 0.6), (0.3, 0.5, 0.7), (0.35, 0.55, 0.75), (0.4, 0.6, 0.8)],
        # These totals give the prior as many digits as the posterior, so its look is no clue.
        "weights": [row for row in permutations(range(2, 10), 3) if sum(row) in (13, 17, 19, 21)],
        "trials": range(5, 10),
        "successes": lambda trials: range(2, trials - 1),
        "order": list(permutations(("prior", "likelihood", "posterior"))),
    },
    settings=SURVEYS,
    section="Worked example: the bike survey in a table",
)


@unlabeled.derives
def unlabeled_prior(weights: Row) -> Array:
    return normalise(weights).round(3)


@unlabeled.derives
def unlabeled_likelihood(shares: Row, successes: int, trials: int) -> Array:
    return chances_of(shares, successes, trials).round(3)


@unlabeled.derives
def unlabeled_posterior(prior: Row, likelihood: Row) -> Array:
    return discrete_bayes(normalise(prior), likelihood).round(3)


@unlabeled.derives
def unlabeled_place(order: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(order, _PLACES, strict=True))


@unlabeled.derives
def unlabeled_rows(order: tuple[str, ...], prior: Row, likelihood: Row, posterior: Row) -> str:
    rows = {"prior": prior, "likelihood": likelihood, "posterior": posterior}
    return "\n".join(
        f"| {place.capitalize()} row | {' | '.join(f'{entry:.3f}' for entry in rows[name])} |"
        for place, name in zip(_PLACES, order, strict=True)
    )


def _row(tag: str, name: str, why_not: str = "", title: str = "") -> Option:
    idea = ideas.NOTATION if why_not else None
    return Option(tag, f"the {{place[{name}]}} row", why_not, title=title, idea=idea)


@unlabeled.asks(
    Sentence(
        "The likelihood, L(θ | y), is ___. The posterior, f(θ | y), is ___.",
        [
            _row(
                "posterior_row_as_likelihood",
                "posterior",
                "This row adds up to 1, apart from rounding. The prior and the posterior both "
                "must, so find the one row that does not.",
                "Took the posterior's numbers for the likelihood",
            ),
            _row(
                "prior_row_as_likelihood",
                "prior",
                "This row adds up to 1, apart from rounding. The prior and the posterior both "
                "must, so find the one row that does not.",
                "Took the prior's numbers for the likelihood",
            ),
            _row("likelihood_row", "likelihood"),
        ],
        [
            _row("posterior_row", "posterior"),
            _row(
                "prior_row_as_posterior",
                "prior",
                "This row is not proportional to the product of the other two rows. The "
                "posterior must be.",
                "Took the prior's numbers for the posterior",
            ),
            _row(
                "likelihood_row_as_posterior",
                "likelihood",
                "This row does not add up to 1. A posterior must.",
                "Took the likelihood's numbers for the posterior",
            ),
        ],
    ),
    hints=[
        r"Add up each row. Two of the three are distributions for $\theta$.",
        "Of those two, try one as the prior. Multiply it by the likelihood and normalize. See "
        "whether you get the other.",
    ],
    reason=r"The prior and the posterior each add up to 1 over $\theta$, and the likelihood does "
    "not have to. The posterior is proportional to the product of the other two.",
)
def unlabeled_labels(prior: Row, likelihood: Row, posterior: Row) -> tuple[str, ...] | None:
    """Work out which row is which."""
    if abs(sum(likelihood) - 1) < 0.1 or np.allclose(prior, posterior, atol=0.05):
        return None
    return "likelihood_row", "posterior_row"


@misconception(title="Added up the bare likelihoods", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_added(likelihood: Row) -> float:
    """This adds up the likelihoods alone. Multiply each by its prior probability before you add."""
    return sum(likelihood)


@misconception(title="Thought that the normalizing constant equals 1", idea=ideas.CONSTANT)
def constant_is_one() -> float:
    """This is the total of the prior or of the posterior. The normalizing constant is the total of
    the *products*, before they are normalized."""
    return 1


@misconception(title="Used the same data twice", idea=ideas.SEQUENTIAL)
def data_counted_twice(posterior: Row, likelihood: Row) -> float:
    """This multiplies the likelihood by the *posterior*, which already includes the data. Multiply
    it by the prior."""
    return float(np.dot(posterior, likelihood))


@misconception(title="Averaged the likelihoods without weighting them", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_averaged(likelihood: Row) -> float:
    """This is a plain average of the likelihoods, which leaves out the prior. Multiply each by its
    prior probability, then add."""
    return float(np.mean(likelihood))


@unlabeled.asks(
    Probability(),
    traps=[likelihoods_added, constant_is_one, data_counted_twice, likelihoods_averaged],
    hints=[
        "It is the number that your classmate divided by, to make the posterior add up to 1.",
        "Multiply the prior by the likelihood in each column. Then add the three products.",
    ],
    reason=r"The normalizing constant is the total of $L(\theta \mid y) \, f(\theta)$ over every "
    r"$\theta$. It is one number for the whole table, so it has no row.",
    steps=[
        "The {place[likelihood]} row does not add up to 1, so it is the likelihood. The "
        "{place[prior]} row is the prior, because multiplying it by the likelihood and "
        "normalizing gives the {place[posterior]} row.",
        "Multiply the prior by the likelihood in each column: {terms := prior * likelihood:.4g}.",
        "Add the three products: {= terms.sum():.3g}.",
    ],
)
def unlabeled_constant(prior: Row, likelihood: Row) -> float:
    """Use the prior and the likelihood to find the normalizing constant, $f(y)$."""
    return float(np.dot(prior, likelihood))
