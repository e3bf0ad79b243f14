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
    section="Worked example: how many bike racks?",
)
SAFE = 0.95


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(posterior: Beta, size: int, too_low: int, too_high: int) -> int:
    r"""You multiplied a quantile of $\theta$ by {size}. The count would vary even if $\theta$ were
    known, so use the posterior predictive."""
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
        "The demand is a future count, so start from the posterior predictive: "
        "`{posterior}.predictive({size})`.",
        "Divide the cost of one too few by the total of both costs. Give the result to the "
        "predictive's `.ppf`.",
    ],
    reason="The loss depends on a future count, so the decision uses the posterior predictive. "
    "The two costs say which of its quantiles is best.",
    steps=[
        "Find the posterior predictive for the demand: `needed = {posterior}.predictive({size})`.",
        "Divide the cost of one too few by the total of both costs: ${too_low} / ({too_low} + "
        r"{too_high}) \approx {below := too_low / (too_low + too_high):.3g}$.",
        "Run `needed.ppf({too_low} / ({too_low} + {too_high}))`. The best order is "
        "{= belief.ppf(below):g}.",
    ],
)
def stockup_cheapest(belief: Discrete, too_low: int, too_high: int) -> float:
    """How many should you order, for the lowest expected loss?"""
    return best_estimate(belief, too_low, too_high)


@misconception(title="Left out two tails where only one matters", idea=ideas.TAILS)
def two_tails_for_one(belief: Discrete) -> float:
    """This is the upper end of a 95% interval, which leaves only 2.5% above it. You run short only
    when demand is high, so leave the whole 5% above."""
    return belief.interval(SAFE)[1]


@misconception(title="Stopped just short of the required probability", idea=ideas.ROUNDING_UP)
def just_below_the_level(belief: Discrete) -> float:
    """This is one too few. Its probability of being enough is just under 0.95, as `.cdf` will
    show."""
    return belief.ppf(SAFE) - 1


@stockup.asks(
    Count(),
    traps=[
        plug_in_prediction.computed_by(lambda plug_in: plug_in.ppf(SAFE)),
        two_tails_for_one,
        just_below_the_level,
    ],
    hints=[
        "You have enough when the demand is no more than your order. Use the same posterior "
        "predictive.",
        "`.ppf(q)` gives the smallest count that is enough with probability at least `q`.",
    ],
    reason="Only high demand can make you run short. So all of the allowed risk goes in the "
    "upper tail of the posterior predictive.",
    steps=[
        "Find the posterior predictive for the demand: `needed = {posterior}.predictive({size})`.",
        "Run `needed.ppf(0.95)`. The smallest order that is enough is {= belief.ppf(SAFE):g}.",
    ],
)
def stockup_enough(belief: Discrete) -> float:
    """Now ignore the costs. What is the smallest order that is enough with probability at least
    0.95?"""
    return belief.ppf(SAFE)
