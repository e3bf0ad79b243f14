"""Reference mathematics on NumPy and SciPy."""

from bayesbook.models.analysis import (
    Analysis,
    Comparison,
    analyse,
    compare,
    evidence,
    log_evidence,
    sensitivity,
    update,
)
from bayesbook.models.cautions import Caution
from bayesbook.models.chains import Chains, effective_size, metropolis, metropolis_acceptance, r_hat
from bayesbook.models.checking import PredictiveCheck, predictive_check
from bayesbook.models.classical import coverage, exact_p_value, wald_interval
from bayesbook.models.contrasts import difference, ratio
from bayesbook.models.counts import BetaBinomial, Binomial, NegativeBinomial, Poisson
from bayesbook.models.data import BinomialData, Data, NormalData, PoissonData
from bayesbook.models.decisions import (
    best_action,
    best_estimate,
    break_even,
    expected_loss,
    linear_loss,
    value_of_information,
)
from bayesbook.models.diagnostic import DiagnosticTest, from_odds, odds
from bayesbook.models.distribution import Continuous, Discrete, Distribution
from bayesbook.models.families import Beta, Gamma, Normal
from bayesbook.models.fit import Fit
from bayesbook.models.fitting import regression
from bayesbook.models.pooling import PooledMeans, partial_pooling, pool_means, pooling_weights
from bayesbook.models.proportions import PooledProportions, pool_proportions
from bayesbook.models.regressions import Regression
from bayesbook.models.scoring import LeaveOneOut, bayes_factor, leave_one_out
from bayesbook.models.simulation import (
    draws_interval,
    draws_needed,
    monte_carlo_error,
)
from bayesbook.models.table import Table, on_grid
from bayesbook.models.updating import (
    beta_binomial,
    discrete_bayes,
    gamma_poisson,
    normal_normal,
    normalise,
)

__all__ = [
    "Analysis",
    "Beta",
    "BetaBinomial",
    "Binomial",
    "BinomialData",
    "Caution",
    "Chains",
    "Comparison",
    "Continuous",
    "Data",
    "DiagnosticTest",
    "Discrete",
    "Distribution",
    "Fit",
    "Gamma",
    "LeaveOneOut",
    "NegativeBinomial",
    "Normal",
    "NormalData",
    "Poisson",
    "PoissonData",
    "PooledMeans",
    "PooledProportions",
    "PredictiveCheck",
    "Regression",
    "Table",
    "analyse",
    "bayes_factor",
    "best_action",
    "best_estimate",
    "beta_binomial",
    "break_even",
    "compare",
    "coverage",
    "difference",
    "discrete_bayes",
    "draws_interval",
    "draws_needed",
    "effective_size",
    "evidence",
    "exact_p_value",
    "expected_loss",
    "from_odds",
    "gamma_poisson",
    "leave_one_out",
    "linear_loss",
    "log_evidence",
    "metropolis",
    "metropolis_acceptance",
    "monte_carlo_error",
    "normal_normal",
    "normalise",
    "odds",
    "on_grid",
    "partial_pooling",
    "pool_means",
    "pool_proportions",
    "pooling_weights",
    "predictive_check",
    "r_hat",
    "ratio",
    "regression",
    "sensitivity",
    "update",
    "value_of_information",
    "wald_interval",
]
