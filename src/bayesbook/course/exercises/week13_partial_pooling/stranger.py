"""A known group, and a new one."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.groups import GROUPS, KNOWN_CENTRE, KNOWN_SPREADS, SPREADS
from bayesbook.marking.declare import Exercise, Mistake, Move, Number, misconception
from bayesbook.models import PooledMeans, pool_means

stranger = Exercise(
    "stranger",
    "A known group, and a new one",
    KNOWN_SPREADS + KNOWN_CENTRE + " You have a sample of {n} {member}s from one {group}.",
    topic=topics.POOLING,
    move=Move.PREDICTION,
    given={"n": 3, "sigma": 8, "tau": 7, "mu": 50},
    vary=SPREADS | {"n": (2, 3, 4, 5, 6), "mu": (48, 50, 52)},
    settings=GROUPS,
)


@stranger.derives
def stranger_fit(n: int, sigma: float, tau: float, mu: float) -> PooledMeans:
    """With mu known, no spread depends on the sample means or on the second group."""
    return pool_means([mu, mu], [n, n], sigma, tau=tau, mu=mu, names=["seen", "other"])


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(n: int, sigma: float) -> float:
    """This is the sample's standard error alone. What does knowing mu and tau add?"""
    return sigma / math.sqrt(n)


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(sd: float) -> float:
    """This looks like a variance. Is there a square root still to take?"""
    return sd**2


@misconception(title="Counted a whole sample as one observation", idea=ideas.WEIGHTS)
def sample_size_ignored(sigma: float, tau: float) -> float:
    """This counts the sample as one {member}. How much precision do {n} of them bring?"""
    return sigma * tau / math.hypot(sigma, tau)


@stranger.asks(
    Number(),
    traps=[data_only, variance_for_sd, sample_size_ignored],
    hints=[
        "This is a Normal update, in which the prior's standard deviation is tau.",
        "Add the precisions of the prior and the sample, then turn the total into an sd.",
    ],
)
def stranger_sd(fit: PooledMeans) -> float:
    """What is the posterior standard deviation of that {group}'s true mean?"""
    return fit.group("seen").std()


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(sigma: float) -> float:
    """This takes the {group}'s true mean as known. Is it?"""
    return sigma


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(doubt: float) -> float:
    """This is only the doubt about the {group}'s true mean. Does every {member} sit on it?"""
    return doubt


@misconception(title="Added two standard deviations", idea=ideas.VARIANCE_OR_SD)
def sds_added(doubt: float, sigma: float) -> float:
    """Two standard deviations were added. Which measure of spread is the one that adds?"""
    return doubt + sigma


def _prediction_mistakes(doubt: str, answer: str) -> list[Mistake]:
    return [
        plug_in_prediction,
        posterior_for_predictive.using(doubt=doubt),
        sds_added.using(doubt=doubt),
        variance_for_sd.using(sd=answer),
    ]


@stranger.asks(
    Number(),
    traps=_prediction_mistakes(doubt="sd", answer="known"),
    hints=[
        "You are unsure of the {group}'s mean, and of how far one {member} falls from it.",
        "Add those two variances, then take the square root.",
    ],
)
def stranger_known(sd: float, sigma: float) -> float:
    """What is the predictive standard deviation for one more {member} from that {group}?"""
    return math.hypot(sd, sigma)


@stranger.asks(
    Number(),
    traps=_prediction_mistakes(doubt="tau", answer="unseen"),
    hints=[
        "With no data from this {group}, how unsure are you of its true mean?",
        "Add the variance between {group}s to the variance within one, then take the square root.",
    ],
)
def stranger_unseen(fit: PooledMeans) -> float:
    """And for one {member} from a new {group}, where you have no data?"""
    return fit.predictive().std()
