"""How many to order?"""

from bayesbook.course import ideas
from bayesbook.course.losses import supply_problem
from bayesbook.course.mistakes.costs import (
    costs_ignored,
    costs_swapped,
    level_for_quantile,
    plug_in_prediction,
)
from bayesbook.marking.declare import Count, misconception
from bayesbook.models import Beta, Discrete, best_estimate

stockup = supply_problem(
    "stockup",
    "How many to order?",
    {"posterior": Beta(8, 15), "size": 60, "too_low": 5, "too_high": 1},
)
SAFE = 0.95


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(posterior: Beta, size: int, too_low: int, too_high: int) -> int:
    """This scales up a quantile of the *share*. If you knew the share exactly, would you know how
    many of these {size} {do}?"""
    return round(size * best_estimate(posterior, too_low, too_high))


@stockup.asks(
    Count(),
    traps=[
        plug_in_prediction,
        posterior_for_predictive,
        costs_swapped,
        costs_ignored,
        level_for_quantile,
    ],
    hints=[
        "You are choosing a count, so start from the posterior predictive for all {size}.",
        "Take the quantile that the two costs call for, with `stats.betabinom(...).ppf`.",
    ],
)
def stockup_cheapest(belief: Discrete, too_low: int, too_high: int) -> float:
    """How many should you order, for the lowest expected loss?"""
    return best_estimate(belief, too_low, too_high)


@misconception(title="Left out two tails where only one matters", idea=ideas.TAILS)
def two_tails_for_one(belief: Discrete) -> float:
    """This is the top of a central interval, which also leaves out a low tail. Can low demand make
    you run short?"""
    return belief.interval(SAFE)[1]


@misconception(title="Stopped just short of the required probability", idea=ideas.ROUNDING_UP)
def just_below_the_level(belief: Discrete) -> float:
    """You are very near. Check this number with `.cdf`: does it quite reach the level?"""
    return belief.ppf(SAFE) - 1


@stockup.asks(
    Count(),
    traps=[
        plug_in_prediction.computed_by(lambda plug_in: plug_in.ppf(SAFE)),
        two_tails_for_one,
        just_below_the_level,
    ],
    hints=[
        "You have enough whenever the demand is no more than your order.",
        "`.ppf(q)` is the smallest count whose `.cdf` reaches `q`.",
    ],
)
def stockup_enough(belief: Discrete) -> float:
    """Now forget the costs. What is the smallest order that is enough with probability at least
    0.95?"""
    return belief.ppf(SAFE)
