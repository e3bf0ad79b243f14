"""Partial pooling of proportions."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaln

from bayesbook.models import inputs
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.families import Beta, Gamma
from bayesbook.models.groups import Groups
from bayesbook.models.inputs import Array
from bayesbook.models.mixtures import BetaMixture
from bayesbook.models.quadrature import Grid, Unknown
from bayesbook.models.randomness import Source

ANY_CENTRE = Beta(1, 1)
WIDE_WEIGHT = Gamma(1, 0.02)


class PooledProportions(Groups):
    """successes ~ Binomial(trials, its group's rate); each rate ~ Beta.from_mean(mu, weight)."""

    outcome, quantity = "successes", "proportion"

    def __init__(
        self, names: Any, successes: Array, trials: Array, mu: Unknown, weight: Unknown
    ) -> None:
        super().__init__(names, successes / trials, trials)
        self.observed, self._mu, self._weight = successes.copy(), mu, weight
        results = Counter(zip(successes, trials - successes, strict=True))

        def log_likelihood(centre: Array, worth: Array) -> Array:
            alpha, beta = centre * worth, (1 - centre) * worth
            logs: Array = -len(trials) * betaln(alpha, beta)
            for (hits, misses), times in results.items():
                logs += times * betaln(alpha + hits, beta + misses)
            return logs

        self._grid = Grid(log_likelihood, mu, weight)
        centre, worth = self._grid.points
        self._alphas, self._betas = centre * worth, (1 - centre) * worth

    @cached_property
    def mu(self) -> Distribution:
        """The posterior of the average rate of all groups, seen or not."""
        return self._grid.marginal(0)

    @cached_property
    def weight(self) -> Distribution:
        """The posterior of how many observations the shared prior is worth to each group."""
        return self._grid.marginal(1)

    def new_group(self) -> Continuous:
        return BetaMixture(self._grid.weights, self._alphas, self._betas)

    def _posterior(self, group: int) -> Continuous:
        hits, misses = self.observed[group], self.sizes[group] - self.observed[group]
        return BetaMixture(self._grid.weights, self._alphas + hits, self._betas + misses)

    def _shared(self) -> Sequence[tuple[str, str, Distribution]]:
        return [
            ("mu (centre of the groups)", self._mu.description, self.mu),
            ("weight (how alike the groups are)", self._weight.description, self.weight),
        ]

    def _replicate(self, size: int, source: Source) -> Array:
        chosen = source.choice(len(self._alphas), (size, 1), p=self._grid.weights)
        misses = self.sizes - self.observed
        rates = source.beta(self._alphas[chosen] + self.observed, self._betas[chosen] + misses)
        return np.asarray(source.binomial(self.sizes.astype(int), rates))


def pool_proportions(
    successes: ArrayLike,
    trials: ArrayLike,
    *,
    mu: Beta | float = ANY_CENTRE,
    weight: Continuous | float = WIDE_WEIGHT,
    names: Any = None,
) -> PooledProportions:
    """Partially pool each group's proportion of successes.

    The groups' rates share a Beta prior with mean `mu`, worth `weight` observations. Each of
    those is a number if known, or else a prior.
    """
    hits, totals = inputs.counts("successes", successes), inputs.counts("trials", trials, least=1)
    inputs.same_length(successes=hits, trials=totals)
    for pair in zip(hits, totals, strict=True):
        inputs.successes_in(*pair)
    if not isinstance(mu, Beta):
        inputs.proportion("mu, unless it is a Beta prior,", mu)
    # Far larger weights than this search reaches would lose their digits in betaln.
    worth = Unknown("weight", weight, typical=1e-4)
    return PooledProportions(names, hits, totals, Unknown("mu", mu), worth)
