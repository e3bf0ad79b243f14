"""Partial pooling of proportions."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.models import cautions, display, inputs, joint
from bayesbook.models.distribution import Continuous, Distribution
from bayesbook.models.families import Beta, Gamma
from bayesbook.models.groups import Groups
from bayesbook.models.inputs import Array
from bayesbook.models.lazy import special
from bayesbook.models.mixtures import BetaMixture
from bayesbook.models.quadrature import Grid, Unknown
from bayesbook.models.randomness import Source

ANY_CENTRE = Beta(1, 1)
EVEN_WEIGHT = 50  # the default's mean when successes are as common as failures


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
            logs: Array = -len(trials) * special.betaln(alpha, beta)
            for (hits, misses), times in results.items():
                logs += times * special.betaln(alpha + hits, beta + misses)
            return logs

        self._grid = Grid(log_likelihood, mu, weight)
        self.cautions = self._conflicts(mu.prior)
        centre, worth = self._grid.points
        self._alphas, self._betas = centre * worth, (1 - centre) * worth

    @cached_property
    def mu(self) -> Distribution:
        """The posterior of the average rate of all groups, seen or not."""
        return joint.tied(self._grid.marginal(0), self, self._joint_centre)

    @cached_property
    def weight(self) -> Distribution:
        """The posterior of how many observations the shared prior is worth to each group."""
        return self._grid.marginal(1)

    def new_group(self) -> Continuous:
        unseen = BetaMixture(self._grid.weights, self._alphas, self._betas)
        return joint.tied(unseen, self, partial(self._joint, None))

    @cached_property
    def _joint_points(self) -> Array:
        return joint.shared().choice(len(self._alphas), joint.DRAWS, p=self._grid.weights)

    def _joint_centre(self, _: np.random.Generator) -> Array:
        return np.asarray(self._grid.points[0][self._joint_points])

    def _joint(self, group: int | None, own: np.random.Generator) -> Array:
        alphas, betas = self._alphas[self._joint_points], self._betas[self._joint_points]
        if group is None:
            return np.asarray(own.beta(alphas, betas))
        hits, misses = self.observed[group], self.sizes[group] - self.observed[group]
        return np.asarray(joint.shared(group + 1).beta(alphas + hits, betas + misses))

    def _posterior(self, group: int) -> Continuous:
        hits, misses = self.observed[group], self.sizes[group] - self.observed[group]
        return BetaMixture(self._grid.weights, self._alphas + hits, self._betas + misses)

    def _conflicts(self, centre: Continuous | float) -> list[str]:
        if not isinstance(centre, Continuous):
            return []
        hits, misses = self.observed + 1, self.sizes - self.observed + 1
        low = special.betaincinv(hits, misses, cautions.DATA_TAIL).min()
        high = special.betaincinv(hits, misses, 1 - cautions.DATA_TAIL).max()
        clash = cautions.apart(centre, low, high)
        return [cautions.at_odds("mu", centre, self.complete_pooling)] if clash else []

    def _shared(self) -> Sequence[tuple[str, str, Distribution]]:
        return [
            ("mu (center of the groups)", self._mu.description, self.mu),
            ("weight (how alike the groups are)", self._weight.description, self.weight),
        ]

    def _replicate(self, size: int, source: Source, prior: bool) -> Array:
        if prior:
            centre, worth = (each.draw(size, source)[:, None] for each in (self._mu, self._weight))
            shapes = np.maximum([centre * worth, (1 - centre) * worth], 1e-100)
            rates = source.beta(shapes[0], shapes[1], (size, len(self.sizes)))
        else:
            chosen = source.choice(len(self._alphas), (size, 1), p=self._grid.weights)
            misses = self.sizes - self.observed
            rates = source.beta(self._alphas[chosen] + self.observed, self._betas[chosen] + misses)
        return np.asarray(source.binomial(self.sizes.astype(int), rates))


def pool_proportions(
    successes: ArrayLike,
    trials: ArrayLike,
    *,
    mu: Beta | float = ANY_CENTRE,
    weight: Continuous | float | None = None,
    names: Any = None,
) -> PooledProportions:
    """Partially pool each group's proportion of successes.

    The groups' rates share a Beta prior with mean `mu`, worth `weight` observations. Each of
    those is a number if known, or else a prior. Left out, `weight` has a wide prior that grows
    with the rarity of the outcome.
    """
    hits, totals = inputs.counts("successes", successes), inputs.counts("trials", trials, least=1)
    inputs.same_length(successes=hits, trials=totals)
    for pair in zip(hits, totals, strict=True):
        inputs.successes_in(*pair)
    if not isinstance(mu, Beta):
        inputs.proportion("mu, unless it is a Beta prior,", mu)
    if weight is None:
        # A weight of 50 would force rates near 0.001 to differ many times over.
        share = (hits.sum() + 0.5) / (totals.sum() + 1)
        weight = Gamma(1, display.rounded(4 * share * (1 - share) / EVEN_WEIGHT, 1))
    # Far larger weights than this search reaches would lose their digits in betaln.
    worth = Unknown("weight", weight, typical=1e-4)
    fit = PooledProportions(names, hits, totals, Unknown("mu", mu), worth)
    cautions.announce(fit.cautions)
    return fit
