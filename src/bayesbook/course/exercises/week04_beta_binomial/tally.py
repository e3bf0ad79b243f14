"""Update a prior, and weigh the data."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.beta_updates import asks_for_update
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.stories import BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, misconception
from bayesbook.models import Beta, beta_binomial

tally = Exercise(
    "tally",
    "Update a prior, and weigh the data",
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
    section="Worked example: bike to campus",
)


@asks_for_update(tally)
def tally_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    r"""Write the posterior, $f(\theta \mid y)$."""
    return beta_binomial(prior, successes, trials)


@misconception(title="Gave each source the other one's weight", idea=ideas.WEIGHTS)
def weight_on_wrong_term(prior: Beta, trials: int) -> float:
    """This is the weight of the prior mean. The question asks for the weight of the raw rate."""
    return prior.weight / (prior.weight + trials)


@misconception(title="Used the number of successes as the sample size", idea=ideas.WEIGHTS)
def successes_as_sample_size(prior: Beta, successes: int, trials: int) -> float:
    """You counted only the {successes} successes as data. The failures are data too, so use the
    whole sample size."""
    return successes / (prior.weight + trials)


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average() -> float:
    """This gives the prior and the data equal weight. They are not worth the same number of
    observations."""
    return 0.5


@misconception(title="Gave an estimate in place of a weight", idea=ideas.WEIGHTS)
def estimate_for_weight(prior: Beta, successes: int, trials: int) -> Iterator[float]:
    r"""This is an estimate of $\theta$, not a weight. The weight depends on how many observations
    there are, and not on how many were successes."""
    yield successes / trials
    yield beta_binomial(prior, successes, trials).mean()


@tally.asks(
    Probability(),
    traps=[weight_on_wrong_term, successes_as_sample_size, unweighted_average, estimate_for_weight],
    hints=[
        r"The prior is worth $\alpha + \beta$ observations. The sample holds $n$.",
        r"Divide $n$ by the total, $\alpha + \beta + n$.",
    ],
    reason="Each source is weighted by the number of observations that it is worth. So a larger "
    "sample gets more weight, and a stronger prior leaves it less.",
    steps=[
        "The prior is worth ${prior.alpha} + {prior.beta} = "
        "{worth := prior.alpha + prior.beta}$ observations.",
        "Add the sample size: ${worth} + {trials} = {both := worth + trials}$.",
        r"Divide the sample size by that total: $\frac{trials}{both} \approx "
        "{= trials / both:.3g}$.",
    ],
    section="How much do the data count?",
)
def tally_weight(prior: Beta, trials: int) -> float:
    """The posterior mean is a weighted average of the prior mean and the raw rate, $y/n$. What
    weight, from 0 to 1, does the raw rate get?"""
    return trials / (prior.weight + trials)
