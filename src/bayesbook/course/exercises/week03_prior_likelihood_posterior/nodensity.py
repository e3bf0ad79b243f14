"""The area under a likelihood, and what its height means."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import (
    Exercise,
    Move,
    Number,
    Option,
    Sentence,
    advice,
    misconception,
)
from bayesbook.models import Beta, Binomial, BinomialData, evidence

_GRID = np.linspace(0, 1, 1001)

nodensity = Exercise(
    "nodensity",
    "Is the likelihood a distribution?",
    PROPORTION_STORY
    + SAMPLE_STORY
    + r" You plot the likelihood, $L(\theta \mid y)$, for every $\theta$ from 0 to 1. It is the "
    "full Binomial probability of exactly this count.",
    topic=topics.LIKELIHOOD,
    move=Move.LIKELIHOOD,
    given={"successes": 5, "trials": 17},
    vary={"trials": range(10, 23), "successes": lambda trials: range(2, trials - 1)},
    settings=SURVEYS,
    section="The likelihood is not a distribution for θ",
)


@misconception(
    title="Expected the likelihood to total 1 over the unknown", idea=ideas.LIKELIHOOD_AS_BELIEF
)
def likelihood_as_density() -> float:
    r"""This is the area under a density. A likelihood is not a density for $\theta$, so its area
    has to be worked out."""
    return 1


@misconception(title="Gave a curve's height in place of its area", idea=ideas.HEIGHT_OR_AREA)
def height_for_area(successes: int, trials: int) -> float:
    """This is the height of the curve's peak. The question asks for the area under the whole
    curve."""
    return float(Binomial(trials, successes / trials).pmf(successes))


@advice
def larger_than_the_plot(answer: float) -> bool:
    """This is too large: the curve is 1 wide and less than 1 high. You may have added up the
    heights, or left the grid out of `np.trapezoid(heights, grid)`."""
    return answer > 1


@nodensity.asks(
    Number(),
    traps=[likelihood_as_density, height_for_area, larger_than_the_plot],
    hints=[
        r"Make a grid of values of $\theta$ with `np.linspace(0, 1, 1001)`. Use `stats.binom.pmf` "
        "to find the curve's height at each.",
        "`np.trapezoid(heights, grid)` gives the area. The heights go first.",
    ],
    reason="The area under a density is always 1, and this area is not. So the likelihood is a "
    r"function of $\theta$, but it is not a distribution for $\theta$.",
    section="From a table to a curve",
    steps=[
        "Make a grid: `grid = np.linspace(0, 1, 1001)`.",
        "Find the heights: `heights = stats.binom.pmf({successes}, {trials}, grid)`.",
        "`np.trapezoid(heights, grid)` gives the area: {= "
        "np.trapezoid(stats.binom.pmf(successes, trials, _GRID), _GRID):.3g}.",
    ],
)
def nodensity_area(successes: int, trials: int) -> float:
    """What is the area under the curve?"""
    return evidence(Beta(1, 1), BinomialData(successes, trials))


@nodensity.asks(
    Sentence(
        "The height at θ = 0.4 is the probability ___. Such probabilities add up to 1 over ___.",
        [
            Option(
                "likelihood_as_posterior",
                "that θ is 0.4, given this count",
                r"This describes a posterior. A probability for $\theta$ needs a prior, and this "
                "curve does not use one.",
                also=("that the share is 0.4, given this count",),
                title="Read the likelihood as the probability of the unknown",
                idea=ideas.LIKELIHOOD_AS_BELIEF,
            ),
            Option(
                "data_given_parameter",
                "of this count, if θ is 0.4",
                also=("of this count, if the share is 0.4",),
            ),
            Option(
                "joint_for_conditional",
                "that θ is 0.4 and this count occurs",
                "This describes prior times likelihood. This curve does not use a prior.",
                also=("that the share is 0.4 and this count occurs",),
                title="Used a joint probability as a conditional one",
                idea=ideas.CONDITIONING,
            ),
        ],
        [
            Option("sums_over_data", "all counts, for one θ", also=("all counts, for one share",)),
            Option(
                "likelihood_as_density",
                "all values of θ, for one count",
                r"This treats the likelihood as a distribution for $\theta$. If it were one, the "
                "area in the first part would be 1.",
                also=("all shares, for one count",),
                title="Expected the likelihood to total 1 over the unknown",
                idea=ideas.LIKELIHOOD_AS_BELIEF,
            ),
        ],
    ),
    hints=[
        "To work out one height, you assume one thing and find the probability of another. "
        "Decide which is which.",
        "Keep the assumption fixed. Probabilities add up to 1 over everything that could then "
        "happen.",
    ],
    reason=r"The likelihood assumes a value of $\theta$ and gives a probability for the data. To "
    r"get probabilities for $\theta$, you must multiply by a prior and normalize.",
)
def nodensity_sentence() -> tuple[str, ...]:
    """Say what the curve shows."""
    return "data_given_parameter", "sums_over_data"


nodensity.asks_in_words(
    'A classmate points at the peak and says, "That is the most probable value of θ." Reply to '
    "them.",
    review=["Did I say what the height is a probability of?", "Did I name what else they need?"],
)
