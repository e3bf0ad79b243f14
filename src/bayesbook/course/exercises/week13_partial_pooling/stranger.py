"""Predict in a known group and in a new one."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.groups import GROUPS, KNOWN_CENTRE, KNOWN_SPREADS, SPREADS
from bayesbook.marking.declare import Exercise, Mistake, Move, Number, misconception
from bayesbook.models import PooledMeans, pool_means

stranger = Exercise(
    "stranger",
    "Predict in a known group and in a new one",
    KNOWN_SPREADS + KNOWN_CENTRE + " You have a sample of {n} {member}s from one {group}.",
    topic=topics.POOLING,
    move=Move.PREDICTION,
    given={"n": 3, "sigma": 8, "tau": 7, "mu": 50},
    vary=SPREADS | {"n": (2, 3, 4, 5, 6), "mu": (48, 50, 52)},
    settings=GROUPS,
    section="Predicting one more observation",
)


@stranger.derives
def stranger_fit(n: int, sigma: float, tau: float, mu: float) -> PooledMeans:
    """With mu known, no spread depends on the sample means or on the second group."""
    return pool_means([mu, mu], [n, n], sigma, tau=tau, mu=mu, names=["seen", "other"])


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(n: int, sigma: float) -> float:
    r"""This is $\sigma / \sqrt{ n }$, which uses only the sample. Include the prior's precision,
    $1 / \tau^2$, as well."""
    return sigma / math.sqrt(n)


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(sd: float) -> float:
    """This is the variance. Take its square root to get the standard deviation."""
    return sd**2


@misconception(title="Counted a whole sample as one observation", idea=ideas.WEIGHTS)
def sample_size_ignored(sigma: float, tau: float) -> float:
    r"""This counts the sample as one {member}. A sample of {n} has precision ${n} / \sigma^2$."""
    return sigma * tau / math.hypot(sigma, tau)


@stranger.asks(
    Number(),
    traps=[data_only, variance_for_sd, sample_size_ignored],
    hints=[
        r"A precision is 1 divided by a variance. The prior's is $1 / \tau^2$, and the sample's "
        r"is $n / \sigma^2$.",
        "Add the two precisions. The standard deviation is 1 divided by the square root of that "
        "total.",
    ],
    section="How uncertain a group's mean is",
    reason="In a Normal-Normal update, the precisions add. So the group's mean is known better "
    "than from either the prior or the sample alone.",
    steps=[
        r"The prior's precision is $1 / {tau}^2 \approx {first := 1 / tau**2:.4g}$.",
        r"The sample's precision is ${n} / {sigma}^2 \approx {second := n / sigma**2:.4g}$.",
        "Add them: {total := first + second:.4g}.",
        r"The standard deviation is $1 / \sqrt{ {total:.4g} } \approx "
        "{= 1 / math.sqrt(total):.3g}$.",
    ],
)
def stranger_sd(fit: PooledMeans) -> float:
    """What is the posterior standard deviation of that {group}'s true mean?"""
    return fit.group("seen").std()


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(sigma: float) -> float:
    r"""This is $\sigma$ alone, as if the {group}'s true mean were known. Add your uncertainty about
    that mean."""
    return sigma


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(doubt: float) -> float:
    r"""This is only your uncertainty about the {group}'s true mean. One {member} also varies around
    that mean, with standard deviation $\sigma$."""
    return doubt


@misconception(title="Added two standard deviations", idea=ideas.VARIANCE_OR_SD)
def sds_added(doubt: float, sigma: float) -> float:
    """You added two standard deviations. Square each one, add the squares, and then take the square
    root."""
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
        "Two things are uncertain: the {group}'s true mean, and how far one {member} is from it.",
        r"Square your first answer, and add $\sigma^2$. Then take the square root.",
    ],
    reason="A prediction includes uncertainty about the group's mean and variation within the "
    "group. These are independent, so their variances add.",
    steps=[
        r"The posterior variance of the true mean is ${sd:.4g}^2 \approx {doubt := sd**2:.4g}$.",
        r"Add the variance within one {group}: ${doubt:.4g} + {sigma}^2 \approx "
        "{total := doubt + sigma**2:.4g}$.",
        r"Take the square root: $\sqrt{ {total:.4g} } \approx {= math.sqrt(total):.3g}$.",
    ],
)
def stranger_known(sd: float, sigma: float) -> float:
    """What is the predictive standard deviation for one more {member} from that {group}?"""
    return math.hypot(sd, sigma)


@stranger.asks(
    Number(),
    traps=_prediction_mistakes(doubt="tau", answer="unseen"),
    hints=[
        "With no data from this {group}, all you know about its true mean is the prior, "
        r"$\text{Normal}(\mu, \tau)$.",
        r"Add $\tau^2$ and $\sigma^2$. Then take the square root.",
    ],
    reason=r"A new group has no data to narrow down its mean, so the whole of $\tau^2$ remains. "
    "That makes this prediction wider than one for a known group.",
    steps=[
        r"With no data, the variance of the true mean is $\tau^2 = {tau}^2 = {doubt := tau**2}$.",
        "Add the variance within one {group}: ${doubt} + {sigma}^2 = {total := doubt + sigma**2}$.",
        r"Take the square root: $\sqrt{ {total} } \approx {= math.sqrt(total):.3g}$.",
    ],
)
def stranger_unseen(fit: PooledMeans) -> float:
    """What is the predictive standard deviation for one {member} from a *new* {group}, where you
    have no data?"""
    return fit.predictive().std()
