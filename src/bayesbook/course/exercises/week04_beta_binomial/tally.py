"""Add up the tallies."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.mistakes import beta_update
from bayesbook.course.stories import (
    BETA_PRIORS,
    BETA_UPDATE_HINTS,
    SHARE_PRIOR_STORY,
    SURVEYS,
    prior_and_survey,
)
from bayesbook.marking.declare import Distribution, Exercise, Move, Probability, misconception
from bayesbook.models import Beta, beta_binomial

tally = Exercise(
    "tally",
    "Add up the tallies",
    SHARE_PRIOR_STORY + SAMPLE_STORY,
    topic=topics.BETA_BINOMIAL,
    move=Move.POSTERIOR,
    given={"prior": Beta(3, 7), "successes": 17, "trials": 23},
    vary={
        "prior": BETA_PRIORS,
        "trials": range(10, 41),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS,
)


@tally.asks(
    Distribution(Beta),
    traps=beta_update.BETA_UPDATE,
    against=prior_and_survey,
    hints=BETA_UPDATE_HINTS,
)
def tally_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    """Write the posterior."""
    return beta_binomial(prior, successes, trials)


@misconception(title="Gave each source the other one's weight", idea=ideas.WEIGHTS)
def weight_on_wrong_term(prior: Beta, trials: int) -> float:
    """This is the prior's part of the say. Which of the two is the question about?"""
    return prior.weight / (prior.weight + trials)


@misconception(title="Used the number of successes as the sample size", idea=ideas.WEIGHTS)
def successes_as_sample_size(prior: Beta, successes: int, trials: int) -> float:
    """Only the {successes} successes have been given a say. Are failures data too?"""
    return successes / (prior.weight + trials)


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average() -> float:
    """That gives the prior and the data an equal say. How many observations is each worth?"""
    return 0.5


@misconception(title="Gave an estimate in place of a weight", idea=ideas.WEIGHTS)
def estimate_for_weight(prior: Beta, successes: int, trials: int) -> Iterator[float]:
    """This estimates the share itself. How much *say* do {trials} observations get, whichever way
    they came out?"""
    yield successes / trials
    yield beta_binomial(prior, successes, trials).mean()


@tally.asks(
    Probability(),
    traps=[weight_on_wrong_term, successes_as_sample_size, unweighted_average, estimate_for_weight],
    hints=[
        "The prior is worth as many observations as its shapes add up to.",
        "Of all the observations, real and imagined, what fraction are real?",
    ],
)
def tally_weight(prior: Beta, trials: int) -> float:
    """The posterior mean is a weighted average of the prior mean and the raw rate. What weight,
    from 0 to 1, does the raw rate get?"""
    return trials / (prior.weight + trials)
