"""Put a price on any order."""

from collections.abc import Callable

from bayesbook.course import ideas
from bayesbook.course.losses import supply_problem
from bayesbook.course.mistakes.costs import costs_swapped, plug_in_prediction
from bayesbook.marking.declare import Function, misconception
from bayesbook.models import Beta, Discrete, linear_loss

StockLoss = Callable[[int], float]


pricetag = supply_problem(
    "pricetag",
    "Put a price on any order",
    {"posterior": Beta(11, 9), "size": 40, "too_low": 3, "too_high": 2},
)


def _loss_of_order(belief: Discrete, too_low: int, too_high: int) -> StockLoss:
    return lambda order: belief.expect(linear_loss(order, too_low, too_high))


@misconception(title="Worked out the loss at the mean demand only", idea=ideas.PLUG_IN)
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
