"""Choosing a number when too little and too much cost different amounts."""

from collections.abc import Callable, Iterator
from typing import Any

from bayesbook.course import topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Count,
    Exercise,
    Function,
    Move,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import (
    Beta,
    Binomial,
    Discrete,
    Distribution,
    best_estimate,
    linear_loss,
)

StockLoss = Callable[[int], float]
POSTERIORS = [Beta(a, b) for a in range(5, 15) for b in range(9, 24, 2) if a != b]
SUPPLIES = (
    {"who": "guests", "do": "want the vegetarian meal", "items": "vegetarian meals"},
    {"who": "students", "do": "bike to campus", "items": "bike racks"},
    {"who": "visitors", "do": "want an audio guide", "items": "audio guides"},
    {"who": "runners", "do": "need a locker", "items": "lockers"},
)
COSTS: dict[str, Any] = {
    "too_low": (1, 2, 3, 4, 5, 7),
    "too_high": lambda too_low: [cost for cost in (1, 2, 3, 4) if cost != too_low],
}


@misconception
def costs_swapped(belief: Distribution, too_low: int, too_high: int) -> float:
    """This leans towards the more expensive error. Which costs more, too low or too high?"""
    return best_estimate(belief, too_high, too_low)


@misconception
def costs_ignored(belief: Distribution) -> Iterator[float]:
    """This is the middle of the distribution, which suits errors that cost the same. Do they?"""
    yield from (belief.median(), belief.mean())


@misconception
def level_for_quantile(too_low: int, too_high: int) -> float:
    """This is the share of the distribution that should lie below your answer. Which value has that
    much below it?"""
    return too_low / (too_low + too_high)


onefigure = Exercise(
    "onefigure",
    "One number, two ways to be wrong",
    "Your posterior for the share of {who} who {do} is {belief}. A planner insists on one number. "
    "Each percentage point by which it is too low costs {too_low}, and each point too high costs "
    "{too_high}.",
    topic=topics.DECISIONS,
    move=Move.SUMMARY,
    given={"belief": Beta(5, 13), "too_low": 4, "too_high": 1},
    vary={"belief": POSTERIORS, **COSTS},
    settings=SURVEYS[1:],
)


@onefigure.asks(
    Probability(),
    traps=[costs_swapped, costs_ignored, level_for_quantile],
    hints=[
        "The best estimate is a quantile, on the side that makes the dearer error rarer.",
        "Divide the cost of being too low by the total of both costs, and give that to `.ppf`.",
    ],
)
def onefigure_estimate(belief: Beta, too_low: int, too_high: int) -> float:
    """Which estimate has the lowest expected loss? Give a proportion, to three significant
    figures."""
    return best_estimate(belief, too_low, too_high)


@onefigure.asks(
    Choice(
        Option(
            "mode_for_mean",
            "The posterior mode.",
            "The peak is best when only an exact hit counts. Does it notice how big a miss is?",
        ),
        Option(
            "median_for_mean",
            "The posterior median.",
            "The median suits a loss in step with the error. What does squaring do to big misses?",
        ),
        Option("mean_for_squared_loss", "The posterior mean."),
    ),
    hints=[
        "Squaring makes far-off values count heavily. Which summary do they pull on?",
        "Make some draws, and work out `np.mean((draws - guess) ** 2)` for each candidate.",
    ],
)
def onefigure_squared() -> str:
    """If the loss were the *square* of the error, in either direction, which would be best?"""
    return "mean_for_squared_loss"


def _supply_problem(name: str, title: str, given: dict[str, object]) -> Exercise:
    exercise = Exercise(
        name,
        title,
        "You must order {items} for {size} {who}. Your posterior for the share who {do} is "
        "{posterior}. Each one short costs {too_low} in lost goodwill, and each one spare costs "
        "{too_high}.",
        topic=topics.DECISIONS,
        move=Move.PREDICTION,
        given=given,
        vary={"posterior": POSTERIORS, "size": (40, 50, 60, 80), **COSTS},
        settings=SUPPLIES,
    )

    @exercise.derives
    def belief(posterior: Beta, size: int) -> Discrete:
        return posterior.predictive(size)

    @exercise.derives
    def plug_in(posterior: Beta, size: int) -> Discrete:
        return Binomial(size, posterior.mean())

    return exercise


stockup = _supply_problem(
    "stockup",
    "How many to order?",
    {"posterior": Beta(8, 15), "size": 60, "too_low": 5, "too_high": 1},
)
SAFE = 0.95


@misconception
def plug_in_prediction(plug_in: Discrete, too_low: int, too_high: int) -> float:
    """This takes the share as known, at its posterior mean. Which distribution for the demand keeps
    your doubt in?"""
    return best_estimate(plug_in, too_low, too_high)


@misconception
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


@misconception
def two_tails_for_one(belief: Discrete) -> float:
    """This is the top of a central interval, which also leaves out a low tail. Can low demand make
    you run short?"""
    return belief.interval(SAFE)[1]


@misconception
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


pricetag = _supply_problem(
    "pricetag",
    "Put a price on any order",
    {"posterior": Beta(11, 9), "size": 40, "too_low": 3, "too_high": 2},
)


def _loss_of_order(belief: Discrete, too_low: int, too_high: int) -> StockLoss:
    return lambda order: belief.expect(linear_loss(order, too_low, too_high))


@misconception
def loss_at_the_mean(belief: Discrete, too_low: int, too_high: int) -> StockLoss:
    """This is the loss if demand is exactly its mean. Should you average before working out the
    loss, or after?"""
    return lambda order: linear_loss(order, too_low, too_high)(belief.mean())


@pricetag.asks(
    Function("order", (20,), (8,), (15,), (33,)),
    traps=[
        loss_at_the_mean,
        plug_in_prediction.computed_by(_loss_of_order).using(belief="plug_in"),
        costs_swapped.computed_by(_loss_of_order)
        .using(too_low="too_high", too_high="too_low")
        .saying("The two costs seem to have changed places. Which goes with running short?"),
    ],
    hints=[
        "List every possible demand, its predictive probability, and the loss that it would bring.",
        "`np.maximum(demand - order, 0)` is how many you are short. Do the like for spares, apply "
        "the costs, and `return` the sum of probability times loss.",
    ],
)
def pricetag_loss(belief: Discrete, too_low: int, too_high: int) -> StockLoss:
    """Write a function `pricetag_loss(order)` that returns the exact expected loss of ordering that
    many, under the posterior predictive. Add up over every demand; don't simulate."""
    return _loss_of_order(belief, too_low, too_high)
