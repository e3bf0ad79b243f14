"""The names that ordinary code may use. See ordinary.py before adding one.

None may lead to anything that opens a file, runs text as code, finds an attribute by its name, or
holds a list, dictionary or array that outlives the notebook.
"""

from bayesbook import models, plots
from bayesbook.notebook.phrasebook import FUNCTIONS

_FUNCTIONS = """
    abs all any bool dict display divmod enumerate filter float int len list map max min pow print
    range reversed round set sorted str sum tuple zip
"""
_OF_PYTHON = """
    append copy count extend get index insert items join keys lower pop remove replace reverse sort
    split strip upper values
    ceil comb e exp factorial floor inf isclose lgamma log log10 log2 nan pi prod sqrt
    choice gauss randint random sample seed shuffle uniform
"""
_OF_NUMPY = """
    T abs all allclose any append arange argmax argmin argsort around array asarray astype average
    clip column_stack concatenate corrcoef count_nonzero cumprod cumsum diff divide dot expm1
    flatten full interp isnan item linspace log1p logical_and logical_or max maximum mean median min
    minimum multiply ndim ones ones_like outer percentile power quantile repeat reshape round
    searchsorted shape size square std sum tile tolist trapezoid unique var where zeros zeros_like
    RandomState beta binomial default_rng exponential gamma integers lognormal negative_binomial
    normal permutation poisson rand randn standard_normal
"""
_OF_SCIPY = """
    bernoulli betabinom binom binomtest cdf expon high interval isf logpdf logpmf low nbinom norm
    pdf pmf ppf proportion_ci pvalue rvs sf stats t
"""
_OF_PANDAS = "DataFrame columns describe dropna groupby head iloc isna loc to_numpy value_counts"
_OF_OUR_MODELS = """
    acceptance after_negative after_positive alpha at_least at_most dispersion draws effective_size
    elpd from_interval from_mean group hdi intercept mean_response mode mu n new_group odds_ratio of
    p p_value posterior predictive prior probabilities r_hat rate rate_ratio replicates residuals sd
    sigma slope standard_error successes summary tau trials verdict
"""
_OF_PLOTS = set(plots.__all__) - {"switch_off"}

BUILT_IN = frozenset(_FUNCTIONS.split())
ATTRIBUTES = frozenset(
    f"{_OF_PYTHON} {_OF_NUMPY} {_OF_SCIPY} {_OF_PANDAS} {_OF_OUR_MODELS}".split()
).union(_OF_PLOTS)

OF_THE_HELPER = frozenset([*FUNCTIONS, "TRUE", "FALSE", "T", "F", "caret", "read", "refuse"])

IMPORTS = {
    **dict.fromkeys(("math", "random", "numpy", "numpy.random", "pandas"), ATTRIBUTES),
    **dict.fromkeys(("scipy", "scipy.stats"), ATTRIBUTES),
    "bayesbook": {"Beta", "Gamma", "Normal", "load", "plots", "start", "stats"},
    "bayesbook.checklist": {"check_report"},
    "bayesbook.models": set(models.__all__),
}
"""Each module, and what may be imported from it."""

BARRED = frozenset(["In", "Out", "check_report", "exit", "get_ipython", "open", "quit"])
"""A notebook may be given these, but ordinary code does not use them."""
