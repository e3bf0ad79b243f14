"""The same data under several priors: how far apart they land, and when that stops mattering."""

import math
from collections.abc import Sequence

from bayesbook.course import topics
from bayesbook.course.candidates import SAMPLE_STORY, Row
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Count,
    Exercise,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import Beta, beta_binomial

_THREE_PRIORS = (
    "Three analysts have priors for the share of {who} who {do}: {priors[0]}, {priors[1]} and "
    "{priors[2]}. " + SAMPLE_STORY
)
_PANELS = tuple(
    (Beta(1, 1), mild, strong)
    for mild in (Beta(2, 3), Beta(4, 2), Beta(2, 6), Beta(5, 3))
    for strong in (Beta(15, 15), Beta(12, 28), Beta(18, 12), Beta(16, 24))
)
_BY_ANALYST = Table(Probability(), order="in the order of the priors")


def _posteriors(priors: Sequence[Beta], successes: int, trials: int) -> list[Beta]:
    return [beta_binomial(prior, successes, trials) for prior in priors]


panel = Exercise(
    "panel",
    "Three priors, one survey",
    _THREE_PRIORS,
    topic=topics.SENSITIVITY,
    move=Move.SUMMARY,
    given={"priors": (Beta(1, 1), Beta(2, 6), Beta(18, 12)), "successes": 15, "trials": 19},
    vary={
        "priors": lambda rng: [tuple(rng.sample(rng.choice(_PANELS), 3))],
        "trials": range(12, 31),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS,
)


@misconception
def prior_mean_kept(priors: Sequence[Beta]) -> Row:
    """These are the means from before the survey. What should the data change?"""
    return [prior.mean() for prior in priors]


@misconception
def trials_as_failures(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """All {trials} seem to have gone into each second shape. How many were *not* successes?"""
    return [each.mean() for each in _posteriors(priors, successes, successes + trials)]


@misconception
def mode_for_mean(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """These are the modes, where the curves peak. Where would each curve balance?"""
    return [each.mode() for each in _posteriors(priors, successes, trials)]


@misconception
def unweighted_average(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """Each is halfway from a prior mean to the raw rate. Are all three priors worth the same?"""
    return [(prior.mean() + successes / trials) / 2 for prior in priors]


@panel.asks(
    _BY_ANALYST,
    traps=[prior_mean_kept, trials_as_failures, mode_for_mean, unweighted_average],
    hints=[
        "Do three separate updates, each on the same data.",
        "Each mean is the first shape plus the successes, over both shapes plus the sample size.",
    ],
)
def panel_means(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """Give the three posterior means, in the same order."""
    return [each.mean() for each in _posteriors(priors, successes, trials)]


_ANALYSTS = ("first_prior_heaviest", "second_prior_heaviest", "third_prior_heaviest")


@panel.asks(
    Choice(
        *(
            Option(
                tag,
                f"The one with {{priors[{place}]}}",
                "Where a prior is centred does not set its weight. How many observations is each "
                "one worth?",
            )
            for place, tag in enumerate(_ANALYSTS)
        ),
        Option(
            "same_data_same_weight",
            "None: they share the data, so they weight them alike",
            "The data are the same. Is what they are weighed *against* the same?",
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


swamp = Exercise(
    "swamp",
    "How much data ends an argument?",
    "A doubter's prior for the share of {who} who {do} is {doubter}, and a believer's is "
    "{believer}. They agree to share one random sample.",
    topic=topics.SENSITIVITY,
    move=Move.SUMMARY,
    given={"doubter": Beta(3, 11), "trials": 36, "tolerance": 0.03},
    vary={
        "doubter": [Beta(low, high) for low in (2, 3, 4) for high in range(8, 16)],
        "trials": range(20, 61, 5),
        "tolerance": (0.03, 0.06, 0.07),
    },
    settings=SURVEYS,
)


@swamp.derives
def swamp_believer(doubter: Beta) -> Beta:
    return Beta(doubter.beta, doubter.alpha)


@swamp.derives
def swamp_head_start(doubter: Beta, believer: Beta) -> float:
    return believer.alpha - doubter.alpha


@misconception
def prior_worth_left_out(head_start: float, trials: int) -> float:
    """This divides by the sample size alone. What else is in a posterior mean's denominator?"""
    return head_start / trials


@swamp.asks(
    Probability(),
    traps=[
        prior_mean_kept.computed_by(
            lambda doubter, believer: believer.mean() - doubter.mean()
        ).saying(
            "This is the gap between the prior means. What do {trials} shared observations do "
            "to it?"
        ),
        prior_worth_left_out,
    ],
    hints=[
        "Make up a number of successes and subtract the two means. Then try another number.",
        "The two means have the same denominator, so the successes cancel.",
    ],
)
def swamp_gap(head_start: float, doubter: Beta, trials: int) -> float:
    """After a sample of {trials}, how far above the doubter's posterior mean is the believer's?
    You do not need to know how the sample came out."""
    return head_start / (doubter.weight + trials)


@swamp.derives
def swamp_total_worth(head_start: float, tolerance: float) -> float:
    return round(head_start / tolerance, 9)


@misconception
def prior_counted_as_data(total_worth: float) -> int:
    """This is what each posterior must be worth in all. How much of that do the priors supply?"""
    return math.ceil(total_worth)


@misconception
def rounded_down(total_worth: float, doubter: Beta) -> int:
    """Very near. Work out the gap at this size: is it within {tolerance} yet?"""
    return math.ceil(total_worth - doubter.weight) - 1


@swamp.asks(
    Count(),
    traps=[prior_counted_as_data, rounded_down],
    hints=[
        "Write the gap as a formula in the sample size.",
        "Set it equal to {tolerance}, solve for the size, and round up.",
    ],
)
def swamp_needed(total_worth: float, doubter: Beta) -> int:
    """What is the smallest sample that brings the gap down to {tolerance} or less?"""
    return math.ceil(total_worth - doubter.weight)


robust = Exercise(
    "robust",
    "Does the conclusion survive?",
    _THREE_PRIORS + " All three priors are defensible. A draft claims that the share is above "
    "{threshold}, and the team will back a claim whose posterior probability is at least {bar}.",
    topic=topics.SENSITIVITY,
    move=Move.SUMMARY,
    given={
        "priors": (Beta(1, 1), Beta(4, 2), Beta(12, 28)),
        "successes": 17,
        "trials": 30,
        "threshold": 0.4,
        "bar": 0.9,
    },
    vary={
        "priors": _PANELS,
        "threshold": (0.3, 0.4, 0.5),
        "bar": (0.8, 0.9),
        "trials": range(25, 51, 5),
        "successes": lambda trials, threshold: [
            round(trials * threshold) + step for step in range(1, 8)
        ],
    },
    settings=SURVEYS,
)


@misconception
def wrong_tail(priors: Sequence[Beta], successes: int, trials: int, threshold: float) -> Row:
    """These are the areas *below* {threshold}. Which side is the claim about?"""
    return [float(each.cdf(threshold)) for each in _posteriors(priors, successes, trials)]


@misconception
def prior_for_posterior(priors: Sequence[Beta], threshold: float) -> Row:
    """These are the chances before the survey. Which distributions have seen the data?"""
    return [float(prior.sf(threshold)) for prior in priors]


@misconception
def mean_for_probability(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """These are the posterior means. How much of each curve's *area* lies above {threshold}?"""
    return [each.mean() for each in _posteriors(priors, successes, trials)]


@robust.asks(
    _BY_ANALYST,
    traps=[wrong_tail, prior_for_posterior, mean_for_probability],
    hints=[
        "Find the three posteriors first.",
        "For each, take `.cdf({threshold})` away from 1.",
    ],
)
def robust_chances(priors: Sequence[Beta], successes: int, trials: int, threshold: float) -> Row:
    """Give the posterior probability of the claim under each prior, in the same order."""
    return [float(each.sf(threshold)) for each in _posteriors(priors, successes, trials)]


_AGAINST_THE_BAR = "Hold each of the three probabilities against {bar}. How many reach it?"


@robust.asks(
    Choice(
        Option("holds_under_all", "The claim meets our bar under every prior.", _AGAINST_THE_BAR),
        Option(
            "depends_on_prior", "Whether it meets our bar depends on the prior.", _AGAINST_THE_BAR
        ),
        Option("holds_under_none", "The claim misses our bar under every prior.", _AGAINST_THE_BAR),
        Option(
            "flat_called_objective",
            "Only the flat prior's result counts, since it assumes nothing.",
            "A flat prior says that 0.99 is as plausible as 0.5. Is that assuming nothing?",
        ),
    ),
    hints=[
        "A sensitivity analysis asks whether the *decision* changes, not whether the numbers do.",
        "Count how many of the three probabilities reach {bar}.",
    ],
)
def robust_verdict(chances: Row, bar: float) -> str | None:
    """What should the report say?"""
    if any(abs(chance - bar) < 0.005 for chance in chances):
        return None
    if min(chances) > bar:
        return "holds_under_all"
    return "depends_on_prior" if max(chances) > bar else "holds_under_none"


robust.asks_in_words(
    "Write the report's two sentences on prior sensitivity.",
    review=["Did I name every prior that I tried?", "Did I say whether the conclusion changed?"],
)
