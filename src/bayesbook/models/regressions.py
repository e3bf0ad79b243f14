"""What a fitted regression offers, whatever its family."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import cautions, display, inputs, randomness
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.families import Normal
from bayesbook.models.fit import LEVEL, Scorable, estimate_cells, estimate_headings
from bayesbook.models.inputs import Array
from bayesbook.models.predictors import Predictors, Setting, Value
from bayesbook.models.quadrature import Unknown
from bayesbook.models.randomness import Seed, Source


@dataclass(frozen=True)
class Priors:
    coefficients: dict[str, Normal]  # "intercept", then each slope
    spread: Unknown | None  # sigma, or the dispersion
    defaults: list[str]

    @property
    def moments(self) -> tuple[Array, Array]:
        means, sds = np.transpose([prior.parameters for prior in self.coefficients.values()])
        return means.astype(float), sds.astype(float)


class Regression(Scorable):
    """A fitted regression. `regression` makes one."""

    family: str
    # Each row's exposure or number of trials, and their column's name.
    amounts: Array = np.ones(1)
    amount_name = ""

    def __init__(
        self, outcome: str, observed: Array, predictors: Predictors, priors: Priors
    ) -> None:
        self.outcome, self.observed, self.predictors = outcome, observed, predictors
        self._priors, self.priors = priors, priors.coefficients
        self.default_priors = priors.defaults

    @property
    def intercept(self) -> Continuous:
        """The posterior of the line's height when every predictor is 0."""
        return self._combination(self.predictors.origin)

    @property
    def centred_intercept(self) -> Continuous:
        """The posterior of the line's height when every predictor is at its average."""
        return self._combination(self.predictors.design.mean(axis=0))

    @property
    def sigma(self) -> Distribution:
        """The posterior of the noise's standard deviation, in a linear model."""
        raise self._lacks("sigma", "normal")

    @property
    def dispersion(self) -> Distribution:
        """The posterior of a negative binomial's r. The smaller it is, the more counts vary."""
        raise self._lacks("dispersion", "negative_binomial")

    def slope(self, name: str | None = None, *added: str) -> Continuous:
        """The posterior of a predictor's slope. Name several to get the sum of their slopes."""
        return self._combination(self._slope_row(name, *added))

    def odds_ratio(self, name: str | None = None, *added: str, per: float = 1) -> Continuous:
        """What the odds are multiplied by when a predictor rises by `per`."""
        if self.family != "binomial":
            raise self._lacks("odds ratio", "binomial")
        return self._multiplier(self._slope_row(name, *added) * inputs.number("per", per))

    def rate_ratio(self, name: str | None = None, *added: str, per: float = 1) -> Continuous:
        """What the rate is multiplied by when a predictor rises by `per`."""
        if self.family not in ("poisson", "negative_binomial"):
            raise self._lacks("rate ratio", "poisson")
        return self._multiplier(self._slope_row(name, *added) * inputs.number("per", per))

    @abstractmethod
    def mean_response(self, at: Setting = None, /, **values: Value) -> Continuous:
        """The posterior of the average outcome at these predictor values, such as `hours=3`."""

    @abstractmethod
    def predictive(self, at: Setting = None, /, **values: Value) -> Distribution:
        """The posterior predictive for one new outcome at these predictor values."""

    def draws(self, size: int = 10_000, random_state: Seed = None) -> dict[str, Array]:
        """Joint draws of "intercept", each slope by its name, and "sigma" or "dispersion"."""
        size, _ = randomness.shape((size, len(self.priors)))
        coefficients, spreads = self._draw(size, randomness.source(random_state), prior=False)
        order = randomness.order(coefficients, random_state)
        coefficients, spread = coefficients[order], self._priors.spread
        slopes = dict(zip(self.predictors.names, coefficients.T[1:], strict=True))
        named = {"intercept": coefficients @ self.predictors.origin, **slopes}
        return named | {spread.name: spreads[order]} if spread else named

    def mean_draws(
        self, settings: Iterable[Setting], size: int, random_state: Seed = None, prior: bool = False
    ) -> Array:
        """Joint draws of the average outcome: a column for each setting of the predictors."""
        listed = list(settings)
        size, _ = randomness.shape((size, max(len(listed), len(self.priors))))
        coefficients, _ = self._draw(size, randomness.source(random_state), prior)
        return self._means(coefficients[randomness.order(coefficients, random_state)], listed)

    @abstractmethod
    def fitted(self) -> Array:
        """The posterior mean of the average outcome, for each row."""

    def residuals(self) -> Array:
        """Each observed outcome less its fitted value."""
        return np.asarray(self.observed - self.fitted())

    def inside(self, level: float) -> Array:
        """Whether each observed outcome lies inside its own posterior predictive interval."""
        low, high = inputs.tails(level).tolist()
        under, up_to = self._percentiles()
        return np.asarray(np.logical_and(up_to >= low, under <= high))

    def summary(self, level: float = LEVEL) -> display.Summary:
        names, centred = self.predictors.names, self.predictors.centred
        estimates: list[tuple[str, object, Distribution]] = [
            ("intercept", "" if centred else self.priors["intercept"], self.intercept),
            *((name, self.priors[name], self.slope(name)) for name in names),
        ]
        if spread := self._priors.spread:
            estimates.append((spread.name, spread.description, getattr(self, spread.name)))
        notes = self._notes(level)
        if centred:
            estimates.insert(
                0, ("centered intercept", self.priors["intercept"], self.centred_intercept)
            )
            notes.append(f"The centered intercept is the {self._height} at average predictors.")
        if self.default_priors:
            notes.append(f"Default priors, scaled to the data: {', '.join(self.default_priors)}.")
        return display.Summary(
            f"{self._title}, from {len(self.observed):,} rows",
            ["", "Prior", *estimate_headings(level)],
            [[name, str(prior), *estimate_cells(each, level)] for name, prior, each in estimates],
            [*notes, *self._caution_notes()],
        )

    def shares_data_with(self, other: Scorable) -> bool:
        # A density and a probability are on different scales, even for the same numbers.
        return (
            isinstance(other, Regression)
            and np.array_equal(self.observed, other.observed)
            and (self.family == "normal") == (other.family == "normal")
        )

    def _slope_row(self, *names: str | None) -> Array:
        chosen = [self.predictors.choose(each) for each in names]
        return np.array([0, *map(chosen.count, self.predictors.names)])

    def _draw(self, size: int, source: Source, prior: bool) -> tuple[Array, Array]:
        """A row of coefficients for each draw, and its sigma or dispersion."""
        if not prior:
            return self._draw_posterior(size, source)
        coefficients = np.transpose([each.rvs(size, source) for each in self.priors.values()])
        spread = self._priors.spread
        return coefficients, spread.draw(size, source) if spread else np.ones(size)

    def _clashes(self, pull: Array, precision: Array) -> list[str]:
        names = list(self.priors)
        found = cautions.clashes(*self._priors.moments, pull, precision)
        return [
            cautions.at_odds(
                f"the slope of {names[i]}" if i else "the intercept", self.priors[names[i]], value
            )
            for i, value in found.items()
        ]

    def _lacks(self, what: str, family: str) -> UserError:
        return UserError(
            f'This model has family="{self.family}", so it has no {what}. '
            f'That belongs to family="{family}". fit.summary() lists what this one has.'
        )

    def _notes(self, level: float) -> list[str]:
        return []

    def _multiplier(self, row: Array) -> Continuous:
        raise NotImplementedError

    @property
    @abstractmethod
    def _title(self) -> str: ...

    @property
    @abstractmethod
    def _height(self) -> str:
        """What the line's height measures."""

    @abstractmethod
    def _combination(self, row: Array) -> Continuous: ...

    @abstractmethod
    def _draw_posterior(self, size: int, source: Source) -> tuple[Array, Array]: ...

    @abstractmethod
    def _means(self, coefficients: Array, settings: Sequence[Setting]) -> Array: ...

    @abstractmethod
    def _percentiles(self) -> tuple[Array, Array]:
        """Each row's predictive chance of less than its outcome, and of no more than it."""
