"""The cases that recur through the course. Only inputs are stored; the rest is computed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesbook.models import (
    Beta,
    BinomialData,
    Gamma,
    Normal,
    PoissonData,
    PooledMeans,
    Regression,
    pool_means,
    regression,
    update,
)
from bayesbook.models.inputs import Array


@dataclass(frozen=True)
class Survey:
    """A yes-or-no survey, and the size of a new class to predict."""

    prior: Beta
    successes: int
    trials: int
    class_size: int

    @property
    def data(self) -> BinomialData:
        return BinomialData(self.successes, self.trials)

    @property
    def posterior(self) -> Beta:
        return update(self.prior, self.data)


@dataclass(frozen=True)
class Arrivals:
    """Events counted hour by hour."""

    prior: Gamma
    counts: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def exposure(self) -> int:
        return len(self.counts)

    @property
    def data(self) -> PoissonData:
        return PoissonData.of(self.counts)

    @property
    def posterior(self) -> Gamma:
        return update(self.prior, self.data)


@dataclass(frozen=True)
class Sections:
    """Mean scores by section, with the sd within a section (sigma) and between them (tau)."""

    names: tuple[str, ...]
    sizes: tuple[int, ...]
    means: tuple[float, ...]
    sigma: float
    tau: float

    @cached_property
    def fit(self) -> PooledMeans:
        """With both sds known, and a flat prior for the sections' centre."""
        return pool_means(self.means, self.sizes, self.sigma, tau=self.tau, names=self.names)


@dataclass(frozen=True)
class Study:
    """Simulated study hours and exam scores, with the priors for a line through them."""

    students: int
    true_intercept: float
    true_slope: float
    true_sigma: float
    seed: int
    intercept_prior: Normal
    slope_prior: Normal
    sigma_prior: Gamma

    @property
    def data(self) -> dict[str, Array]:
        """A fresh copy of the columns "hours" and "score"."""
        source = np.random.RandomState(self.seed)  # NumPy promises never to change this stream
        hours = np.round(source.uniform(1, 8, self.students) * 2) / 2
        noise = source.normal(0, self.true_sigma, self.students)
        score = np.round(self.true_intercept + self.true_slope * hours + noise)
        return {"hours": hours, "score": score}

    @property
    def hours(self) -> Array:
        return self.data["hours"]

    @property
    def scores(self) -> Array:
        return self.data["score"]

    @cached_property
    def fit(self) -> Regression:
        return regression(
            self.data,
            "score",
            "hours",
            intercept=self.intercept_prior,
            slopes=self.slope_prior,
            sigma=self.sigma_prior,
        )


BIKE = Survey(Beta(2, 2), successes=8, trials=24, class_size=10)
CLINIC = Arrivals(Gamma(3, 1), counts=(2, 5, 3, 4))
SECTIONS = Sections(
    names=("A", "B", "C", "D", "E"),
    sizes=(8, 30, 12, 6, 20),
    means=(70, 78, 73, 84, 76),
    sigma=10,
    tau=6,
)
# The seed was picked so that the fit matches the slope and interval quoted in lectures.
STUDY = Study(
    students=30,
    true_intercept=50,
    true_slope=4.5,
    true_sigma=11,
    seed=31661,
    intercept_prior=Normal(70, 15),
    slope_prior=Normal(0, 5),
    sigma_prior=Gamma(1, 0.1),
)
