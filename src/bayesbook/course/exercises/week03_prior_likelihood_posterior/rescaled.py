"""Does the scale matter?"""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import (
    PRIOR_STORY,
    PRIOR_TABLES,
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
    PRIOR_STORY + "A classmate works out the three likelihoods for a survey. Finding them "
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


@misconception(title="Undid a scale factor in place of normalizing", idea=ideas.NORMALIZING)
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
            title="Thought that adding to every likelihood changes nothing",
            idea=ideas.CONSTANT,
        ),
        Option(
            "dropping_the_coefficient",
            'Leaving the Binomial coefficient, "n choose y", out of every likelihood',
            if_missed="Which factor of the Binomial formula has no share in it?",
            missed_title="Missed a change that leaves the posterior as it is",
            idea=ideas.CONSTANT,
        ),
        Option(
            "data_counted_twice",
            "Squaring every likelihood",
            "That is the likelihood of seeing the same data twice. Would that change your mind?",
            title="Used the same data twice",
            idea=ideas.SEQUENTIAL,
        ),
        Option(
            "scaling_the_prior",
            "Doubling every prior weight",
            if_missed="The prior is a factor in each product too. Does *its* scale survive?",
            missed_title="Missed a change that leaves the posterior as it is",
            idea=ideas.CONSTANT,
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
