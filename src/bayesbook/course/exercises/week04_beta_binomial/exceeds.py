"""The probability above a cutoff."""

from bayesbook.course import ideas, topics
from bayesbook.course.beta_updates import asks_for_update
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.mistakes.areas import UPPER_TAIL
from bayesbook.course.stories import BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability
from bayesbook.models import Beta, beta_binomial

exceeds = Exercise(
    "exceeds",
    "The probability above a cutoff",
    SHARE_PRIOR_STORY + SAMPLE_STORY + r" You want to know whether $\theta$ is above {threshold}.",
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
    section="Probabilities are areas",
)


@asks_for_update(exceeds, section="Worked example: bike to campus")
def exceeds_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    r"""Write the posterior, $f(\theta \mid y)$."""
    return beta_binomial(prior, successes, trials)


@exceeds.asks(
    Probability(),
    traps=UPPER_TAIL,
    hints=[
        "You want the area under the posterior to the right of {threshold}.",
        "`.cdf({threshold})` gives the area to the left, and the whole area is 1.",
    ],
    reason=r"The posterior describes your belief after the data. So a probability about $\theta$ "
    "comes from the posterior, over the values that the question names.",
    steps=[
        "Find the area to the left. `{posterior}.cdf({threshold})` gives "
        "{below := posterior.cdf(threshold):.4g}.",
        "Subtract it from 1, to get {= 1 - below:.3g}.",
    ],
)
def exceeds_chance(posterior: Beta, threshold: float) -> float:
    r"""What is the posterior probability that $\theta$ is above {threshold}?"""
    return float(posterior.sf(threshold))


@exceeds.asks(
    Choice(
        Option(
            "density_cannot_pass_one",
            "Something has gone wrong, since a probability cannot be above 1.",
            "Nothing has gone wrong. A probability cannot be above 1, but the height of the "
            "curve is not a probability.",
            title="Thought that a density cannot be higher than 1",
            idea=ideas.HEIGHT_OR_AREA,
        ),
        Option(
            "not_normalised",
            "The curve still has to be divided by the evidence, $f(y)$.",
            "That division has been done. Every Beta already has a total area of 1.",
            title="Thought that a tall density had not been normalized",
            idea=ideas.NORMALIZING,
        ),
        Option(
            "area_is_probability", "The curve is narrow, so it must be tall to have an area of 1."
        ),
        Option(
            "density_for_probability",
            "The height is the probability, in percent, of exactly that value.",
            "A height is not a probability, in percent or otherwise. Only a range of values "
            "has a probability above 0.",
            title="Read a density's height as a probability",
            idea=ideas.HEIGHT_OR_AREA,
        ),
    ),
    hints=[
        "Think of a rectangle that is 0.1 wide and has an area of 1. Work out its height.",
        "In the last part, see whether you used a height or an area to get a probability.",
    ],
    reason="For a density, probabilities are areas and not heights. Only the total area is "
    "limited to 1.",
)
def exceeds_height() -> str:
    """At its peak, the height of the posterior curve is well above 1. What does that tell you?"""
    return "area_is_probability"
