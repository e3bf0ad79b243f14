"""More than you planned for."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.high_counts import (
    AT_LEAST,
    SF_HINT,
    boundary_left_out,
    high_counts,
    point_for_tail,
    wrong_tail,
)
from bayesbook.course.stories import ROUND_POSTERIORS, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability
from bayesbook.models import Beta, Binomial, Discrete

packed = Exercise(
    "packed",
    "More than you planned for",
    "Your posterior for the share of {who} who {do} is {posterior}. A new {group} of {size} is on "
    "its way, and you would be caught out if {cutoff} or more of them "
    "turned out to {do}.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Beta(7, 13), "size": 25, "cutoff": 14},
    vary={
        "posterior": [each for each in ROUND_POSTERIORS if each.mean() < 0.55],
        "size": (16, 20, 25, 30),
        "cutoff": high_counts,
    },
    settings=SURVEYS,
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
    hints=["Start from `stats.betabinom(size, first_shape, second_shape)`.", SF_HINT],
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
    hints=["With a known share, the count follows `stats.binom(size, share)`.", SF_HINT],
)
def packed_shortcut(plug_in: Discrete, cutoff: int) -> float:
    """A colleague takes a shortcut, and treats the posterior mean as the true share. What
    probability do they get for the same event?"""
    return plug_in.sf(cutoff - 1)


@packed.asks(
    Choice(
        Option(
            "plug_in_moves_centre",
            "It centres the prediction on the wrong count.",
            "Work out the mean of each of the two distributions. Do they differ?",
            title="Thought that fixing the unknown moves a prediction's center",
            idea=ideas.PLUG_IN,
        ),
        Option("plug_in_too_narrow", "It makes counts far from the centre look too rare."),
        Option(
            "plug_in_too_wide",
            "It makes counts far from the centre look too common.",
            "The shortcut drops one source of doubt. Would that spread a prediction out?",
            title="Thought that fixing the unknown widens a prediction",
            idea=ideas.PLUG_IN,
        ),
        Option(
            "plug_in_harmless",
            "Nothing: any gap between the two answers is rounding error.",
            "Divide one of your answers by the other. Could rounding do that?",
            title="Thought that fixing the unknown does no harm",
            idea=ideas.PLUG_IN,
        ),
    ),
    hints=["Set your two answers side by side.", "Compare the two distributions' `.std()`."],
)
def packed_flaw() -> str:
    """What is wrong with the shortcut?"""
    return "plug_in_too_narrow"
