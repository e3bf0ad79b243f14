"""Ways to choose a number badly when too little and too much cost different amounts."""

from collections.abc import Iterator

from bayesbook.course import ideas
from bayesbook.marking.declare import misconception
from bayesbook.models import Discrete, Distribution, best_estimate


@misconception(title="Swapped the costs of the two errors", idea=ideas.UNEQUAL_COSTS)
def costs_swapped(belief: Distribution, too_low: int, too_high: int) -> float:
    """The two costs are swapped, so this makes the more expensive error more likely. The cost of
    being too low goes on top of the fraction."""
    return best_estimate(belief, too_high, too_low)


@misconception(title="Treated the two errors as equally costly", idea=ideas.UNEQUAL_COSTS)
def costs_ignored(belief: Distribution) -> Iterator[float]:
    """This is the middle of the distribution. That is best only when both errors cost the same, and
    here they do not."""
    yield from (belief.median(), belief.mean())


@misconception(title="Gave a quantile's level in place of its value", idea=ideas.HEIGHT_OR_AREA)
def level_for_quantile(too_low: int, too_high: int) -> float:
    """This is the probability that should lie below your answer. Give it to `.ppf` to get the value
    itself."""
    return too_low / (too_low + too_high)


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(plug_in: Discrete, too_low: int, too_high: int) -> float:
    r"""This treats $\theta$ as if it were exactly its posterior mean. Use the posterior predictive,
    which includes your uncertainty about $\theta$."""
    return best_estimate(plug_in, too_low, too_high)
