"""One-parameter models from start to finish: update, evidence and prior sensitivity."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from numbers import Real
from typing import Any, TypeVar, cast

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import cautions, display, inputs
from bayesbook.models.baseline import Baseline
from bayesbook.models.data import BinomialData, Data, require_data
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.fit import LEVEL, OF_YES_OR_NO, Scorable, estimate_cells, estimate_headings
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Source
from bayesbook.models.table import Table
from bayesbook.models.updating import discrete_bayes

Prior = TypeVar("Prior", bound=Distribution)


def update(prior: Prior, data: Data, *later: Data) -> Prior:
    """The posterior after each batch of data in turn, from a conjugate prior or a Table."""
    belief: Distribution = prior
    for batch in map(require_data, (data, *later)):
        if isinstance(belief, Table):
            relative, _ = _relative_likelihood(belief, batch)
            belief = Table(belief.values, discrete_bayes(belief.probabilities, relative))
        else:
            belief = batch.conjugate_update(belief)
    return cast(Prior, belief)


def log_evidence(prior: Distribution, data: Data) -> float:
    """The logarithm of `evidence`, which stays readable when the evidence is tiny."""
    update(prior, data)  # refuses a prior that does not suit the data
    if isinstance(prior, Table):
        relative, log_scale = _relative_likelihood(prior, data)
        return log_scale + math.log(prior.probabilities @ relative)
    return data.conjugate_log_evidence(prior)


def evidence(prior: Distribution, data: Data) -> float:
    """How probable the data's summary was beforehand: the likelihood averaged over the prior."""
    return math.exp(log_evidence(prior, data))


def _relative_likelihood(prior: Table, data: Data) -> tuple[Array, float]:
    """The likelihood as a share of its peak, which large samples cannot round down to zero."""
    logs = np.where(prior.probabilities > 0, data.log_likelihood(prior.values), -np.inf)
    peak = float(logs.max()) if np.isfinite(logs).any() else 0.0
    return np.exp(logs - peak), peak


class Analysis(Scorable):
    """A prior, the data, and the posterior that follows."""

    def __init__(self, prior: Distribution, data: Data) -> None:
        self.prior, self.data = prior, data
        self.posterior = update(prior, data)
        self.log_evidence = log_evidence(prior, data)
        self.observed = data.observed
        self.outcome = data.outcome
        self.usual_checks = [data.usual_checks]
        if isinstance(data, BinomialData):
            self.fitted_statistics = OF_YES_OR_NO
        allowed = data.scaled_likelihood()
        # A Table is a list of rival claims, and showing one to be false is its purpose.
        if isinstance(prior, Continuous) and cautions.apart(
            prior, *allowed.interval(1 - 2 * cautions.DATA_TAIL)
        ):
            self.cautions = [cautions.at_odds(f"the {data.parameter}", prior, allowed.mode())]

    @cached_property
    def baseline(self) -> Baseline:
        return self.data.baseline(self.posterior.mean())

    def summary(self, level: float = LEVEL) -> display.Summary:
        return display.Summary(
            self.data.description,
            ["", "Prior", "Posterior", *estimate_headings(level)],
            [
                [
                    self.data.parameter,
                    str(self.prior),
                    str(self.posterior),
                    *estimate_cells(self.posterior, level),
                ]
            ],
            self._caution_notes(),
        )

    def held_out_scores(self) -> Array:
        @cache
        def score(one: Data, rest: Data) -> float:
            return log_evidence(update(self.prior, rest), one)

        return np.array([score(*pair) for pair in self.data.hold_out()])

    def shares_data_with(self, other: Scorable) -> bool:
        return isinstance(other, Analysis) and self.data == other.data

    def _replicate(self, size: int, source: Source, prior: bool) -> Array:
        belief = self.prior if prior else self.posterior
        return self.data.simulate(belief.rvs(size, source), source)


def analyse(prior: Distribution | float, data: Data) -> Analysis:
    """Fit a one-parameter model. A plain number as the prior claims exactly that value."""
    if isinstance(prior, Real):
        return Analysis(Table([inputs.number("prior", prior)], [1]), data)
    fit = Analysis(cast(Distribution, prior), data)
    cautions.announce(fit.cautions)
    return fit


class Comparison(display.Summarised, Mapping[str, Distribution]):
    """Posteriors for the same quantity side by side, by name."""

    def __init__(
        self, posteriors: Mapping[str, Distribution], level: float, by_prior: bool = False
    ) -> None:
        self._posteriors, self.by_prior = dict(posteriors), by_prior
        self.level = inputs.proportion("level", level)

    def __getitem__(self, name: str) -> Distribution:
        return self._posteriors[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._posteriors)

    def __len__(self) -> int:
        return len(self._posteriors)

    def summary(self) -> display.Summary:
        rows = [[name, *estimate_cells(each, self.level)] for name, each in self.items()]
        title, heading = ("Sensitivity", "Prior") if self.by_prior else ("Posteriors compared", "")
        return display.Summary(title, [heading, *estimate_headings(self.level)], rows)


Several = Mapping[str, Distribution] | Iterable[Distribution] | Distribution


def named(distributions: Several) -> dict[str, Distribution]:
    """Distributions by name. Those without one are called what they are."""
    pairs: list[tuple[Any, Any]]
    if isinstance(distributions, Mapping):
        pairs = list(distributions.items())
    else:
        listed = distributions if isinstance(distributions, Iterable) else [distributions]
        pairs = [(each, each) for each in listed]
    if not pairs or not all(isinstance(each, Distribution) for _, each in pairs):
        raise UserError(
            "Give a list of bayesbook distributions, or name them like "
            '{"flat": Beta(1, 1), "mild": Beta(2, 2)}.'
        )
    found: dict[str, Distribution] = {}
    for position, (name, each) in enumerate(pairs, start=1):
        found[f"{name} ({position})" if str(name) in found else str(name)] = each
    return found


def compare(posteriors: Several, level: float = LEVEL) -> Comparison:
    """Set posteriors side by side, such as two groups, or one slope under several priors."""
    return Comparison(named(posteriors), level)


def sensitivity(priors: Several, data: Data, level: float = LEVEL) -> Comparison:
    """The posterior that each prior leads to, on the same data."""
    posteriors = {name: update(prior, data) for name, prior in named(priors).items()}
    return Comparison(posteriors, level, by_prior=True)
