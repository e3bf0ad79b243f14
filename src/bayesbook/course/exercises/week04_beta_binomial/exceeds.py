"""Is it above the line?"""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.mistakes import beta_update
from bayesbook.course.mistakes.areas import UPPER_TAIL
from bayesbook.course.stories import (
    BETA_PRIORS,
    BETA_UPDATE_HINTS,
    SHARE_PRIOR_STORY,
    SURVEYS,
    prior_and_survey,
)
from bayesbook.marking.declare import Choice, Distribution, Exercise, Move, Option, Probability
from bayesbook.models import Beta, beta_binomial

exceeds = Exercise(
    "exceeds",
    "Is it above the line?",
    SHARE_PRIOR_STORY + SAMPLE_STORY + " A plan depends on whether the share is above {threshold}.",
    topic=topics.BETA_BINOMIAL,
    move=Move.SUMMARY,
    given={"prior": Beta(3, 2), "successes": 19, "trials": 27, "threshold": 0.6},
    vary={
        "prior": BETA_PRIORS[:10],
        "threshold": (0.3, 0.4, 0.5, 0.6, 0.7),
        "trials": range(20, 41),
        "successes": lambda trials, threshold: [
            round(trials * threshold) + step for step in (-3, -2, 2, 3)
        ],
    },
    settings=SURVEYS,
)


@exceeds.asks(
    Distribution(Beta),
    traps=beta_update.BETA_UPDATE,
    against=prior_and_survey,
    hints=BETA_UPDATE_HINTS,
)
def exceeds_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    """Write the posterior."""
    return beta_binomial(prior, successes, trials)


@exceeds.asks(
    Probability(),
    traps=UPPER_TAIL,
    hints=[
        "You want the area under the posterior to the right of {threshold}.",
        "`.cdf({threshold})` gives the area to the left, and the whole area is 1.",
    ],
)
def exceeds_chance(posterior: Beta, threshold: float) -> float:
    """What is the posterior probability that the share is above {threshold}?"""
    return float(posterior.sf(threshold))


@exceeds.asks(
    Choice(
        Option(
            "density_cannot_pass_one",
            "Something has gone wrong, since a probability cannot pass 1.",
            "A probability cannot. Is the curve's height a probability?",
            title="Thought that a density cannot be higher than 1",
            idea=ideas.HEIGHT_OR_AREA,
        ),
        Option(
            "not_normalised",
            "The curve has yet to be divided by the evidence.",
            "Every Beta already has area 1. How tall must a narrow curve be to manage that?",
            title="Thought that a tall density had not been normalized",
            idea=ideas.NORMALIZING,
        ),
        Option("area_is_probability", "Belief is packed tightly there; only areas are chances."),
        Option(
            "density_for_probability",
            "The height is the chance, in percent, of exactly that share.",
            "There are infinitely many shares near the peak. Could each have that chance?",
            title="Read a density's height as a probability",
            idea=ideas.HEIGHT_OR_AREA,
        ),
    ),
    hints=[
        "Picture a rectangle of area 1 on a very narrow base.",
        "What did you measure to get a probability in the last part?",
    ],
)
def exceeds_height() -> str:
    """At its peak, the posterior curve is well over 1 high. What does that tell you?"""
    return "area_is_probability"
