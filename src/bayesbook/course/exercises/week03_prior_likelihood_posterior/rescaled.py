"""A constant factor leaves the posterior as it is."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import (
    PRIOR_STORY,
    PRIOR_TABLES,
    SHARES,
    SMALL_SAMPLES,
    UPDATE_STEPS,
    Row,
    chances_of,
)
from bayesbook.course.mistakes.table_update import TABLE_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import (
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

rescaled = Exercise(
    "rescaled",
    "Does the scale matter?",
    PRIOR_STORY
    + "A classmate works out the three likelihoods for a survey. The numbers are small, so she "
    r"multiplies each by {factor:,}. Her results, with the smallest $\theta$ first, are "
    "{likelihood[0]}, {likelihood[1]} and {likelihood[2]}.",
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
    section='What "proportional to" means',
)


@rescaled.derives
def rescaled_likelihood(shares: Row, successes: int, trials: int, factor: int) -> Row:
    return [float(f"{factor * chance:.2g}") for chance in chances_of(shares, successes, trials)]


@misconception(title="Undid a scale factor in place of normalizing", idea=ideas.NORMALIZING)
def scale_undone_instead(prior: Row, likelihood: Row, factor: int) -> Array:
    """This divides the products by {factor:,}, and the results do not add up to 1. Divide by the
    total of the products."""
    return np.multiply(prior, likelihood) / factor


@rescaled.asks(
    Table(Probability(), sums_to_one=True, order="smallest θ first"),
    traps=[*TABLE_UPDATE, scale_undone_instead],
    hints=[
        "You can use her numbers as they are, in place of the likelihoods.",
        "Multiply each by its prior probability. Then divide by the total of the products.",
    ],
    reason="Her extra factor is in every product and also in their total, so it cancels when you "
    "divide.",
    steps=[
        "Use her numbers as the likelihoods. The factor of {factor:,} will cancel.",
        *UPDATE_STEPS,
    ],
)
def rescaled_posterior(prior: Row, likelihood: Row) -> Array:
    r"""Give the posterior, $f(\theta \mid y)$, as three probabilities with the smallest $\theta$
    first."""
    return discrete_bayes(prior, likelihood)


@rescaled.asks(
    Selection(
        Option(
            "shift_is_harmless",
            "Adding 5 to every likelihood",
            "Adding a number does not cancel when you normalize. It makes the likelihoods more "
            "alike, so the posterior moves toward the prior.",
            title="Thought that adding to every likelihood changes nothing",
            idea=ideas.CONSTANT,
        ),
        Option(
            "dropping_the_coefficient",
            'Leaving the Binomial coefficient, "n choose y", out of every likelihood',
            if_missed="One more change multiplies every product by the same number. Look for a "
            "factor of the likelihood that has no θ in it.",
            missed_title="Missed a change that leaves the posterior as it is",
            idea=ideas.CONSTANT,
        ),
        Option(
            "data_counted_twice",
            "Squaring every likelihood",
            "Squaring multiplies each likelihood by a different number: itself. It counts the "
            "same data twice, and that changes the posterior.",
            title="Used the same data twice",
            idea=ideas.SEQUENTIAL,
        ),
        Option(
            "scaling_the_prior",
            "Doubling every prior weight",
            if_missed="One more change multiplies every product by the same number. Remember "
            "that each product has two factors.",
            missed_title="Missed a change that leaves the posterior as it is",
            idea=ideas.CONSTANT,
        ),
    ),
    hints=[
        "Try each change on two small numbers, and then normalize.",
        "Look for changes that multiply every product by the same number.",
    ],
    reason=r"A factor that is the same for every $\theta$ cancels when you normalize. Those are "
    r"the factors that $\propto$ lets you leave out.",
)
def rescaled_harmless() -> set[str]:
    """Which of these changes would leave the posterior the same? Choose all that would."""
    return {"dropping_the_coefficient", "scaling_the_prior"}
