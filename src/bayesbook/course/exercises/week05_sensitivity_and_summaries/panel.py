"""Three priors, one survey."""

from collections.abc import Sequence

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row
from bayesbook.course.rival_priors import (
    BY_ANALYST,
    PANELS,
    THREE_PRIORS,
    UPDATE_STEP,
    prior_mean_kept,
    updated_priors,
)
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, misconception
from bayesbook.models import Beta

panel = Exercise(
    "panel",
    "Three priors, one survey",
    THREE_PRIORS,
    topic=topics.SENSITIVITY,
    move=Move.SUMMARY,
    given={"priors": (Beta(1, 1), Beta(2, 6), Beta(18, 12)), "successes": 15, "trials": 19},
    vary={
        "priors": lambda rng: [tuple(rng.sample(rng.choice(PANELS), 3))],
        "trials": range(12, 31),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS,
    section="Trying other priors",
)


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    r"""You seem to have added all {trials} trials to each second shape, $\beta$. Only the failures
    belong there."""
    return [each.mean() for each in updated_priors(priors, successes, successes + trials)]


@misconception(title="Used the mode where another summary was wanted", idea=ideas.CENTERS)
def mode_for_mean(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """These are the modes, where the curves are highest. The question asks for the means."""
    return [each.mode() for each in updated_priors(priors, successes, trials)]


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """Each of these is halfway between a prior mean and the raw rate. That gives every prior the
    same weight as the data, but the priors have different strengths."""
    return [(prior.mean() + successes / trials) / 2 for prior in priors]


@panel.asks(
    BY_ANALYST,
    traps=[prior_mean_kept, trials_as_failures, mode_for_mean, unweighted_average],
    hints=[
        "Do three separate updates, each with the same data.",
        r"Each posterior mean is $\frac{\alpha + y}{\alpha + \beta + n}$, with that prior's "
        r"$\alpha$ and $\beta$.",
    ],
    reason="All three analysts saw the same data. So the gaps between their posterior means "
    "come only from their priors.",
    steps=[
        UPDATE_STEP,
        "Divide each first shape by the total of its two shapes: "
        "{= [each.alpha / each.weight for each in posteriors]:.3g}.",
    ],
)
def panel_means(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """List the three posterior means, in the same order as the priors."""
    return [each.mean() for each in updated_priors(priors, successes, trials)]


_ANALYSTS = ("first_prior_heaviest", "second_prior_heaviest", "third_prior_heaviest")


@panel.asks(
    Choice(
        *(
            Option(
                tag,
                f"The one with {{priors[{place}]}}",
                r"That analyst's prior is not the strongest. A prior's strength is $\alpha + "
                r"\beta$, and does not depend on its mean.",
                title="Misjudged which prior is the strongest",
                idea=ideas.WEIGHTS,
            )
            for place, tag in enumerate(_ANALYSTS)
        ),
        Option(
            "same_data_same_weight",
            "None: the data are the same, so they get the same weight",
            "The weights differ. The data's weight depends on the strength of the prior, as "
            "well as on the sample size.",
            title="Thought that the same data get the same weight under any prior",
            idea=ideas.WEIGHTS,
        ),
    ),
    hints=[
        r"The data's weight is $\frac{ n }{\alpha + \beta + n}$.",
        "Add up each prior's two shapes, and compare the totals.",
    ],
    reason=r"The data's weight is $\frac{ n }{\alpha + \beta + n}$. It is smallest for the prior "
    r"with the largest $\alpha + \beta$.",
)
def panel_stubborn(priors: Sequence[Beta]) -> str:
    """Which analyst's posterior mean gives the *least* weight to the data?"""
    worths = [prior.weight for prior in priors]
    return _ANALYSTS[worths.index(max(worths))]
