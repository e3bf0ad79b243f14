"""Data together with their likelihood, for the three one-parameter models."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

import numpy as np
from scipy.special import xlog1py, xlogy

from bayesbook.errors import UserError
from bayesbook.models import columns, inputs
from bayesbook.models.counts import log_choose
from bayesbook.models.display import figure
from bayesbook.models.distribution import Continuous, Values, elementwise
from bayesbook.models.families import Beta, Gamma, Normal, normal_logpdf, standard_error
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Source
from bayesbook.models.updating import beta_binomial, gamma_poisson, normal_normal


@dataclass(frozen=True)
class Data(ABC):
    """What was seen, and how likely it is at each value of the parameter."""

    parameter: ClassVar[str]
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
    successes: int
    trials: int

    def __post_init__(self) -> None:
        successes, trials = inputs.successes_in(self.successes, self.trials)
        vars(self).update(successes=successes, trials=trials)

    @classmethod
    def of(cls, column: Any, success: object = None) -> "BinomialData":
        """Count a column of 0 and 1, or of two labels of which `success` names one."""
        entries = columns.labels("The column", column).tolist()
        kinds = sorted(set(entries))
        if success is None and not set(kinds) <= {"0", "1", "False", "True"}:
            raise UserError(
                f"Say which entry counts as a success, for example success={kinds[-1]!r}."
            )
        wanted = "1" if success is None else _outcome(columns.label(success))
        outcomes = [_outcome(entry) for entry in entries]
        if len({*outcomes, wanted}) > 2:
            raise UserError(
                f"A yes-or-no column has two kinds of entry, one of them {success!r}, but this has "
                f"{', '.join(map(repr, kinds[:6]))}. Correct the spelling, or make a True-or-False "
                'column like data["answer"] == "yes".'
            )
        return cls(outcomes.count(wanted), len(outcomes))

    @property
    def description(self) -> str:
        return f"Binomial: {self.successes} successes in {self.trials} trials"

    @property
    def outcome(self) -> str:
        return f"successes in {self.trials} trials"

    @property
    def observed(self) -> Array:
        return np.array([self.successes])

    def scaled_likelihood(self) -> Beta:
        return self.conjugate_update(Beta(1, 1))

    def conjugate_update(self, prior: Beta) -> Beta:
        return beta_binomial(prior, self.successes, self.trials)

    def conjugate_log_evidence(self, prior: Beta) -> float:
        return prior.predictive(self.trials).logpmf(self.successes)

    def simulate(self, values: Array, source: Source) -> Array:
        return source.binomial(self.trials, values[:, None])

    def hold_out(self) -> Iterator[tuple["BinomialData", "BinomialData"]]:
        for outcome, times in ((1, self.successes), (0, self.trials - self.successes)):
            if times:
                rest = BinomialData(self.successes - outcome, self.trials - 1)
                yield from [(BinomialData(outcome, 1), rest)] * times

    def _log_likelihood(self, value: Array) -> Array:
        kernel = xlogy(self.successes, value) + xlog1py(self.trials - self.successes, -value)
        return np.asarray(log_choose(self.trials, self.successes) + kernel)


@dataclass(frozen=True)
class PoissonData(Data):
    """`total` events in `exposure` periods, arriving independently at a steady rate."""

    parameter = "rate"
    total: int
    exposure: float

    def __post_init__(self) -> None:
        total, exposure = inputs.events_in(self.total, self.exposure)
        vars(self).update(total=total, exposure=inputs.positive("exposure", exposure))

    @classmethod
    def of(cls, column: Any) -> "PoissonData":
        """Take one count for each period."""
        counts = inputs.counts("the column", columns.measurements("The column", column))
        return cls(int(counts.sum()), len(counts), observations=tuple(counts.tolist()))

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
        width = len(self.observations) or 1
        return source.poisson(values[:, None] * self.exposure / width, (len(values), width))

    def hold_out(self) -> Iterator[tuple["PoissonData", "PoissonData"]]:
        for count in map(int, self._separate()):
            yield PoissonData(count, 1), PoissonData(self.total - count, self.exposure - 1)

    def _log_likelihood(self, value: Array) -> Array:
        expected = value * self.exposure
        return xlogy(self.total, expected) - expected - math.lgamma(self.total + 1)


@dataclass(frozen=True)
class NormalData(Data):
    """The `mean` of `n` Normal measurements whose standard deviation `sigma` is known."""

    parameter = "mean"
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


def _outcome(entry: str) -> str:
    return {"true": "1", "false": "0"}.get(entry.casefold(), entry.casefold())
