"""Does the conclusion survive?"""

from collections.abc import Sequence

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row
from bayesbook.course.rival_priors import BY_ANALYST, PANELS, THREE_PRIORS, updated_priors
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, misconception
from bayesbook.models import Beta

robust = Exercise(
    "robust",
    "Does the conclusion survive?",
    THREE_PRIORS + " All three priors are defensible. A draft claims that the share is above "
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
        "priors": PANELS,
        "threshold": (0.3, 0.4, 0.5),
        "bar": (0.8, 0.9),
        "trials": range(25, 51, 5),
        "successes": lambda trials, threshold: [
            round(trials * threshold) + step for step in range(1, 8)
        ],
    },
    settings=SURVEYS,
)


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(priors: Sequence[Beta], successes: int, trials: int, threshold: float) -> Row:
    """These are the areas *below* {threshold}. Which side is the claim about?"""
    return [float(each.cdf(threshold)) for each in updated_priors(priors, successes, trials)]


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(priors: Sequence[Beta], threshold: float) -> Row:
    """These are the chances before the survey. Which distributions have seen the data?"""
    return [float(prior.sf(threshold)) for prior in priors]


@misconception(title="Gave a posterior mean in place of a probability", idea=ideas.HEIGHT_OR_AREA)
def mean_for_probability(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """These are the posterior means. How much of each curve's *area* lies above {threshold}?"""
    return [each.mean() for each in updated_priors(priors, successes, trials)]


@robust.asks(
    BY_ANALYST,
    traps=[wrong_tail, prior_for_posterior, mean_for_probability],
    hints=[
        "Find the three posteriors first.",
        "For each, take `.cdf({threshold})` away from 1.",
    ],
)
def robust_chances(priors: Sequence[Beta], successes: int, trials: int, threshold: float) -> Row:
    """Give the posterior probability of the claim under each prior, in the same order."""
    return [float(each.sf(threshold)) for each in updated_priors(priors, successes, trials)]


_AGAINST_THE_BAR = "Hold each of the three probabilities against {bar}. How many reach it?"


@robust.asks(
    Choice(
        Option(
            "holds_under_all",
            "The claim meets our bar under every prior.",
            _AGAINST_THE_BAR,
            title="Misjudged a claim as holding under every prior",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "depends_on_prior",
            "Whether it meets our bar depends on the prior.",
            _AGAINST_THE_BAR,
            title="Misjudged a claim as depending on the prior",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "holds_under_none",
            "The claim misses our bar under every prior.",
            _AGAINST_THE_BAR,
            title="Misjudged a claim as failing under every prior",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "flat_called_objective",
            "Only the flat prior's result counts, since it assumes nothing.",
            "A flat prior says that 0.99 is as plausible as 0.5. Is that assuming nothing?",
            title="Thought that a flat prior assumes nothing",
            idea=ideas.SENSITIVITY,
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
