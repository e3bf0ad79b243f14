"""What partial pooling does to estimates, and to predictions."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from bayesbook.course import topics
from bayesbook.course.groups import GROUPS, KNOWN_SPREADS, SAMPLES, SPREADS, four_means, four_sizes
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Mistake,
    Move,
    Number,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import PooledMeans, pool_means, pooling_weights
from bayesbook.models.inputs import Array

_CENTRE = " Both levels are Normal, and the true means are centred on a known mu = {mu}."
_VARY: dict[str, Any] = SPREADS | {"sizes": four_sizes, "means": four_means, "mu": (48, 50, 52)}

borrow = Exercise(
    "borrow",
    "Borrow strength",
    SAMPLES + " " + KNOWN_SPREADS + _CENTRE,
    topic=topics.POOLING,
    move=Move.POSTERIOR,
    given={"sizes": [4, 25, 10, 2], "means": [62, 45, 54, 39], "sigma": 9, "tau": 4, "mu": 50},
    vary=_VARY,
    settings=GROUPS,
    provides=["sizes", "means"],
)


@misconception
def weight_on_wrong_term(weights: Array) -> Array:
    """These are the weights on the centre. Should a larger sample trust itself more, or less?"""
    return 1 - weights


@misconception
def sd_for_variance(sizes: Sequence[int], sigma: float, tau: float) -> Iterator[Array]:
    """Standard deviations seem to stand where variances belong. What needs squaring?"""
    yield from (tau / (tau + sigma / shrink) for shrink in (np.array(sizes), np.sqrt(sizes)))


@misconception
def share_of_sample_as_weight(sizes: Sequence[int]) -> Array:
    """These are the {group}s' shares of all the data. Where do sigma and tau come in?"""
    return np.asarray(np.divide(sizes, sum(sizes)))


@borrow.asks(
    Table(Probability(), order="in the order given"),
    traps=[weight_on_wrong_term, sd_for_variance, share_of_sample_as_weight],
    hints=[
        "Each weight compares the real spread between {group}s with the noise in one sample mean.",
        "Tau squared, over tau squared plus sigma squared over n. `borrow_sizes` can be the n.",
    ],
)
def borrow_weights(sizes: Sequence[int], sigma: float, tau: float) -> Array:
    """List the weight that each {group} puts on its own mean, to three significant figures."""
    return pooling_weights(sizes, sigma, tau)


def _estimates_with_weights_swapped(weights: Array, means: Sequence[float], mu: float) -> Array:
    return borrow_estimates(1 - weights, means, mu)


@misconception
def centre_left_out(weights: Array, means: Sequence[float]) -> Array:
    """These have shrunk towards zero. What gets the rest of the weight?"""
    return borrow_estimates(weights, means, mu=0)


@misconception
def no_pooling_kept(means: Sequence[float]) -> Array:
    """These are the raw means. What should each have been pulled towards?"""
    return np.array(means)


@borrow.asks(
    Table(Number(), order="in the order given"),
    traps=[
        weight_on_wrong_term.computed_by(_estimates_with_weights_swapped).saying(
            "The largest samples have been pulled hardest. Which of the two terms gets the weight?"
        ),
        centre_left_out,
        no_pooling_kept,
    ],
    hints=[
        "Each estimate lies between its own sample mean and mu.",
        "Weight times own mean, plus one minus the weight times mu.",
    ],
)
def borrow_estimates(weights: Array, means: Sequence[float], mu: float) -> Array:
    """List the four partially pooled estimates (the posterior means)."""
    return np.asarray(weights * np.array(means) + (1 - weights) * mu)


movers = Exercise(
    "movers",
    "Who moves most?",
    SAMPLES + " Call them North, East, South and West. " + KNOWN_SPREADS + _CENTRE,
    topic=topics.POOLING,
    move=Move.SUMMARY,
    given={"sizes": [16, 2, 40, 5], "means": [43, 53, 64, 38], "sigma": 12, "tau": 7, "mu": 50},
    vary=_VARY,
    settings=GROUPS,
    provides=["sizes", "means"],
)
# Not letters: a variant shuffles the options, and "C" would then mean two things.
_NAMES = ("North", "East", "South", "West")


def _tag(index: int | np.integer[Any]) -> str:
    return f"{_NAMES[index].lower()}_group"


def _which_group(why_not: str) -> Choice:
    return Choice(*(Option(_tag(index), name, why_not) for index, name in enumerate(_NAMES)))


@movers.asks(
    _which_group("Sigma and tau are the same for all four. What else goes into a weight?"),
    hints=["You need no arithmetic here.", "Whose sample mean is the noisiest?"],
)
def movers_lightest(sizes: Sequence[int]) -> str:
    """Which {group} puts the least weight on its own mean?"""
    return _tag(np.argmin(sizes))


@misconception
def weight_for_movement(sizes: Sequence[int]) -> str:
    """This one gives up the largest *fraction* of its distance from mu. How far did it have to
    go?"""
    return movers_lightest(sizes)


@movers.asks(
    _which_group("A move is a fraction of a distance. Did you work out both, for all four?"),
    traps=[weight_for_movement],
    hints=[
        "A mean that is already at mu has nowhere to go.",
        "Multiply each mean's distance from mu by one minus its weight.",
    ],
)
def movers_furthest(
    sizes: Sequence[int], means: Sequence[float], sigma: float, tau: float, mu: float
) -> str | None:
    """Whose estimate moves furthest from its sample mean, in {unit}?"""
    moves = (1 - pooling_weights(sizes, sigma, tau)) * np.abs(np.subtract(means, mu))
    runner_up, largest = np.argsort(moves)[-2:]
    return _tag(largest) if moves[largest] > 1.1 * moves[runner_up] else None


movers.asks_in_words(
    "Someone from the {group} that moved furthest objects that you have tampered with their "
    "result. Reply in a sentence or two.",
    review=[
        "Did I separate the sample's mean from the true mean?",
        "Did I name both things that set the size of a move?",
        "Did I say what the model assumes the {group}s have in common?",
    ],
)

stranger = Exercise(
    "stranger",
    "A known group, and a new one",
    KNOWN_SPREADS + _CENTRE + " You have a sample of {n} {member}s from one {group}.",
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


@misconception
def data_only(n: int, sigma: float) -> float:
    """This is the sample's standard error alone. What does knowing mu and tau add?"""
    return sigma / math.sqrt(n)


@misconception
def variance_for_sd(sd: float) -> float:
    """This looks like a variance. Is there a square root still to take?"""
    return sd**2


@misconception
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


@misconception
def plug_in_prediction(sigma: float) -> float:
    """This takes the {group}'s true mean as known. Is it?"""
    return sigma


@misconception
def posterior_for_predictive(doubt: float) -> float:
    """This is only the doubt about the {group}'s true mean. Does every {member} sit on it?"""
    return doubt


@misconception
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
