"""Recover the lost data."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Count, Exercise, Move, misconception
from bayesbook.models import Beta

backwards = Exercise(
    "backwards",
    "Recover the lost data",
    "A report on the share of {who} who {do} gives its prior, {prior}, and its posterior, "
    "{posterior}. The page with the survey on it is missing.",
    topic=topics.BETA_BINOMIAL,
    move=Move.LIKELIHOOD,
    given={"prior": Beta(4, 6), "posterior": Beta(21, 31)},
    vary={
        "prior": BETA_PRIORS[1:13],
        "posterior": [Beta(alpha, beta) for alpha in range(16, 40) for beta in range(16, 40)],
    },
    settings=SURVEYS,
)


@backwards.derives
def backwards_noes(prior: Beta, posterior: Beta) -> float:
    return posterior.beta - prior.beta


@misconception(title="Counted the prior's worth as part of the data", idea=ideas.SEQUENTIAL)
def prior_counted_as_data(posterior: Beta) -> Iterator[float]:
    """This still includes what the prior brought. How much did the shapes *grow*?"""
    yield posterior.alpha
    yield posterior.weight


@misconception(title="Gave the failures in place of the successes", idea=ideas.BETA_UPDATE)
def failures_for_successes(noes: float) -> float:
    """This is the number who do not {do}. Which shape counts those who do?"""
    return noes


@backwards.asks(
    Count(),
    traps=[prior_counted_as_data, failures_for_successes],
    hints=["Run the update in reverse.", "See how much the first shape has grown."],
)
def backwards_successes(prior: Beta, posterior: Beta) -> float:
    """How many in the sample turned out to {do}?"""
    return posterior.alpha - prior.alpha


@misconception(title="Gave the failures in place of the sample size", idea=ideas.BETA_UPDATE)
def failures_for_trials(noes: float) -> float:
    """This is how much the second shape grew. Does that shape count everyone?"""
    return noes


@backwards.asks(
    Count(),
    traps=[prior_counted_as_data, failures_for_trials],
    hints=[
        "Every observation added 1 to one shape or the other.",
        "Add the growth of the second shape to the growth of the first.",
    ],
)
def backwards_trials(successes: float, noes: float) -> float:
    """How large was the sample?"""
    return successes + noes
