"""Reference mathematics on NumPy and SciPy."""

from bayesbook.models.counts import BetaBinomial, Binomial, NegativeBinomial, Poisson
from bayesbook.models.distribution import Continuous, Discrete, Distribution
from bayesbook.models.families import Beta, Gamma, Normal
from bayesbook.models.updating import beta_binomial, discrete_bayes, gamma_poisson, normal_normal

__all__ = [
    "Beta",
    "BetaBinomial",
    "Binomial",
    "Continuous",
    "Discrete",
    "Distribution",
    "Gamma",
    "NegativeBinomial",
    "Normal",
    "Poisson",
    "beta_binomial",
    "discrete_bayes",
    "gamma_poisson",
    "normal_normal",
]
