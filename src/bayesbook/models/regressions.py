"""Linear regression on the named columns of a table."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns, display, inputs, randomness
from bayesbook.models.columns import Columns
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.families import Normal
from bayesbook.models.fit import LEVEL, Scorable, estimate_cells, estimate_headings
from bayesbook.models.inputs import Array
from bayesbook.models.linear import LinearModel, triangle
from bayesbook.models.predictors import Predictors, Setting
from bayesbook.models.quadrature import Unknown, default_spread
from bayesbook.models.randomness import Seed, Source

DEFAULT_WIDTH = 2.5  # default priors allow effects of this many sds of the outcome
Slopes = Normal | Mapping[str, Normal] | None


class Regression(Scorable):
    """A fitted linear model with Normal noise. `regression` makes one."""

    def __init__(
        self,
        outcome: str,
        observed: Array,
        predictors: Predictors,
        priors: dict[str, Normal],
        sigma: Unknown,
        defaults: list[str],
    ) -> None:
        self.outcome, self.observed, self.predictors = outcome, observed, predictors
        self.priors, self._sigma, self._defaults = priors, sigma, defaults
        reduced = triangle(predictors.design, observed)
        predictors.refuse_redundant(reduced)
        _refuse_perfect_fit(reduced, len(observed), sigma)
        means, sds = np.transpose([prior.parameters for prior in priors.values()])
        self._model = LinearModel(predictors.design, observed, (means, sds), sigma, reduced)
        self.log_evidence = self._model.grid.log_evidence

    @property
    def intercept(self) -> Continuous:
        """The posterior of the mean outcome when every predictor is 0."""
        return self._model.combination(self.predictors.origin)

    @property
    def centred_intercept(self) -> Continuous:
        """The posterior of the mean outcome when every predictor is at its average."""
        return self._model.combination(self.predictors.design.mean(axis=0))

    @cached_property
    def sigma(self) -> Distribution:
        """The posterior of the noise's standard deviation."""
        return self._model.grid.marginal(0)

    def slope(self, name: str | None = None, *added: str) -> Continuous:
        """The posterior of a predictor's slope. Name several to get the sum of their slopes."""
        chosen = [self.predictors.choose(each) for each in (name, *added)]
        return self._model.combination(np.array([0, *map(chosen.count, self.predictors.names)]))

    def mean_response(self, at: Setting = None, /, **values: float) -> Continuous:
        """The posterior of the average outcome at these predictor values, such as `hours=3`."""
        return self._model.combination(self.predictors.row(at, values))

    def predictive(self, at: Setting = None, /, **values: float) -> Continuous:
        """The posterior predictive for one new outcome at these predictor values."""
        return self._model.combination(self.predictors.row(at, values), with_noise=True)

    def draws(self, size: int = 10_000, random_state: Seed = None) -> dict[str, Array]:
        """Independent joint draws of "intercept", each slope by its name, and "sigma"."""
        size, _ = randomness.shape((size, len(self.priors)))
        coefficients, sigmas = self._model.draw(size, randomness.source(random_state))
        slopes = dict(zip(self.predictors.names, coefficients.T[1:], strict=True))
        return {"intercept": coefficients @ self.predictors.origin, **slopes, "sigma": sigmas}

    def mean_draws(
        self, settings: Iterable[Setting], size: int, random_state: Seed = None, prior: bool = False
    ) -> Array:
        """Joint draws of the average outcome: a column for each setting of the predictors."""
        rows = np.array([self.predictors.row(at, {}) for at in settings])
        size, _ = randomness.shape((size, max(rows.shape)))
        source = randomness.source(random_state)
        if prior:
            coefficients = np.transpose([each.rvs(size, source) for each in self.priors.values()])
        else:
            coefficients, _ = self._model.draw(size, source)
        return np.asarray(coefficients @ rows.T)

    def fitted(self) -> Array:
        """The posterior mean of the average outcome, for each row."""
        return self._model.fitted()

    def residuals(self) -> Array:
        """Each observed outcome less its fitted value."""
        return np.asarray(self.observed - self.fitted())

    def inside(self, level: float) -> Array:
        """Whether each observed outcome lies inside its own posterior predictive interval."""
        low, high = inputs.tails(level).tolist()
        percentiles = self._model.percentiles()
        return np.asarray(np.logical_and(percentiles >= low, percentiles <= high))

    def summary(self, level: float = LEVEL) -> display.Summary:
        names, centred = self.predictors.names, self.predictors.centred
        estimates: list[tuple[str, object, Distribution]] = [
            ("intercept", "" if centred else self.priors["intercept"], self.intercept),
            *((name, self.priors[name], self.slope(name)) for name in names),
            ("sigma", self._sigma.description, self.sigma),
        ]
        notes = []
        if centred:
            estimates.insert(
                0, ("centred intercept", self.priors["intercept"], self.centred_intercept)
            )
            notes.append(f"The centred intercept is the mean {self.outcome} at average predictors.")
        if self._defaults:
            notes.append(f"Default priors, scaled to the data: {', '.join(self._defaults)}.")
        return display.Summary(
            f"Linear model for {self.outcome} with Normal noise, from {len(self.observed):,} rows",
            ["", "Prior", *estimate_headings(level)],
            [[name, str(prior), *estimate_cells(each, level)] for name, prior, each in estimates],
            notes,
        )

    def held_out_scores(self) -> Array:
        return self._model.held_out_scores()

    def shares_data_with(self, other: Scorable) -> bool:
        return isinstance(other, Regression) and np.array_equal(self.observed, other.observed)

    def _replicate(self, size: int, source: Source) -> Array:
        coefficients, sigmas = self._model.draw(size, source)
        noise = source.standard_normal((size, len(self.observed))) * sigmas[:, None]
        return np.asarray(coefficients @ self.predictors.design.T + noise)


def regression(
    data: Columns,
    outcome: str,
    predictors: str | Iterable[str] = (),
    *,
    intercept: Normal | None = None,
    slopes: Slopes = None,
    sigma: Continuous | float | None = None,
    centre: bool = True,
) -> Regression:
    """Fit outcome = intercept + slopes × predictors + Normal noise.

    `intercept` is the prior for the mean outcome at average predictors (at zero, if `centre` is
    False). `slopes` is one prior for all, or one for each name. `sigma` is a prior, or a number
    if the noise's sd is known. A prior left out is a wide one, scaled to the data. A predictor
    named "a:b" is the product of columns a and b.
    """
    observed = columns.numbers(data, outcome).copy()
    terms = Predictors(data, predictors, outcome, len(observed), centre)
    given = {"intercept": intercept, **_by_name(slopes, terms)}
    defaults = [name for name, prior in {**given, "sigma": sigma}.items() if prior is None]
    spread = float(observed.std())
    if not np.ptp(observed) and (defaults or isinstance(sigma, Distribution)):
        raise UserError(f"{outcome!r} is the same in every row, so there is nothing to explain.")

    priors = {}
    for name, stated in given.items():
        prior = _default_prior(name, observed, terms) if stated is None else stated
        priors[name] = inputs.of_family(f"The prior for {name!r}", prior, Normal, "Normal(0, 5)")
    noise = Unknown("sigma", default_spread(spread) if sigma is None else sigma, spread or 1)
    return Regression(outcome, observed, terms, priors, noise, defaults)


def _by_name(slopes: Slopes, terms: Predictors) -> dict[str, Normal | None]:
    if not isinstance(slopes, Mapping):
        return dict.fromkeys(terms.names, slopes)
    return dict.fromkeys(terms.names) | {terms.choose(name): slopes[name] for name in slopes}


def _default_prior(name: str, observed: Array, terms: Predictors) -> Normal:
    width = DEFAULT_WIDTH * float(observed.std())
    if name != "intercept":
        return Normal(0, display.rounded(width / terms.spreads[name]))
    # Away from the data's centre, the intercept must leave room for every plausible slope.
    width *= math.hypot(1, *terms.distances_from_centre())
    places = 1 - math.floor(math.log10(width))
    return Normal(round(float(observed.mean()), places), display.rounded(width))


def _refuse_perfect_fit(reduced: Array, rows: int, sigma: Unknown) -> None:
    exact = abs(reduced[-1, -1]) <= 1e-12 * np.linalg.norm(reduced[:, -1])
    if exact and rows >= len(reduced) and not sigma.known:
        raise UserError(
            "The predictors give the outcome exactly, so there is no noise to estimate. "
            "Leave out any predictor that was calculated from the outcome."
        )
