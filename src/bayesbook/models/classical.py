"""Classical procedures for a proportion, and how often intervals of either school catch it."""

import math
from collections.abc import Callable
from typing import Literal

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.counts import Binomial
from bayesbook.models.distribution import Interval
from bayesbook.models.families import Beta, Normal
from bayesbook.models.updating import beta_binomial

Procedure = Callable[[int, int, float], Interval]
Method = Literal["wald"] | Beta | Procedure


def wald_interval(successes: int, trials: int, level: float) -> Interval:
    """The textbook confidence interval: the raw rate, give or take z standard errors."""
    successes, trials = inputs.successes_in(successes, inputs.count("trials", trials, least=1))
    rate = successes / trials
    margin = Normal(0, 1).interval(level)[1] * math.sqrt(rate * (1 - rate) / trials)
    return rate - margin, rate + margin


def exact_p_value(successes: int, trials: int, null: float) -> float:
    """Two-sided: if the proportion is `null`, the chance of a count no likelier than this one."""
    successes, trials = inputs.successes_in(successes, trials)
    counts = Binomial(trials, inputs.probability("null", null))
    _, chances = counts.table()
    # The margin keeps a count that ties with the observed one, despite rounding error.
    return min(1.0, float(chances[chances <= counts.pmf(successes) * (1 + 1e-7)].sum()))


def coverage(method: Method, rate: float, trials: int, level: float) -> float:
    """The exact share of repeated surveys whose interval holds the true `rate`.

    `method` is "wald", a Beta prior for its credible interval, or any function of
    (successes, trials, level) that gives an interval.
    """
    interval = procedure(method)

    def catches(successes: float) -> float:
        low, high = interval(int(successes), trials, level)
        return low <= rate <= high

    surveys = Binomial(inputs.count("trials", trials, least=1), inputs.probability("rate", rate))
    return min(1.0, surveys.expect(catches))


def procedure(method: Method) -> Procedure:
    if isinstance(method, Beta):
        return lambda hits, trials, level: beta_binomial(method, hits, trials).interval(level)
    if callable(method):
        return method
    if str(method).lower() == "wald":
        return wald_interval
    raise UserError(f'method must be "wald" or a Beta prior such as Beta(2, 2), not {method!r}.')
