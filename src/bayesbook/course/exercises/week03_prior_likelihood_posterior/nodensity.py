"""A curve, but no density."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.stories import SURVEYS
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

nodensity = Exercise(
    "nodensity",
    "A curve, but no density",
    SAMPLE_STORY
    + " You plot the Binomial probability of exactly this count against the share, from 0 "
    "to 1.",
    topic=topics.LIKELIHOOD,
    move=Move.LIKELIHOOD,
    given={"successes": 5, "trials": 17},
    vary={"trials": range(10, 23), "successes": lambda trials: range(2, trials - 1)},
    settings=SURVEYS,
)


@misconception(
    title="Expected the likelihood to total 1 over the unknown", idea=ideas.LIKELIHOOD_AS_BELIEF
)
def likelihood_as_density() -> float:
    """That would be the area under a density. Has anything forced this curve to be one?"""
    return 1


@misconception(title="Gave a curve's height in place of its area", idea=ideas.HEIGHT_OR_AREA)
def height_for_area(successes: int, trials: int) -> float:
    """This is the height of the curve's peak. How much area lies under the whole curve?"""
    return float(Binomial(trials, successes / trials).pmf(successes))


@advice
def larger_than_the_plot(answer: float) -> bool:
    """A curve 1 wide and under 1 high cannot hold this much. Did you add up heights, or leave the
    grid out of `np.trapezoid`?"""
    return answer > 1


@nodensity.asks(
    Number(),
    traps=[likelihood_as_density, height_for_area, larger_than_the_plot],
    hints=[
        "Work out the curve's height at many shares, such as `np.linspace(0, 1, 1001)`.",
        "`np.trapezoid(heights, shares)` gives the area. The heights go first.",
    ],
)
def nodensity_area(successes: int, trials: int) -> float:
    """What is the area under the curve?"""
    return evidence(Beta(1, 1), BinomialData(successes, trials))


@nodensity.asks(
    Sentence(
        "The height at 0.4 is the probability ___. Such probabilities total 1 over ___.",
        [
            Option(
                "likelihood_as_posterior",
                "that the share is 0.4, given this count",
                "A probability for the share needs a prior. Has one been used?",
                title="Read the likelihood as the probability of the unknown",
                idea=ideas.LIKELIHOOD_AS_BELIEF,
            ),
            Option("data_given_parameter", "of this count, if the share is 0.4"),
            Option(
                "joint_for_conditional",
                "that the share is 0.4 and this count occurs",
                "That would need the chance that the share is 0.4. Does the curve know it?",
                title="Used a joint probability as a conditional one",
                idea=ideas.CONDITIONING,
            ),
        ],
        [
            Option("sums_over_data", "all counts, for one share"),
            Option(
                "likelihood_as_density",
                "all shares, for one count",
                "That is the direction in which you just took the area. What did you find?",
                title="Expected the likelihood to total 1 over the unknown",
                idea=ideas.LIKELIHOOD_AS_BELIEF,
            ),
        ],
    ),
    hints=[
        "To get one height, what did you have to assume, and what did you get the chance of?",
        "Hold the assumption fixed. Probabilities total 1 over what might then *happen*.",
    ],
)
def nodensity_sentence() -> tuple[str, ...]:
    """Say what the curve shows."""
    return "data_given_parameter", "sums_over_data"


nodensity.asks_in_words(
    'A classmate points at the peak and says, "That is the most probable share." Reply to them.',
    review=["Did I say what the height is a probability of?", "Did I name what else they need?"],
)
