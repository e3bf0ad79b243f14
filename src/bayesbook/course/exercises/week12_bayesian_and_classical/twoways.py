"""One survey, two intervals."""

import math
from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import beta_update, simulation
from bayesbook.course.mistakes.simulation import Ends
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import Exercise, Interval, Mistake, Move, Probability, misconception
from bayesbook.marking.scope import Scope
from bayesbook.models import Beta, Normal, beta_binomial, wald_interval

twoways = Exercise(
    "twoways",
    "One survey, two intervals",
    "In a random sample of {trials} {who}, {successes} {do}. One analyst is classical. The other "
    "is Bayesian, with the prior {prior}.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"prior": Beta(3, 3), "successes": 20, "trials": 27, "level": 0.95},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(20, 46),
        "successes": lambda trials: range(6, trials - 5),
        "level": (0.9, 0.95),
    },
    settings=SURVEYS[1:],
)


@twoways.derives
def twoways_z(level: float) -> float:
    return round(Normal(0, 1).interval(level)[1], 3)


@twoways.derives
def twoways_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


def _rate_give_or_take(successes: int, trials: int, errors: float) -> Ends:
    rate = successes / trials
    margin = errors * math.sqrt(rate * (1 - rate) / trials)
    return rate - margin, rate + margin


@misconception(
    title="Went one standard deviation each way, whatever the level", idea=ideas.INTERVAL_LEVEL
)
def one_sd_each_side(successes: int, trials: int) -> Ends:
    """This reaches one standard error each way. How many does {level:.0%} call for?"""
    return _rate_give_or_take(successes, trials, 1)


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(successes: int, trials: int, z: float) -> Ends:
    """This interval is very narrow, as if built from a variance. Did you take the square root?"""
    rate = successes / trials
    return _rate_give_or_take(successes, trials, z * math.sqrt(rate * (1 - rate) / trials))


@misconception(
    title="Gave the credible interval for the confidence interval",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
def credible_for_confidence(posterior: Beta, level: float) -> Ends:
    """This is the Bayesian's interval. Does the classical analyst use a prior?"""
    return posterior.interval(level)


@twoways.asks(
    Interval(Probability()),
    traps=[one_sd_each_side, variance_for_sd, credible_for_confidence],
    against=lambda successes, trials: {"raw rate": successes / trials},
    hints=[
        "It is centred on the raw rate, and reaches z standard errors each way.",
        "The standard error is `np.sqrt(rate * (1 - rate) / trials)`.",
    ],
)
def twoways_wald(successes: int, trials: int, level: float, z: float) -> Iterator[Ends]:
    """Give the {level:.0%} Wald confidence interval, with z = {z}, to three significant figures."""
    yield wald_interval(successes, trials, level)
    yield _rate_give_or_take(successes, trials, z)


@misconception(
    title="Gave the confidence interval for the credible interval",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
def confidence_for_credible(successes: int, trials: int, level: float) -> Ends:
    """This is the classical interval. Which distribution does the Bayesian's come from?"""
    return wald_interval(successes, trials, level)


def _interval_after(mistake: Mistake) -> Mistake:
    """A mistake in the update, as it shows in the interval."""

    def ends(prior: Beta, successes: int, trials: int, level: float) -> Iterator[Ends]:
        survey = Scope({"prior": prior, "successes": successes, "trials": trials}, {})
        yield from (posterior.interval(level) for posterior in mistake.wrong_values(survey))

    return mistake.computed_by(ends)


_UPDATE_MISTAKES = (beta_update.flat_prior, beta_update.data_only, beta_update.trials_as_failures)


@twoways.asks(
    Interval(Probability()),
    traps=[
        confidence_for_credible,
        *map(_interval_after, _UPDATE_MISTAKES),
        simulation.wrong_level.using(draws="posterior"),
    ],
    against=prior_and_survey,
    hints=["Find the posterior first.", "A distribution's `.interval(level)` cuts equal tails."],
)
def twoways_bayes(posterior: Beta, level: float) -> Ends:
    """Give the {level:.0%} equal-tailed credible interval, to three significant figures."""
    return posterior.interval(level)
