"""The probability of a high count."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.high_counts import (
    AT_LEAST,
    SF_HINT,
    boundary_left_out,
    high_counts,
    point_for_tail,
    wrong_tail,
)
from bayesbook.course.stories import ROUND_POSTERIORS, SHARE_POSTERIOR_STORY, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability
from bayesbook.models import Beta, Binomial, Discrete

packed = Exercise(
    "packed",
    "The probability of a high count",
    SHARE_POSTERIOR_STORY + "A new {group} of {size} will be observed. You want the probability "
    "that {cutoff} or more of them {do}.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Beta(7, 13), "size": 25, "cutoff": 14},
    vary={
        "posterior": [each for each in ROUND_POSTERIORS if each.mean() < 0.55],
        "size": (16, 20, 25, 30),
        "cutoff": high_counts,
    },
    settings=SURVEYS,
    section="Why not plug in the mean?",
)


@packed.derives
def packed_predictive(posterior: Beta, size: int) -> Discrete:
    return posterior.predictive(size)


@packed.derives
def packed_plug_in(posterior: Beta, size: int) -> Discrete:
    return Binomial(size, posterior.mean())


@packed.asks(
    Probability(),
    traps=AT_LEAST,
    hints=[
        "`{posterior}.predictive({size})` builds the posterior predictive.",
        SF_HINT,
    ],
    reason="The question is about a new count, so it needs the posterior predictive. That "
    r"averages the Binomial probability over all the plausible values of $\theta$.",
    steps=[
        "Build the posterior predictive: `new_count = {posterior}.predictive({size})`.",
        "For whole numbers, {cutoff} or more is the same as more than {below := cutoff - 1}.",
        "`new_count.sf({below})` gives {= predictive.sf(below):.3g}.",
    ],
    section="Questions about a count",
)
def packed_chance(predictive: Discrete, cutoff: int) -> float:
    """Give the posterior predictive probability of {cutoff} or more. Use the exact distribution,
    not a simulation."""
    return predictive.sf(cutoff - 1)


@packed.asks(
    Probability(),
    traps=[
        mistake.using(predictive="plug_in")
        for mistake in (boundary_left_out, wrong_tail, point_for_tail)
    ],
    hints=[
        r"When $\theta$ is known, the count is Binomial: `stats.binom(size, theta)`.",
        SF_HINT,
    ],
    reason=r"With $\theta$ fixed at one value, the count is a plain Binomial.",
    steps=[
        r"The posterior mean is $\frac{posterior.alpha}{posterior.weight} = "
        "{fixed := posterior.mean()}$.",
        "For whole numbers, {cutoff} or more is the same as more than {below := cutoff - 1}.",
        "`stats.binom({size}, {fixed}).sf({below})` gives {= plug_in.sf(below):.3g}.",
    ],
)
def packed_shortcut(plug_in: Discrete, cutoff: int) -> float:
    r"""A colleague takes the plug-in shortcut, and treats the posterior mean as the true value of
    $\theta$. What probability do they get for {cutoff} or more?"""
    return plug_in.sf(cutoff - 1)


@packed.asks(
    Choice(
        Option(
            "plug_in_moves_centre",
            "It centers the prediction on the wrong count.",
            "The center is right. Work out the means of the two distributions, and you will "
            "find that they are equal.",
            title="Thought that fixing the unknown moves a prediction's center",
            idea=ideas.PLUG_IN,
        ),
        Option("plug_in_too_narrow", "It makes counts far from the center look too rare."),
        Option(
            "plug_in_too_wide",
            "It makes counts far from the center look too common.",
            "That is the wrong way around. The shortcut leaves out one source of "
            "uncertainty, so it has less spread.",
            title="Thought that fixing the unknown widens a prediction",
            idea=ideas.PLUG_IN,
        ),
        Option(
            "plug_in_harmless",
            "Nothing: any gap between the two answers is rounding error.",
            "The gap is too large to come from rounding. Divide one of your answers by the "
            "other to see.",
            title="Thought that fixing the unknown does no harm",
            idea=ideas.PLUG_IN,
        ),
    ),
    hints=[
        "See which of your two answers is smaller.",
        "Compare the `.std()` of the two distributions.",
    ],
    reason=r"The shortcut leaves out the uncertainty about $\theta$. So its prediction has the "
    "right mean, but is too narrow.",
)
def packed_flaw() -> str:
    """What is wrong with the shortcut?"""
    return "plug_in_too_narrow"
