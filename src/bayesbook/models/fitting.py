"""`regression`: from a table, a formula or column names, and priors, to a fit."""

import math
from collections.abc import Callable, Iterable, Mapping

from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import cautions, columns, display, inputs
from bayesbook.models.columns import Columns
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.families import Gamma, Normal
from bayesbook.models.formulas import Formula
from bayesbook.models.generalised_fit import GeneralisedRegression
from bayesbook.models.linear_fit import LinearRegression
from bayesbook.models.outcomes import OutcomeColumn, read_outcome
from bayesbook.models.predictors import Predictors
from bayesbook.models.quadrature import Unknown, default_spread
from bayesbook.models.regressions import Priors, Regression

DEFAULT_WIDTH = 2.5  # default priors allow effects of this many sds of the outcome, or log units
DEFAULT_DISPERSION = Gamma(1, 1)
Slopes = Normal | Mapping[str, Normal] | None

# The arguments that only some families take.
FAMILIES = {
    "normal": ("sigma",),
    "binomial": ("trials", "success"),
    "poisson": ("exposure",),
    "negative_binomial": ("exposure", "dispersion"),
}
OTHER_NAMES = {
    "gaussian": "normal",
    "linear": "normal",
    "logistic": "binomial",
    "bernoulli": "binomial",
    "neg_binomial_2": "negative_binomial",
}


def regression(
    data: Columns,
    outcome: str,
    predictors: str | Iterable[str] = (),
    *,
    family: str | None = None,
    intercept: Normal | None = None,
    slopes: Slopes = None,
    sigma: Continuous | float | None = None,
    dispersion: Continuous | float | None = None,
    exposure: ArrayLike | None = None,
    trials: ArrayLike | None = None,
    success: object = None,
    centre: bool = True,
) -> Regression:
    """Fit a regression, from a formula such as "score ~ hours + section" or from column names.

    `family` is "normal" (a line, the default), "binomial" (yes or no), "poisson" or
    "negative_binomial" (counts). `exposure` and `trials` name the column that a count is out of.
    `intercept` is the prior for the line's height at average predictors (at zero, if `centre` is
    False). `slopes` is one prior for all, or one for each name. `sigma` and `dispersion` are each
    a prior, or a number if known. A prior left out is a wide one, scaled to the data.
    """
    formula = _formula(data, outcome, predictors)
    if formula and formula.exposure:
        if exposure is not None:
            raise UserError("Give the exposure once: as an offset in the formula, or by name.")
        exposure = formula.exposure
    family = _family(
        family,
        sigma=sigma,
        dispersion=dispersion,
        exposure=exposure,
        trials=trials,
        success=success,
    )
    amount = trials if exposure is None else exposure
    read = read_outcome(data, formula or outcome, family, amount, success)
    terms = Predictors(data, formula or predictors, len(read.values), centre)
    for name in terms.columns.keys() & set(formula.outcomes if formula else [outcome]):
        raise UserError(f"{name!r} is the outcome, so it cannot be a predictor too.")

    given = {"intercept": intercept, **_by_name(slopes, terms)}
    fit: Regression
    if family in (None, "normal"):
        priors = _linear_priors(read, terms, given, sigma)
        fit = LinearRegression(read.name, read.values, terms, priors)
    else:
        priors = _generalised_priors(str(family), read, terms, given, dispersion)
        fit = GeneralisedRegression(str(family), read, terms, priors)
    fit.cautions = [*read.cautions, *fit.cautions]
    cautions.announce(fit.cautions)
    return fit


def _formula(data: Columns, outcome: object, predictors: object) -> Formula | None:
    known = columns.names_in(data)
    if not isinstance(outcome, str) or "~" not in outcome or outcome in known:
        return None
    if not isinstance(predictors, tuple | list) or predictors:
        raise UserError("Name the predictors once: in the formula, after the ~.")
    return Formula(outcome, known)


def _family(family: object, **options: object) -> str | None:
    """The family's own name, once it is known to take the options that were given."""
    typed = "_".join(str(family or "normal").lower().replace("-", " ").split())
    name = OTHER_NAMES.get(typed, typed)
    if name not in FAMILIES:
        raise UserError(f"There is no family {family!r}. {columns.suggestion(typed, FAMILIES)}")
    for option, value in options.items():
        if value is not None and option not in FAMILIES[name]:
            takers = " or ".join(
                f'family="{each}"' for each in FAMILIES if option in FAMILIES[each]
            )
            raise UserError(f"{option} goes with {takers}. Change the family, or leave it out.")
    return name if family else None


def _by_name(slopes: Slopes, terms: Predictors) -> dict[str, Normal | None]:
    if not isinstance(slopes, Mapping):
        return dict.fromkeys(terms.names, slopes)
    stated = {each: prior for name, prior in slopes.items() for each in terms.matching(name)}
    return dict.fromkeys(terms.names) | stated


def _completed(
    given: Mapping[str, Normal | None], default: Callable[[str], Normal]
) -> dict[str, Normal]:
    return {
        name: default(name)
        if prior is None
        else inputs.of_family(f"The prior for {name!r}", prior, Normal, "Normal(0, 5)")
        for name, prior in given.items()
    }


def _left_out(given: Mapping[str, object]) -> list[str]:
    return [name for name, prior in given.items() if prior is None]


def _intercept_width(terms: Predictors) -> float:
    """Away from the data's centre, the intercept must leave room for every plausible slope."""
    return DEFAULT_WIDTH * math.hypot(1, *terms.distances_from_centre())


def _linear_priors(
    outcome: OutcomeColumn,
    terms: Predictors,
    given: Mapping[str, Normal | None],
    sigma: Continuous | float | None,
) -> Priors:
    observed, defaults = outcome.values, _left_out({**given, "sigma": sigma})
    spread = float(observed.std())
    if observed.min() == observed.max() and (defaults or isinstance(sigma, Distribution)):
        raise UserError(
            f"{outcome.name!r} is the same in every row, so there is nothing to explain."
        )

    def default(name: str) -> Normal:
        if name != "intercept":
            return Normal(0, display.rounded(DEFAULT_WIDTH * spread / terms.spreads[name]))
        width = spread * _intercept_width(terms)
        places = 1 - math.floor(math.log10(width))
        return Normal(round(float(observed.mean()), places), display.rounded(width))

    coefficients = _completed(given, default)
    noise = Unknown("sigma", default_spread(spread) if sigma is None else sigma, spread or 1)
    return Priors(coefficients, noise, defaults)


def _generalised_priors(
    family: str,
    outcome: OutcomeColumn,
    terms: Predictors,
    given: Mapping[str, Normal | None],
    dispersion: Continuous | float | None,
) -> Priors:
    """rstanarm's defaults, except that a rate in very large or small units moves the intercept."""
    rows = len(outcome.values)

    def default(name: str) -> Normal:
        if name != "intercept":
            sd = terms.spreads[name] * math.sqrt(rows / (rows - 1))
            return Normal(0, display.rounded(DEFAULT_WIDTH / sd, 3))
        log_rate = math.log((outcome.values.sum() + 0.5) / outcome.amounts.sum())
        far = abs(log_rate) > 2 * DEFAULT_WIDTH and family != "binomial"
        return Normal(round(log_rate) if far else 0, display.rounded(_intercept_width(terms), 3))

    coefficients = _completed(given, default)
    if family != "negative_binomial":
        return Priors(coefficients, None, _left_out(given))
    spread = Unknown("dispersion", DEFAULT_DISPERSION if dispersion is None else dispersion)
    return Priors(coefficients, spread, _left_out({**given, "dispersion": dispersion}))
