"""Prior times likelihood, the evidence, and the posterior."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import (
    PRIOR_STORY,
    PRIOR_TABLES,
    SAMPLE_STORY,
    SHARES,
    SMALL_SAMPLES,
    Row,
    chances_of,
)
from bayesbook.course.mistakes import table_update
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.mistakes.products import prior_left_out
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, Table, misconception
from bayesbook.models import normalise
from bayesbook.models.inputs import Array

pieces = Exercise(
    "pieces",
    "Bayes' rule, step by step",
    PRIOR_STORY + SAMPLE_STORY + " Model the count as Binomial.",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={"shares": (0.3, 0.6, 0.8), "prior": (0.5, 0.4, 0.1), "successes": 7, "trials": 10},
    vary={"shares": SHARES, "prior": PRIOR_TABLES, **SMALL_SAMPLES},
    settings=SURVEYS,
    section="Worked example: the bike survey in a table",
)


@pieces.derives
def pieces_likelihood(shares: Row, successes: int, trials: int) -> Array:
    return chances_of(shares, successes, trials)


@misconception(title="Normalized before the question asked for it", idea=ideas.NORMALIZING)
def normalised_too_soon(prior: Row, likelihood: Row) -> Array:
    """These have already been divided by their total. This part asks for the products before that
    step."""
    return normalise(np.multiply(prior, likelihood))


@pieces.asks(
    Table(Probability(), order="smallest θ first"),
    traps=[prior_left_out, normalised_too_soon],
    hints=[
        "Start with the three likelihoods, from `stats.binom.pmf`.",
        "Put the prior in `np.array([...])`. Then `*` multiplies the two, entry by entry.",
    ],
    reason=r"Each product is the probability that $\theta$ has that value *and* that these data "
    "occur. It is the top of Bayes' rule.",
    steps=[
        "Find the likelihoods: `stats.binom.pmf({successes}, {trials}, [{shares}])` gives "
        "{likelihood:.4g}.",
        "Multiply them by the prior, `np.array([{prior}])`. The products are "
        "{= np.multiply(prior, likelihood):.3g}.",
    ],
)
def pieces_products(prior: Row, likelihood: Row) -> Array:
    r"""Give $L(\theta \mid y) \, f(\theta)$, likelihood times prior, for each $\theta$ in the
    table's order. Use the full Binomial probability, and do not normalize yet."""
    return np.multiply(prior, likelihood)


@misconception(title="Added up the bare likelihoods", idea=ideas.WEIGHTED_AVERAGE)
def likelihoods_added(likelihood: Row) -> float:
    """This adds up the likelihoods alone. Multiply each by its prior probability before you add."""
    return sum(likelihood)


@misconception(title="Thought that the normalizing constant equals 1", idea=ideas.CONSTANT)
def constant_is_one() -> float:
    """The *posterior* adds up to 1, but only after you divide by $f(y)$. The products themselves
    add up to less than 1."""
    return 1


@misconception(title="Divided by a count that was not needed", idea=ideas.WEIGHTED_AVERAGE)
def divided_by_count_again(products: Row) -> float:
    """This is the average of the products. Add them, and do not divide by how many there are."""
    return float(np.mean(products))


@pieces.asks(
    Probability(),
    traps=[likelihoods_added, constant_is_one, divided_by_count_again],
    hints=[
        r"Each product is the probability of these data together with one value of $\theta$.",
        "Add up the three products.",
    ],
    reason=r"The data can occur with any of the values of $\theta$, so $f(y)$ adds the products "
    r"over all of them. The result is one number, with no $\theta$ left in it.",
    steps=[
        "Add the three products: ${products[0]:.5f} + {products[1]:.5f} + {products[2]:.5f} "
        r"\approx {= sum(products):.3g}$."
    ],
)
def pieces_evidence(products: Row) -> float:
    r"""Give the evidence, $f(y)$: the overall probability of this count, allowing for all three
    values of $\theta$."""
    return sum(products)


@pieces.asks(
    Table(Probability(), sums_to_one=True, order="smallest θ first"),
    traps=[table_update.not_normalised, table_update.prior_left_out, no_update],
    hints=[
        "You already have the top and the bottom of Bayes' rule.",
        "Divide each product by the evidence. Use the names of your earlier answers, so that "
        "nothing gets rounded.",
    ],
    reason="Dividing by $f(y)$ makes the products add up to 1. That is why it is called the "
    "normalizing constant.",
    steps=[
        r"Divide the first product by the evidence: $\frac{products[0]:.4g}{evidence:.4g} \approx "
        "{= products[0] / evidence:.3g}$.",
        "Do the same for the other two. The posterior is {= np.divide(products, evidence):.3g}.",
    ],
)
def pieces_posterior(products: Row, evidence: float) -> Array:
    r"""Give the posterior, $f(\theta \mid y)$, as three probabilities in the table's order."""
    return np.divide(products, evidence)
