"""From prior to posterior, in closed form."""

from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.families import Beta, Gamma, Normal, standard_error
from bayesbook.models.inputs import Array


def normalise(weights: ArrayLike) -> Array:
    """Rescale weights so that they total 1."""
    sizes = inputs.weights("weights", weights)
    if not sizes.any():
        raise UserError("Every weight is 0. At least one must be greater than 0.")
    return sizes / float(sizes.sum())


def discrete_bayes(prior: ArrayLike, likelihood: ArrayLike) -> Array:
    """The posterior probability of each candidate, given its prior probability and likelihood."""
    before = inputs.probabilities("prior", prior)
    support = inputs.weights("likelihood", likelihood)
    inputs.same_length(prior=before, likelihood=support)
    joint = before * support
    if not joint.any():
        raise UserError(
            "No candidate could have produced these data: each has a prior or a likelihood of 0. "
            "Give some prior probability to one that could."
        )
    return normalise(joint)


def beta_binomial(prior: Beta, successes: int, trials: int) -> Beta:
    """The posterior for a proportion, after `successes` in `trials`."""
    inputs.of_family("The prior for a proportion", prior, Beta, "Beta(2, 2)")
    successes, trials = inputs.successes_in(successes, trials)
    return Beta(prior.alpha + successes, prior.beta + (trials - successes))


def gamma_poisson(prior: Gamma, total: int, exposure: float) -> Gamma:
    """The posterior for an event rate, after `total` events in `exposure` periods."""
    inputs.of_family("The prior for an event rate", prior, Gamma, "Gamma(3, 1)")
    total, exposure = inputs.events_in(total, exposure)
    return Gamma(prior.shape + total, prior.rate + exposure)


def normal_normal(prior: Normal, mean: float, n: int, sigma: float) -> Normal:
    """The posterior for a mean, after `n` observations of known sd `sigma` that average `mean`."""
    inputs.of_family("The prior for a mean", prior, Normal, "Normal(70, 10)")
    mean, sigma = inputs.number("mean", mean), inputs.positive("sigma", sigma)
    if inputs.count("n", n) == 0:
        return prior
    noise = standard_error(sigma, n)
    on_data = prior.var() / (prior.var() + noise**2)
    return Normal(prior.mu + on_data * (mean - prior.mu), noise * on_data**0.5)
