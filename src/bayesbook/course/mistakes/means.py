"""Ways to get a posterior mean wrong."""

from collections.abc import Iterator

from bayesbook.course import ideas
from bayesbook.marking.declare import advice, misconception
from bayesbook.models import Beta, Distribution, Gamma


@misconception(title="Used the mode where another summary was wanted", idea=ideas.CENTERS)
def mode_for_mean(posterior: Distribution) -> float:
    """This is the mode, where the curve is highest. The question asks for the mean."""
    return posterior.mode()


@misconception(title="Used the median where another summary was wanted", idea=ideas.CENTERS)
def median_for_mean(posterior: Distribution) -> float:
    """This is the median, which has half of the area on each side. On a skewed curve, the mean is
    different."""
    return posterior.median()


@misconception(title="Used the mean from before the data", idea=ideas.DATA_IGNORED)
def prior_mean_kept(prior: Distribution) -> float:
    """This is the mean of the prior, from before the new data. Use the posterior."""
    return prior.mean()


@misconception(title="Gave the sample's raw rate, without the prior", idea=ideas.PRIOR_IGNORED)
def raw_rate(successes: int, trials: int) -> float:
    """This is the raw rate, {successes} out of {trials}. It leaves out the prior."""
    return successes / trials


@misconception(title="Divided one shape by the other to get a mean", idea=ideas.ODDS)
def odds_for_mean(posterior: Beta) -> float:
    """You divided one shape by the other, which gives odds. A proportion is a part divided by the
    whole."""
    return posterior.alpha / posterior.beta


@misconception(title="Gave the share of failures, not of successes", idea=ideas.OPPOSITE_EVENT)
def complement_of_mean(posterior: Beta) -> float:
    r"""This is the proportion of *failures*. The first shape, $\alpha$, is the one that counts
    successes."""
    return 1 - posterior.mean()


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(prior: Beta, successes: int, trials: int) -> float:
    """This is halfway between the prior mean and the raw rate. That gives the prior and the
    {trials} observations equal weight, but they are not worth the same."""
    return (prior.mean() + successes / trials) / 2


@misconception(title="Left the brackets out of a division", idea=ideas.ARITHMETIC)
def missing_brackets(posterior: Beta, prior: Beta, successes: int, trials: int) -> Iterator[float]:
    """Some parentheses seem to be missing. Python divides before it adds, so `1 / 1 + 3` is 4. Put
    parentheses around each sum."""
    alpha, beta = prior.parameters
    yield posterior.alpha / posterior.alpha + posterior.beta
    yield alpha + successes / (alpha + beta + trials)
    yield (alpha + successes) / alpha + beta + trials
    yield alpha + successes / alpha + beta + trials


@advice
def outside_prior_and_share(answer: float, prior: Beta, successes: int, trials: int) -> bool:
    """A posterior mean lies between the prior mean and the data's own rate. Yours does not."""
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
    """You multiplied the shape by the rate, which is the formula for a *scale*. The shape counts
    events and the rate counts time, and the mean is events per unit of time."""
    return posterior.shape * posterior.rate


@misconception(title="Divided a Gamma's rate by its shape", idea=ideas.RATE_OR_SCALE)
def rate_over_shape(posterior: Gamma) -> float:
    """You divided the rate by the shape, which gives time per event. The mean is events per unit of
    time."""
    return posterior.rate / posterior.shape


@misconception(title="Used a Beta's formula for a Gamma's mean", idea=ideas.RATE_OR_SCALE)
def beta_formula_for_gamma(posterior: Gamma) -> float:
    """You used the formula for a Beta's mean, which is never above 1. A Gamma has its own
    formula."""
    return posterior.shape / (posterior.shape + posterior.rate)


@misconception(title="Used only the newest count", idea=ideas.PRIOR_IGNORED)
def new_count_alone(total: int, exposure: float) -> float:
    """This uses only the newest data. It leaves out what the prior already knows."""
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
