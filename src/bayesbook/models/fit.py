"""What every fitted model offers, so that one set of checks serves them all."""

from abc import abstractmethod

from bayesbook.errors import UserError
from bayesbook.models import display, inputs, randomness
from bayesbook.models.distribution import Distribution
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Seed, Source

LEVEL = 0.9


class Fit(display.Summarised):
    """A model after it has seen data."""

    observed: Array
    outcome: str

    @abstractmethod
    def summary(self, level: float = LEVEL) -> display.Summary:
        """The model's priors and estimates, each estimate with its credible interval."""

    def replicates(self, size: int = 1000, random_state: Seed = None) -> Array:
        """Data sets that the fitted model might have produced: one in each row."""
        rows, _ = randomness.shape((size, len(self.observed)))
        return self._replicate(rows, randomness.source(random_state))

    @abstractmethod
    def _replicate(self, size: int, source: Source) -> Array: ...


class Scorable(Fit):
    """A fit that can be compared with another fit to the same data."""

    log_evidence: float

    @abstractmethod
    def held_out_scores(self) -> Array:
        """The log predictive density of each observation, given only the others."""

    @abstractmethod
    def shares_data_with(self, other: "Scorable") -> bool: ...


def require_fit(fit: object) -> Fit:
    if not isinstance(fit, Fit):
        raise UserError("Fit a model first, for example fit = analyse(prior, data), and pass that.")
    return fit


def require_scorable(fit: object) -> Scorable:
    if not isinstance(fit, Scorable):
        raise UserError("This needs the result of analyse(prior, data) or regression(...).")
    return fit


def estimate_headings(level: float) -> list[str]:
    inputs.proportion("level", level)
    return ["Posterior mean", f"{display.percent(level)} credible interval"]


def estimate_cells(posterior: Distribution, level: float) -> list[str]:
    low, high = posterior.interval(level)
    return [*display.alongside([posterior.mean()], high - low), display.span(low, high)]
