"""A fitted logistic, Poisson or negative binomial regression."""

import math
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Literal

import numpy as np

from bayesbook.models import display, inputs, joint
from bayesbook.models.baseline import Baseline
from bayesbook.models.counts import Binomial
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.fit import OF_YES_OR_NO
from bayesbook.models.generalised import GeneralisedModel
from bayesbook.models.inputs import Array
from bayesbook.models.likelihoods import Logistic, OverdispersedCounts, PoissonCounts
from bayesbook.models.linear import triangle
from bayesbook.models.outcomes import OutcomeColumn
from bayesbook.models.predictors import Predictors, Setting, Value
from bayesbook.models.randomness import Source
from bayesbook.models.regressions import Priors, Regression
from bayesbook.models.statistics import FLAWS
from bayesbook.models.table import Table
from bayesbook.models.weighted import CountMixture, Scale, Weighted

LIKELIHOODS = {
    "binomial": Logistic(),
    "poisson": PoissonCounts(),
    "negative_binomial": OverdispersedCounts(),
}
COMPONENTS = 2048  # of a predictive distribution


class GeneralisedRegression(Regression):
    def __init__(
        self, family: str, outcome: OutcomeColumn, predictors: Predictors, priors: Priors
    ) -> None:
        super().__init__(outcome.name, outcome.values, predictors, priors)
        predictors.refuse_redundant(triangle(predictors.design, outcome.values))
        self.family, self.amounts, self.amount_name = family, outcome.amounts, outcome.amount_name
        self._logistic, self._likelihood = family == "binomial", LIKELIHOODS[family]
        self._model = GeneralisedModel(
            self._likelihood,
            predictors.design,
            outcome.values,
            np.zeros_like(self.amounts) if self._logistic else np.log(self.amounts),
            self.amounts,
            priors.moments,
            priors.spread,
        )
        self._points = self._model.points
        self._coefficients = self._model.coefficients(self._points.values)
        self.log_evidence = self._points.log_evidence
        self.cautions = self._clashes(*self._model.evidence_about_coefficients())
        if family == "negative_binomial":
            self.usual_checks = [("fan", "bend", "outlier")]
            self.fitted_statistics = (
                *self.fitted_statistics,
                "sd",
                "variance/mean",
                "overdispersion",
            )
        elif self._kind == "yes or no":
            self.usual_checks = [("calibration", "bend"), ("runs",)]
            self.fitted_statistics = OF_YES_OR_NO
        else:
            self.usual_checks = [("overdispersion", "bend")]

    @cached_property
    def dispersion(self) -> Distribution:
        if (unknown := self._priors.spread) is None:
            return super().dispersion
        sizes = self._model.dispersions(self._points.values)
        return Table(sizes[:1], [1]) if unknown.known else self._weighted(np.log(sizes), "log")

    def mean_response(self, at: Setting = None, /, **values: Value) -> Continuous:
        """The chance of a success, or the average count. The exposure is 1 unless it is given."""
        rows, offsets, _ = self._settings([self.predictors.merged(at, values)])
        etas = self._coefficients @ rows[0] + offsets[0]
        return self._weighted(etas, "log odds" if self._logistic else "log")

    def predictive(self, at: Setting = None, /, **values: Value) -> Distribution:
        rows, offsets, amounts = self._settings([self.predictors.merged(at, values)])
        etas = self._coefficients @ rows[0] + offsets[0]
        sizes = np.full(len(etas), amounts[0])
        if self._priors.spread:
            sizes = self._model.dispersions(self._points.values)
        new: Distribution
        if self._logistic and amounts[0] == 1:
            new = Binomial(1, min(1, Weighted(etas, self._points.weights, "log odds").mean()))
        else:
            some = self._points.evenly(COMPONENTS, by=etas)
            new = CountMixture(self._likelihood, etas[some], sizes[some])
        return joint.tied(new, self, partial(self._joint_outcomes, etas, sizes))

    def fitted(self) -> Array:
        return self._fitted.copy()

    def held_out_scores(self) -> Array:
        return self._model.held_out_scores()

    @cached_property
    def baseline(self) -> Baseline:
        centre = self._points.weights @ self._points.values
        eta, size = self._model.at(centre[None])
        mean = self._likelihood.mean(eta, size)[:, 0]
        variance = self._likelihood.variance(eta, size)[:, 0]
        # Where the fit is all but certain, one surprise in a replicate would swamp the rest.
        sd = np.sqrt(np.maximum(variance, 1e-3 * variance.mean() + 1e-12))
        trend = self.predictors.design @ self._model.coefficients(centre)
        pull = (variance if self._logistic else mean) / sd
        return Baseline(mean, sd, self._kind, self.predictors.design, trend, pull)

    @property
    def _kind(self) -> Literal["count", "yes or no", "successes"]:
        if not self._logistic:
            return "count"
        return "yes or no" if self.amounts.max() == 1 else "successes"

    @cached_property
    def _fitted(self) -> Array:
        means = (
            self._likelihood.mean(eta, size) @ self._points.weights
            for _, eta, size in self._model.by_blocks(self._points.values)
        )
        return np.concatenate(list(means))

    @property
    def _title(self) -> str:
        per = f" {'out of' if self._logistic else 'per unit of'} {self.amount_name}"
        return f"{self._likelihood.title} model for {self.outcome}{per * bool(self.amount_name)}"

    @property
    def _height(self) -> str:
        return f"log {self._likelihood.scale}"

    def _notes(self, level: float) -> list[str]:
        notes = []
        for name in self.predictors.names[: display.MOST_ROWS]:
            each = self._multiplier(self._slope_row(name))
            low, high = each.interval(level)
            median, low_end, high_end = (
                display.alongside([each.median(), low, high], high - low)
                if high < 10 * low
                else [display.figure(value, 3) for value in (each.median(), low, high)]
            )
            notes.append(
                f"{self._likelihood.scale.capitalize()} ratio for {name}: median {median}, "
                f"{display.percent(level)} credible interval {low_end} to {high_end}."
            )
        if self.family != "negative_binomial" and self._kind != "yes or no":
            notes += self._overdispersion_note()
        return [*notes, f"The intercept and slopes are on the scale of the {self._height}."]

    def _overdispersion_note(self) -> list[str]:
        spare_rows = len(self.observed) - len(self.priors)
        squares = float(np.sum(((self.observed - self.baseline.mean) / self.baseline.sd) ** 2))
        if spare_rows < 1 or squares < 2 * spare_rows + 5 * math.sqrt(2 * spare_rows):
            return []
        return [f"{FLAWS['overdispersion'].if_high} predictive_check(fit) shows by how much."]

    def _weighted(self, points: Array, scale: Scale = "plain") -> Weighted:
        posterior = Weighted(points, self._points.weights, scale)
        return joint.tied(posterior, self, partial(self._joint_values, posterior))

    def _combination(self, row: Array) -> Continuous:
        return self._weighted(self._coefficients @ row)

    def _multiplier(self, row: Array) -> Continuous:
        return self._weighted(self._coefficients @ row, "log")

    @cached_property
    def _joint_points(self) -> Array:
        return self._points.evenly(joint.DRAWS, by=self._points.weights)

    def _joint_values(self, posterior: Weighted, _: np.random.Generator) -> Array:
        return np.asarray(posterior.values[self._joint_points])

    def _joint_outcomes(self, etas: Array, sizes: Array, own: np.random.Generator) -> Array:
        return self._likelihood.draw(etas[self._joint_points], sizes[self._joint_points], own)

    def _settings(self, settings: Sequence[Setting]) -> tuple[Array, Array, Array]:
        """Each setting's design row, offset, and exposure or trials."""
        own = [self.predictors.merged(at, {}) for at in settings]
        amounts = np.ones(len(own))
        keyword = "trials" if self._logistic else "exposure"
        for position, setting in enumerate(own):
            for name in setting.keys() & {self.amount_name, keyword}:
                is_predictor = name in self.predictors.columns
                if name == self.amount_name or not is_predictor:
                    amount = setting[name] if is_predictor else setting.pop(name)
                    check = partial(inputs.count, least=1) if self._logistic else inputs.positive
                    amounts[position] = check(name, amount)
        offsets = np.zeros(len(own)) if self._logistic else np.log(amounts)
        return self.predictors.rows(own), offsets, amounts

    def _draw_posterior(self, size: int, source: Source) -> tuple[Array, Array]:
        chosen = source.choice(len(self._coefficients), size, p=self._points.weights)
        points = self._points.values[chosen]
        sizes = self._model.dispersions(points) if self._priors.spread else np.ones(size)
        return self._model.coefficients(points), sizes

    def _means(self, coefficients: Array, settings: Sequence[Setting]) -> Array:
        rows, offsets, _ = self._settings(settings)
        return self._likelihood.response(coefficients @ rows.T + offsets)

    def _percentiles(self) -> tuple[Array, Array]:
        some = self._points.evenly(COMPONENTS // 4, by=self._points.weights)
        under, up_to = [], []
        for y, eta, size in self._model.by_blocks(self._points.values[some]):
            up_to.append(self._likelihood.cdf(y, eta, size).mean(axis=1))
            under.append(up_to[-1] - np.exp(self._likelihood.logpmf(y, eta, size)).mean(axis=1))
        return np.concatenate(under), np.concatenate(up_to)

    def _replicate(self, size: int, source: Source, prior: bool) -> Array:
        coefficients, dispersions = self._draw(size, source, prior)
        etas = coefficients @ self.predictors.design.T + self._model.offset
        sizes = dispersions[:, None] if self._priors.spread else self.amounts
        return self._likelihood.draw(etas, sizes, source)
