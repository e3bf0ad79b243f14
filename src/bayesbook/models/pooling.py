"""Partial pooling of group means: each group borrows strength from the others."""

import math
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import cautions, columns, inputs, joint
from bayesbook.models.baseline import Baseline
from bayesbook.models.columns import Columns
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.families import Normal
from bayesbook.models.groups import Groups
from bayesbook.models.inputs import Array
from bayesbook.models.mixtures import normal_mixture
from bayesbook.models.quadrature import Grid, Unknown, default_spread
from bayesbook.models.randomness import Source
from bayesbook.models.table import Table

Spread = Continuous | float | None
Centre = Normal | float | None


def pooling_weights(sizes: ArrayLike, sigma: float, tau: float) -> Array:
    """The weight that each group puts on its own mean, for known sds within and between groups."""
    noise = inputs.positive("sigma", sigma) ** 2 / inputs.counts("sizes", sizes, least=1)
    between = inputs.non_negative("tau", tau) ** 2
    return between / (between + noise)


class PooledMeans(Groups):
    """value ~ Normal(its group's mean, sigma); each group's mean ~ Normal(mu, tau)."""

    def __init__(
        self,
        names: Any,
        means: Array,
        sizes: Array,
        priors: tuple[Centre, Spread, Spread],
        rows: tuple[str, Array, Array] | None = None,
    ) -> None:
        """`rows` holds the outcome's name, every value, and the position of each value's group."""
        super().__init__(names, means, sizes)
        self.outcome, self.observed = rows[:2] if rows else ("group mean", self.no_pooling)
        self._members = rows[2] if rows else None
        self.quantity = f"mean {self.outcome}" if rows else "group mean"
        self._mu, tau, sigma = priors
        if not (self._mu is None or isinstance(self._mu, Normal)):
            inputs.number("mu, unless it is a Normal prior,", self._mu)
        self._within = 0.0
        if self._members is not None:
            self._within = float(np.sum((self.observed - means[self._members]) ** 2))
        typical = float(self.observed.std())
        if isinstance(sigma, int | float):
            typical = max(typical, sigma)
        self._sigma = Unknown("sigma", default_spread(typical) if sigma is None else sigma, typical)
        self._tau = Unknown("tau", default_spread(typical) if tau is None else tau, typical)

        # Groups of one size enter the likelihood only through their count, mean and scatter.
        self._kinds, kind, self._copies = np.unique(sizes, return_inverse=True, return_counts=True)
        self._kind_means = np.bincount(kind, means) / self._copies
        self._scatter = np.bincount(kind, (means - self._kind_means[kind]) ** 2)
        self._grid = Grid(self._log_likelihood, self._sigma, self._tau)
        self._sigmas, self._taus = self._grid.points
        self._centres, self._centre_variances = self._centre(self._variances(*self._grid.points))
        self.cautions = self._conflicts()
        self.usual_checks = [("fan", "outlier", "shape")]

    @cached_property
    def baseline(self) -> Baseline:
        if self._members is None:
            return super().baseline
        means, sd = self.no_pooling[self._members], self._grid.weights @ self._sigmas
        return Baseline(means, sd, "measurement", trend=means, groups=self._members)

    @property
    def mu(self) -> Distribution:
        """The posterior of the average of all groups' means, seen or not."""
        if not self._centre_variances.any():
            return Table(self._centres[:1], [1])
        posterior = normal_mixture(self._grid.weights, self._centres, self._centre_variances)
        return joint.tied(posterior, self, self._joint_centre)

    @cached_property
    def sigma(self) -> Distribution:
        """The posterior of the sd within a group."""
        return self._grid.marginal(0)

    @cached_property
    def tau(self) -> Distribution:
        """The posterior of the sd between groups' means."""
        return self._grid.marginal(1)

    @property
    def weights(self) -> Array:
        """The weight that each group puts on its own mean, averaged over the posterior."""
        return np.array([self._grid.weights @ self._weight(size) for size in self.sizes])

    def new_group(self) -> Continuous:
        unseen = normal_mixture(self._grid.weights, *self._moments(None))
        return joint.tied(unseen, self, partial(self._joint, None))

    def predictive(self, name: object = None) -> Continuous:
        """One new value from the named group, or from a new group if none is named."""
        group = None if name is None else self._position(name)
        means, variances = self._moments(group)
        new = normal_mixture(self._grid.weights, means, variances + self._sigmas**2)
        return joint.tied(new, self, partial(self._joint_value, group))

    def _joint_centre(self, _: np.random.Generator) -> Array:
        return self._draw_shared(joint.DRAWS, joint.shared())[0]

    def _joint(self, group: int | None, own: np.random.Generator) -> Array:
        mu, tau, sigma = self._draw_shared(joint.DRAWS, joint.shared())
        if group is None:
            return own.normal(mu, tau)
        return self._draw_means(mu, tau, sigma, group, joint.shared(group + 1))

    def _joint_value(self, group: int | None, own: np.random.Generator) -> Array:
        sigma = self._draw_shared(joint.DRAWS, joint.shared())[2]
        return own.normal(self._joint(group, own), sigma)

    def _conflicts(self) -> list[str]:
        found, spare_rows = [], len(self.observed) - len(self.names)
        scatter = math.sqrt(self._within / spare_rows) if spare_rows else 0
        if spare_rows >= 3 and scatter:
            found += cautions.about_spread(self._sigma, scatter, spare_rows)
        if isinstance(self._mu, Normal):
            error = (scatter or self._sigmas.min()) / np.sqrt(self.sizes)
            low, high = (self.no_pooling - 3 * error).min(), (self.no_pooling + 3 * error).max()
            if cautions.apart(self._mu, low, high):
                found.append(cautions.at_odds("mu", self._mu, self.complete_pooling))
        return found

    def _posterior(self, group: int) -> Continuous:
        return normal_mixture(self._grid.weights, *self._moments(group))

    def _weight(self, size: float) -> Array:
        return np.asarray(self._taus**2 / (self._taus**2 + self._sigmas**2 / size))

    def _moments(self, group: int | None) -> tuple[Array, Array]:
        if group is None:
            return self._centres, self._centre_variances + self._taus**2
        size = self.sizes[group]
        own = self._weight(size)
        means = own * self.no_pooling[group] + (1 - own) * self._centres
        return means, own * self._sigmas**2 / size + (1 - own) ** 2 * self._centre_variances

    def _variances(self, sigma: Array, tau: Array) -> Array:
        """Of an observed group mean about mu: a row for each grid point, a column for each size."""
        return np.asarray(tau[:, None] ** 2 + sigma[:, None] ** 2 / self._kinds)

    def _centre(self, variances: Array) -> tuple[Array, Array]:
        """The mean and variance of mu, given the two sds."""
        if isinstance(self._mu, int | float | np.number):
            return np.full(len(variances), float(self._mu)), np.zeros(len(variances))
        precisions = self._copies / variances
        precision, pull = precisions.sum(axis=1), precisions @ self._kind_means
        if self._mu is not None:
            precision, pull = precision + 1 / self._mu.var(), pull + self._mu.mu / self._mu.var()
        return pull / precision, 1 / precision

    def _log_likelihood(self, sigma: Array, tau: Array) -> Array:
        """Up to a constant, with mu and every group's mean integrated out."""
        variances = self._variances(sigma, tau)
        centre, doubt = self._centre(variances)
        squares = self._scatter + self._copies * (self._kind_means - centre[:, None]) ** 2
        logs: Array = -0.5 * (self._copies * np.log(variances) + squares / variances).sum(axis=1)
        if doubt.any():
            logs += 0.5 * np.log(doubt)
        if isinstance(self._mu, Normal):
            logs += self._mu.logpdf(centre)
        spare_rows = len(self.observed) - len(self.names)
        return np.asarray(logs - spare_rows * np.log(sigma) - 0.5 * self._within / sigma**2)

    def _shared(self) -> Sequence[tuple[str, str, Distribution]]:
        fixed = isinstance(self.mu, Table)
        mu = f"fixed at {self.mu.mean():g}" if fixed else str(self._mu or "flat")
        return [
            ("mu (center of the groups)", mu, self.mu),
            ("tau (sd between groups)", self._tau.description, self.tau),
            ("sigma (sd within a group)", self._sigma.description, self.sigma),
        ]

    def _draw_shared(self, size: int, source: Source) -> tuple[Array, Array, Array]:
        """Joint draws of mu, tau and sigma."""
        chosen = source.choice(len(self._taus), size, p=self._grid.weights)
        mu = source.normal(self._centres[chosen], np.sqrt(self._centre_variances[chosen]))
        return mu, self._taus[chosen], self._sigmas[chosen]

    def _draw_means(
        self, mu: Array, tau: Array, sigma: Array, groups: int | slice, source: Source
    ) -> Array:
        noise = sigma**2 / self.sizes[groups]
        own = tau**2 / (tau**2 + noise)
        centres = own * self.no_pooling[groups] + (1 - own) * mu
        return np.asarray(source.normal(centres, np.sqrt(own * noise)))

    def _replicate(self, size: int, source: Source, prior: bool) -> Array:
        if not prior:
            mu, tau, sigma = (each[:, None] for each in self._draw_shared(size, source))
            means = self._draw_means(mu, tau, sigma, slice(None), source)
        elif self._mu is None:
            raise UserError("A flat prior cannot be simulated. State one, like mu=Normal(70, 10).")
        else:
            mu = (
                self._mu.rvs(size, source)
                if isinstance(self._mu, Normal)
                else np.full(size, self._mu)
            )
            tau, sigma = (each.draw(size, source)[:, None] for each in (self._tau, self._sigma))
            means = source.normal(mu[:, None], tau, (size, len(self.sizes)))
        if self._members is None:
            return np.asarray(source.normal(means, sigma / np.sqrt(self.sizes)))
        return np.asarray(source.normal(means[:, self._members], sigma))


def pool_means(
    means: ArrayLike,
    sizes: ArrayLike,
    sigma: float,
    *,
    tau: Spread = None,
    mu: Centre = None,
    names: Any = None,
) -> PooledMeans:
    """Partially pool groups from their means and sizes, and the known sd within a group.

    `tau` (the sd between groups) and `mu` (their center) are each a number if known, or else a
    prior. Left out, `tau` has a wide prior scaled to the data and `mu` a flat one.
    """
    priors = (mu, tau, inputs.positive("sigma", sigma))
    fit = PooledMeans(
        names, inputs.numbers("means", means), inputs.counts("sizes", sizes, least=1), priors
    )
    cautions.announce(fit.cautions)
    return fit


def partial_pooling(
    data: Columns,
    outcome: str,
    group: str,
    *,
    tau: Spread = None,
    mu: Centre = None,
    sigma: Spread = None,
) -> PooledMeans:
    """Partially pool the mean `outcome` of each `group`, from a table with a row for each value.

    The priors are as for `pool_means`; the sd within a group, `sigma`, may be unknown too.
    """
    values = columns.numbers(data, outcome).copy()
    kinds, rows = columns.categories(f"The column {group!r}", columns.pick(data, group))
    inputs.same_length(**{outcome: values, group: rows})
    names, members, sizes = np.unique(
        np.array(kinds)[rows], return_inverse=True, return_counts=True
    )
    means = np.bincount(members, values) / sizes
    unknown = sigma is None or isinstance(sigma, Distribution)
    if unknown and len(names) > 1 and np.allclose(values, means[members], rtol=1e-13, atol=0):
        raise UserError(
            f"{outcome!r} never varies within a {group!r}, so the sd within a group cannot be "
            "estimated. Give a row for each individual, or state sigma as a number."
        )
    fit = PooledMeans(names, means, sizes, (mu, tau, sigma), (outcome, values, members))
    cautions.announce(fit.cautions)
    return fit
