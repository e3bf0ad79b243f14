"""One claim under three priors."""

from collections.abc import Sequence

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row
from bayesbook.course.rival_priors import (
    BY_ANALYST,
    PANELS,
    THREE_PRIORS,
    UPDATE_STEP,
    updated_priors,
)
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, misconception
from bayesbook.models import Beta

robust = Exercise(
    "robust",
    "One claim under three priors",
    THREE_PRIORS + r" All three priors are reasonable. A report claims that $\theta$ is above "
    "{threshold}. The team will accept the claim if its posterior probability is at least {bar}.",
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
    section="Data-driven or prior-driven?",
)


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(priors: Sequence[Beta], successes: int, trials: int, threshold: float) -> Row:
    """These are the areas *below* {threshold}. The claim is about the values above it."""
    return [float(each.cdf(threshold)) for each in updated_priors(priors, successes, trials)]


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(priors: Sequence[Beta], threshold: float) -> Row:
    """These are the probabilities under the priors. Update each prior with the data first."""
    return [float(prior.sf(threshold)) for prior in priors]


@misconception(title="Gave a posterior mean in place of a probability", idea=ideas.HEIGHT_OR_AREA)
def mean_for_probability(priors: Sequence[Beta], successes: int, trials: int) -> Row:
    """These are the posterior means. The question asks for the *area* under each curve above
    {threshold}."""
    return [each.mean() for each in updated_priors(priors, successes, trials)]


@robust.asks(
    BY_ANALYST,
    traps=[wrong_tail, prior_for_posterior, mean_for_probability],
    hints=[
        "Find the three posteriors first.",
        "For each one, `.sf({threshold})` gives the area above {threshold}.",
    ],
    reason="The decision rests on the probability of the claim. So that is the number to work "
    "out again under each prior.",
    steps=[
        UPDATE_STEP,
        "Find each area above {threshold}, as in `{posteriors[0]}.sf({threshold})`. The three are "
        "{= [each.sf(threshold) for each in posteriors]:.3g}.",
    ],
)
def robust_chances(priors: Sequence[Beta], successes: int, trials: int, threshold: float) -> Row:
    """List the posterior probability of the claim under each prior, in the same order as the
    priors."""
    return [float(each.sf(threshold)) for each in updated_priors(priors, successes, trials)]


_AGAINST_THE_BAR = (
    "That does not match the three probabilities. Count how many of them are at least {bar}."
)


@robust.asks(
    Choice(
        Option(
            "holds_under_all",
            "We accept the claim under every one of the priors.",
            _AGAINST_THE_BAR,
            title="Misjudged a claim as holding under every prior",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "depends_on_prior",
            "Whether we accept the claim depends on the prior.",
            _AGAINST_THE_BAR,
            title="Misjudged a claim as depending on the prior",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "holds_under_none",
            "We accept the claim under none of the priors.",
            _AGAINST_THE_BAR,
            title="Misjudged a claim as failing under every prior",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "flat_called_objective",
            "Only the flat prior's result counts, since it assumes nothing.",
            "A flat prior is an assumption too. It says that a proportion near 0.99 is as "
            "plausible as one near 0.5.",
            title="Thought that a flat prior assumes nothing",
            idea=ideas.SENSITIVITY,
        ),
    ),
    hints=[
        "See whether the *decision* changes from one prior to another. The numbers always "
        "change a little.",
        "Count how many of the three probabilities reach {bar}.",
    ],
    reason="A decision is data-driven if every reasonable prior leads to it. It is prior-driven "
    "if reasonable priors disagree, and then the report should give each result.",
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
