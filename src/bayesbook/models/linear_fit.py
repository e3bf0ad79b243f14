"""A fitted linear model with Normal noise."""

import math
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import cautions, joint
from bayesbook.models.baseline import Baseline
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.inputs import Array
from bayesbook.models.linear import LinearModel, triangle
from bayesbook.models.predictors import Predictors, Setting, Value
from bayesbook.models.randomness import Source
from bayesbook.models.regressions import Priors, Regression

JOINT_BATCHES = 16


class LinearRegression(Regression):
    family = "normal"

    def __init__(
        self, outcome: str, observed: Array, predictors: Predictors, priors: Priors
    ) -> None:
        super().__init__(outcome, observed, predictors, priors)
        assert priors.spread is not None
        self._sigma = priors.spread
        reduced = triangle(predictors.design, observed)
        predictors.refuse_redundant(reduced)
        self._refuse_perfect_fit(reduced)
        self._model = LinearModel(predictors.design, observed, priors.moments, self._sigma, reduced)
        self.log_evidence = self._model.grid.log_evidence
        self.cautions = self._conflicts(reduced)
        self.usual_checks = [("fan", "bend", "outlier", "shape")]
        if self._sigma.known:
            self.usual_checks = [(*self.usual_checks[0], "overdispersion")]
        else:
            self.fitted_statistics = (
                *self.fitted_statistics,
                "sd",
                "variance/mean",
                "overdispersion",
            )

    @cached_property
    def sigma(self) -> Distribution:
        return joint.tied(self._model.grid.marginal(0), self, partial(self._joint, None, False))

    def mean_response(self, at: Setting = None, /, **values: Value) -> Continuous:
        return self._combination(self.predictors.row(at, values))

    def predictive(self, at: Setting = None, /, **values: Value) -> Continuous:
        return self._combination(self.predictors.row(at, values), with_noise=True)

    def fitted(self) -> Array:
        return self._model.fitted()

    def held_out_scores(self) -> Array:
        return self._model.held_out_scores()

    @cached_property
    def baseline(self) -> Baseline:
        grid, fitted = self._model.grid, self.fitted()
        sd = grid.weights @ grid.points[0]
        return Baseline(fitted, sd, "measurement", self.predictors.design, fitted)

    @property
    def _title(self) -> str:
        return f"Linear model for {self.outcome} with Normal noise"

    @property
    def _height(self) -> str:
        return f"mean {self.outcome}"

    def _combination(self, row: Array, with_noise: bool = False) -> Continuous:
        posterior = self._model.combination(row, with_noise)
        return joint.tied(posterior, self, partial(self._joint, row, with_noise))

    def _joint(self, row: Array | None, with_noise: bool, own: np.random.Generator) -> Array:
        shared, size, found = joint.shared(), joint.DRAWS // JOINT_BATCHES, []
        for _ in range(JOINT_BATCHES):
            coefficients, sigmas = self._model.draw(size, shared)
            noise = own.normal(0, sigmas) if with_noise else 0
            found.append(sigmas if row is None else coefficients @ row + noise)
        return np.concatenate(found)

    def _draw_posterior(self, size: int, source: Source) -> tuple[Array, Array]:
        return self._model.draw(size, source)

    def _means(self, coefficients: Array, settings: Sequence[Setting]) -> Array:
        return np.asarray(coefficients @ self.predictors.rows(settings).T)

    def _percentiles(self) -> tuple[Array, Array]:
        percentiles = self._model.percentiles()
        return percentiles, percentiles

    def _replicate(self, size: int, source: Source, prior: bool) -> Array:
        coefficients, sigmas = self._draw(size, source, prior)
        noise = source.standard_normal((size, len(self.observed))) * sigmas[:, None]
        return np.asarray(coefficients @ self.predictors.design.T + noise)

    def _conflicts(self, reduced: Array) -> list[str]:
        """Judged by the scatter about least squares: the fit's own sigma grows to hide a clash."""
        spare_rows, stated = len(self.observed) - len(self.priors), self._sigma.prior
        if spare_rows < 3:
            return []
        scatter = abs(float(reduced[-1, -1])) / math.sqrt(spare_rows)
        # From few rows, the scatter may be far too small by chance.
        sd = stated if not isinstance(stated, Continuous) else scatter * (1 + 4 / spare_rows)
        design = reduced[:-1, :-1] / sd
        misses = reduced[:-1, -1] / sd - design @ self._priors.moments[0]
        found = self._clashes(design.T @ misses, design.T @ design)
        return found + cautions.about_spread(self._sigma, scatter, spare_rows)

    def _refuse_perfect_fit(self, reduced: Array) -> None:
        exact = abs(reduced[-1, -1]) <= 1e-12 * np.linalg.norm(reduced[:, -1])
        if exact and len(self.observed) >= len(reduced) and not self._sigma.known:
            raise UserError(
                "The predictors give the outcome exactly, so there is no noise to estimate. "
                "Leave out any predictor that was calculated from the outcome."
            )
