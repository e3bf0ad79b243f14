"""Three priors, one survey."""

from collections.abc import Sequence

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row
from bayesbook.course.rival_priors import (
    BY_ANALYST,
    PANELS,
    THREE_PRIORS,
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
)


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """All {trials} seem to have gone into each second shape. How many were *not* successes?"""
    return [each.mean() for each in updated_priors(priors, successes, successes + trials)]


@misconception(title="Used the mode where another summary was wanted", idea=ideas.CENTERS)
def mode_for_mean(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """These are the modes, where the curves peak. Where would each curve balance?"""
    return [each.mode() for each in updated_priors(priors, successes, trials)]


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """Each is halfway from a prior mean to the raw rate. Are all three priors worth the same?"""
    return [(prior.mean() + successes / trials) / 2 for prior in priors]


@panel.asks(
    BY_ANALYST,
    traps=[prior_mean_kept, trials_as_failures, mode_for_mean, unweighted_average],
    hints=[
        "Do three separate updates, each on the same data.",
        "Each mean is the first shape plus the successes, over both shapes plus the sample size.",
    ],
)
def panel_means(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """Give the three posterior means, in the same order."""
    return [each.mean() for each in updated_priors(priors, successes, trials)]


_ANALYSTS = ("first_prior_heaviest", "second_prior_heaviest", "third_prior_heaviest")


@panel.asks(
    Choice(
        *(
            Option(
                tag,
                f"The one with {{priors[{place}]}}",
                "Where a prior is centred does not set its weight. How many observations is each "
                "one worth?",
                title="Misjudged which prior is the strongest",
                idea=ideas.WEIGHTS,
            )
            for place, tag in enumerate(_ANALYSTS)
        ),
        Option(
            "same_data_same_weight",
            "None: they share the data, so they weight them alike",
            "The data are the same. Is what they are weighed *against* the same?",
            title="Thought that the same data get the same weight under any prior",
            idea=ideas.WEIGHTS,
        ),
    ),
    hints=[
        "The data's weight is the sample size, as a fraction of sample and prior together.",
        "Add up each prior's shapes, and compare.",
    ],
)
def panel_stubborn(priors: Sequence[Beta]) -> str:
    """Which analyst's posterior mean gives the *least* weight to the data?"""
    worths = [prior.weight for prior in priors]
    return _ANALYSTS[worths.index(max(worths))]
