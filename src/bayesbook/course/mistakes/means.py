"""Ways to get a posterior mean wrong."""

from collections.abc import Iterator

from bayesbook.course import ideas
from bayesbook.marking.declare import advice, misconception
from bayesbook.models import Beta, Distribution, Gamma


@misconception(title="Used the mode where another summary was wanted", idea=ideas.CENTERS)
def mode_for_mean(posterior: Distribution) -> float:
    """This is the mode, the peak of the curve. Where would the curve balance?"""
    return posterior.mode()


@misconception(title="Used the median where another summary was wanted", idea=ideas.CENTERS)
def median_for_mean(posterior: Distribution) -> float:
    """This is the median, which halves the area. On a lopsided curve, is that where it balances?"""
    return posterior.median()


@misconception(title="Used the mean from before the data", idea=ideas.DATA_IGNORED)
def prior_mean_kept(prior: Distribution) -> float:
    """This is the mean from before the new data. Which distribution does the question ask about?"""
    return prior.mean()


@misconception(title="Gave the sample's raw rate, without the prior", idea=ideas.PRIOR_IGNORED)
def raw_rate(successes: int, trials: int) -> float:
    """This is the raw rate, {successes} out of {trials}. Where does the prior come in?"""
    return successes / trials


@misconception(title="Divided one shape by the other to get a mean", idea=ideas.ODDS)
def odds_for_mean(posterior: Beta) -> float:
    """This is one shape divided by the other, which gives odds. A share is a part of what whole?"""
    return posterior.alpha / posterior.beta


@misconception(title="Gave the share of failures, not of successes", idea=ideas.OPPOSITE_EVENT)
def complement_of_mean(posterior: Beta) -> float:
    """This is the share of *failures*. Which shape counts successes?"""
    return 1 - posterior.mean()


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(prior: Beta, successes: int, trials: int) -> float:
    """This is halfway between the prior mean and the raw rate. Do the prior and {trials}
    observations deserve an equal say?"""
    return (prior.mean() + successes / trials) / 2


@misconception(title="Left the brackets out of a division", idea=ideas.ARITHMETIC)
def missing_brackets(posterior: Beta, prior: Beta, successes: int, trials: int) -> Iterator[float]:
    """Some brackets may be missing. Python divides before it adds, so `1 / 1 + 3` is 4. What
    belongs above your line, and what below?"""
    alpha, beta = prior.parameters
    yield posterior.alpha / posterior.alpha + posterior.beta
    yield alpha + successes / (alpha + beta + trials)
    yield (alpha + successes) / alpha + beta + trials
    yield alpha + successes / alpha + beta + trials


@advice
def outside_prior_and_share(answer: float, prior: Beta, successes: int, trials: int) -> bool:
    """A posterior mean lies between the prior's mean and the data's rate. Does yours?"""
    return (answer - prior.mean()) * (answer - successes / trials) > 0


BETA_MEAN = (
    raw_rate,
    mode_for_mean,
    median_for_mean,
    odds_for_mean,
    complement_of_mean,
    unweighted_average,
    missing_brackets,
    prior_mean_kept,
    outside_prior_and_share,
)


@misconception(title="Multiplied a Gamma's shape by its rate", idea=ideas.RATE_OR_SCALE)
def shape_times_rate(posterior: Gamma) -> float:
    """This is the shape times the rate, a formula meant for a *scale*. The shape counts events and
    the rate counts time. How do you get events per unit of time?"""
    return posterior.shape * posterior.rate


@misconception(title="Divided a Gamma's rate by its shape", idea=ideas.RATE_OR_SCALE)
def rate_over_shape(posterior: Gamma) -> float:
    """This is time per event. Which way up is events per unit of time?"""
    return posterior.rate / posterior.shape


@misconception(title="Used a Beta's formula for a Gamma's mean", idea=ideas.RATE_OR_SCALE)
def beta_formula_for_gamma(posterior: Gamma) -> float:
    """This is the formula for a Beta's mean, which can never pass 1. Is this unknown a share?"""
    return posterior.shape / (posterior.shape + posterior.rate)


@misconception(title="Used only the newest count", idea=ideas.PRIOR_IGNORED)
def new_count_alone(total: int, exposure: float) -> float:
    """This comes from the newest data alone. What about all that was known before?"""
    return total / exposure


GAMMA_MEAN = (
    shape_times_rate,
    rate_over_shape,
    beta_formula_for_gamma,
    mode_for_mean,
    median_for_mean,
    new_count_alone,
    prior_mean_kept,
    outside_prior_and_share.using(successes="total", trials="exposure"),
)
