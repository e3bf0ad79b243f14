"""What every fitted model offers, so that one set of checks serves them all."""

from abc import abstractmethod
from collections.abc import Sequence

from bayesbook.errors import UserError
from bayesbook.models import display, inputs, randomness
from bayesbook.models.baseline import Baseline
from bayesbook.models.contrasts import NoMean
from bayesbook.models.distribution import Distribution
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Seed, Source
from bayesbook.models.statistics import SUMMARIES

LEVEL = 0.9
# Every summary of a yes-or-no column follows from its total, which any model of it fits.
OF_YES_OR_NO = tuple(SUMMARIES)


class Fit(display.Summarised):
    """A model after it has seen data."""

    observed: Array
    outcome: str
    cautions: Sequence[str] = ()
    # The default check is the first of these sets of flaws that the data could show.
    usual_checks: Sequence[Sequence[str]] = ()
    fitted_statistics: Sequence[str] = ("mean", "total")

    @property
    @abstractmethod
    def baseline(self) -> Baseline: ...

    @abstractmethod
    def summary(self, level: float = LEVEL) -> display.Summary:
        """The model's priors and estimates, each estimate with its credible interval."""

    def replicates(self, size: int = 1000, random_state: Seed = None, prior: bool = False) -> Array:
        """Data sets that the fitted model, or its `prior` alone, might produce: one in each row."""
        rows, _ = randomness.shape((size, len(self.observed)))
        drawn = self._replicate(rows, randomness.source(random_state), prior)
        return drawn[randomness.order(drawn, random_state)]

    def _caution_notes(self) -> list[str]:
        return [f"Caution: {caution}" for caution in self.cautions]

    @abstractmethod
    def _replicate(self, size: int, source: Source, prior: bool) -> Array: ...


class Scorable(Fit):
    """A fit that can be compared with another fit to the same data."""

    log_evidence: float
    default_priors: Sequence[str] = ()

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
    name, value = middle(posterior)
    (shown,) = display.alongside([value], high - low)
    return [shown if name == "mean" else f"{shown} ({name})", display.span(low, high)]


def middle(posterior: Distribution) -> tuple[str, float]:
    """The mean, or the median of a ratio that has none, with its name."""
    try:
        return "mean", posterior.mean()
    except NoMean:
        return "median", posterior.median()
