"""Data together with their likelihood, for the three one-parameter models."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns, inputs
from bayesbook.models.baseline import Baseline
from bayesbook.models.counts import log_choose
from bayesbook.models.display import figure
from bayesbook.models.distribution import Continuous, Values, elementwise
from bayesbook.models.families import Beta, Gamma, Normal, normal_logpdf, standard_error
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.randomness import Source
from bayesbook.models.updating import beta_binomial, gamma_poisson, normal_normal


@dataclass(frozen=True)
class Data(ABC):
    """What was seen, and how likely it is at each value of the parameter."""

    parameter: ClassVar[str]
    usual_checks: ClassVar[tuple[str, ...]]
    observations: tuple[float, ...] = field(default=(), kw_only=True, repr=False, compare=False)

    def likelihood(self, value: Values) -> Values:
        """How probable the summary of the data is, if the parameter equals `value`."""
        return elementwise(lambda at: np.exp(self.log_likelihood(at)), value)

    def log_likelihood(self, value: Values) -> Values:
        """The logarithm of the likelihood."""
        at = inputs.numeric("The value", value)
        low, high = self.scaled_likelihood().support()
        for impossible in at[~((at >= low) & (at <= high))]:
            raise UserError(
                f"The {self.parameter} must be between {low:g} and {high:g}, not {impossible:g}."
            )
        return elementwise(self._log_likelihood, value)

    @property
    @abstractmethod
    def description(self) -> str:
        """The likelihood, in words."""

    @property
    @abstractmethod
    def outcome(self) -> str:
        """What one entry of `observed` measures."""

    @property
    @abstractmethod
    def observed(self) -> Array:
        """The separate observations if they were given, or else their one summary."""

    @abstractmethod
    def scaled_likelihood(self) -> Continuous:
        """The likelihood's shape, stretched to have area 1 so that it can share a plot."""

    @abstractmethod
    def conjugate_update(self, prior: Any) -> Continuous: ...

    @abstractmethod
    def conjugate_log_evidence(self, prior: Any) -> float: ...

    @abstractmethod
    def simulate(self, values: Array, source: Source) -> Array:
        """A row like `observed` for each parameter value."""

    @abstractmethod
    def baseline(self, value: float) -> Baseline:
        """What each separate observation should be, at this value of the parameter."""

    @abstractmethod
    def hold_out(self) -> Iterator[tuple[Self, Self]]:
        """Each observation alone, with all of the others."""

    @abstractmethod
    def _log_likelihood(self, value: Array) -> Array: ...

    def _separate(self) -> tuple[float, ...]:
        if len(self.observations) < 2:
            raise UserError(
                "This needs two or more separate observations. "
                f"Give them with {type(self).__name__}.of(...)."
            )
        return self.observations


@dataclass(frozen=True)
class BinomialData(Data):
    """`successes` in `trials` independent tries, each with the same chance."""

    parameter = "proportion"
    usual_checks = ("runs",)
    successes: int
    trials: int

    def __post_init__(self) -> None:
        successes, trials = inputs.successes_in(self.successes, self.trials)
        vars(self).update(successes=successes, trials=trials)

    @classmethod
    def of(cls, column: Any, success: object = None) -> "BinomialData":
        """Take a column of yes and no, or of two labels of which `success` names one."""
        outcomes = columns.yes_or_no("The column", column, success)
        return cls(int(outcomes.sum()), len(outcomes), observations=tuple(outcomes.tolist()))

    @property
    def description(self) -> str:
        return f"Binomial: {self.successes} successes in {self.trials} trials"

    @property
    def outcome(self) -> str:
        return "success" if self.observations else f"successes in {self.trials} trials"

    @property
    def observed(self) -> Array:
        return np.array(self.observations or [self.successes])

    def scaled_likelihood(self) -> Beta:
        return self.conjugate_update(Beta(1, 1))

    def conjugate_update(self, prior: Beta) -> Beta:
        return beta_binomial(prior, self.successes, self.trials)

    def conjugate_log_evidence(self, prior: Beta) -> float:
        return prior.predictive(self.trials).logpmf(self.successes)

    def simulate(self, values: Array, source: Source) -> Array:
        width = len(self.observations) or 1
        return source.binomial(self.trials // width, values[:, None], (len(values), width))

    def baseline(self, value: float) -> Baseline:
        sd = math.sqrt(value * (1 - value)) or 1
        return Baseline(np.full(len(self.observed), value), np.array(sd), "yes or no")

    def hold_out(self) -> Iterator[tuple["BinomialData", "BinomialData"]]:
        for outcome, times in ((1, self.successes), (0, self.trials - self.successes)):
            if times:
                rest = BinomialData(self.successes - outcome, self.trials - 1)
                yield from [(BinomialData(outcome, 1), rest)] * times

    def _log_likelihood(self, value: Array) -> Array:
        kernel = special.xlogy(self.successes, value) + special.xlog1py(
            self.trials - self.successes, -value
        )
        return np.asarray(log_choose(self.trials, self.successes) + kernel)


@dataclass(frozen=True)
class PoissonData(Data):
    """`total` events in `exposure` periods, arriving independently at a steady rate."""

    parameter = "rate"
    usual_checks = ("overdispersion",)
    total: int
    exposure: float
    exposures: tuple[float, ...] = field(default=(), kw_only=True, repr=False, compare=False)

    def __post_init__(self) -> None:
        total, exposure = inputs.events_in(self.total, self.exposure)
        vars(self).update(total=total, exposure=inputs.positive("exposure", exposure))

    @classmethod
    def of(cls, column: Any, exposure: Any = 1) -> "PoissonData":
        """Take separate counts. `exposure` is the periods behind each: a number, or a column."""
        counts = inputs.counts("the column", columns.measurements("The column", column))
        if isinstance(exposure, str):
            raise UserError(f"Give the column itself here, like exposure=data[{exposure!r}].")
        each = exposure if np.ndim(exposure) else [exposure] * len(counts)
        periods = columns.measurements("exposure", each)
        inputs.same_length(**{"the column": counts, "exposure": periods})
        inputs.positive("Each exposure", periods.min())
        return cls(
            int(counts.sum()),
            periods.sum(),
            observations=tuple(counts.tolist()),
            exposures=tuple(periods.tolist()),
        )

    @property
    def _periods(self) -> Array:
        width = len(self.observed)
        return np.array(self.exposures or [self.exposure / width] * width)

    @property
    def description(self) -> str:
        return f"Poisson: {self.total} events in {figure(self.exposure)} periods"

    @property
    def outcome(self) -> str:
        return "count" if self.observations else f"events in {figure(self.exposure)} periods"

    @property
    def observed(self) -> Array:
        return np.array(self.observations or [self.total])

    def scaled_likelihood(self) -> Gamma:
        return Gamma(self.total + 1, self.exposure)

    def conjugate_update(self, prior: Gamma) -> Gamma:
        return gamma_poisson(prior, self.total, self.exposure)

    def conjugate_log_evidence(self, prior: Gamma) -> float:
        return prior.predictive(self.exposure).logpmf(self.total)

    def simulate(self, values: Array, source: Source) -> Array:
        return np.asarray(source.poisson(values[:, None] * self._periods))

    def baseline(self, value: float) -> Baseline:
        expected = value * self._periods
        sd = np.sqrt(expected + 1e-12)
        return Baseline(expected, sd, "count", pull=sd)

    def hold_out(self) -> Iterator[tuple["PoissonData", "PoissonData"]]:
        for count, periods in zip(map(int, self._separate()), self._periods, strict=True):
            rest = PoissonData(self.total - count, self.exposure - periods)
            yield PoissonData(count, periods), rest

    def _log_likelihood(self, value: Array) -> Array:
        expected = value * self.exposure
        return special.xlogy(self.total, expected) - expected - math.lgamma(self.total + 1)


@dataclass(frozen=True)
class NormalData(Data):
    """The `mean` of `n` Normal measurements whose standard deviation `sigma` is known."""

    parameter = "mean"
    usual_checks = ("overdispersion", "outlier", "shape")
    mean: float
    n: int
    sigma: float

    def __post_init__(self) -> None:
        vars(self).update(
            mean=inputs.number("mean", self.mean),
            n=inputs.count("n", self.n, least=1),
            sigma=inputs.positive("sigma", self.sigma),
        )

    @classmethod
    def of(cls, column: Any, sigma: float) -> "NormalData":
        """Take the separate measurements."""
        values = columns.measurements("The column", column)
        return cls(values.mean(), len(values), sigma, observations=tuple(values.tolist()))

    @property
    def description(self) -> str:
        return f"Normal, sd {figure(self.sigma)}: {self.n} values that average {figure(self.mean)}"

    @property
    def outcome(self) -> str:
        return "measurement" if self.observations else f"average of {self.n} measurements"

    @property
    def observed(self) -> Array:
        return np.array(self.observations or [self.mean])

    def scaled_likelihood(self) -> Normal:
        return Normal(self.mean, standard_error(self.sigma, self.n))

    def conjugate_update(self, prior: Normal) -> Normal:
        return normal_normal(prior, self.mean, self.n, self.sigma)

    def conjugate_log_evidence(self, prior: Normal) -> float:
        return prior.predictive(self.n, sigma=self.sigma).logpdf(self.mean)

    def simulate(self, values: Array, source: Source) -> Array:
        width = len(self.observations) or 1
        noise = standard_error(self.sigma, self.n // width)
        return source.normal(values[:, None], noise, (len(values), width))

    def baseline(self, value: float) -> Baseline:
        return Baseline(np.full(len(self.observed), value), np.array(self.sigma), "measurement")

    def hold_out(self) -> Iterator[tuple["NormalData", "NormalData"]]:
        for value in self._separate():
            rest = self.mean + (self.mean - value) / (self.n - 1)
            yield NormalData(value, 1, self.sigma), NormalData(rest, self.n - 1, self.sigma)

    def _log_likelihood(self, value: Array) -> Array:
        return normal_logpdf(self.mean, value, standard_error(self.sigma, self.n))


def require_data(data: object) -> Data:
    if not isinstance(data, Data):
        raise UserError(
            "Say what kind of data these are: BinomialData(successes, trials), "
            "PoissonData(total, exposure) or NormalData(mean, n, sigma)."
        )
    return data
