"""The expected loss of any order."""

from collections.abc import Callable

from bayesbook.course import ideas
from bayesbook.course.losses import supply_problem
from bayesbook.course.mistakes.costs import costs_swapped, plug_in_prediction
from bayesbook.marking.declare import Function, misconception
from bayesbook.models import Beta, Discrete, linear_loss

StockLoss = Callable[[int], float]


pricetag = supply_problem(
    "pricetag",
    "The expected loss of any order",
    {"posterior": Beta(11, 9), "size": 40, "too_low": 3, "too_high": 2},
    section="The expected loss of one order",
)


def _loss_of_order(belief: Discrete, too_low: int, too_high: int) -> StockLoss:
    return lambda order: belief.expect(linear_loss(order, too_low, too_high))


@misconception(title="Worked out the loss at the mean demand only", idea=ideas.PLUG_IN)
def loss_at_the_mean(belief: Discrete, too_low: int, too_high: int) -> StockLoss:
    """This is the loss if the demand is exactly its mean. Work out the loss for every possible
    demand first, and then average those losses."""
    return lambda order: linear_loss(order, too_low, too_high)(belief.mean())


@pricetag.asks(
    Function("order", (20,), (8,), (15,), (33,)),
    traps=[
        loss_at_the_mean,
        plug_in_prediction.computed_by(_loss_of_order).using(belief="plug_in"),
        costs_swapped.computed_by(_loss_of_order)
        .using(too_low="too_high", too_high="too_low")
        .saying(
            "The two costs are swapped. Multiply the number that you are short by {too_low}, and "
            "the number left over by {too_high}."
        ),
    ],
    hints=[
        "You need every possible demand, from 0 to {size}, and its probability under "
        "`{posterior}.predictive({size})`.",
        "`np.maximum(demand - order, 0)` is how many you are short. "
        "`np.maximum(order - demand, 0)` is how many are left over.",
        "Multiply those by their costs, and add to get each demand's loss. Then `return` the sum "
        "of probability times loss.",
    ],
    reason="Each possible demand has its own loss. The expected loss weights those by their "
    "predictive probabilities, which is not the same as the loss at the average demand.",
    steps=[
        "List the possible demands: `demand = np.arange({= size + 1})`. Their probabilities are "
        "`{posterior}.predictive({size}).pmf(demand)`.",
        "Try one order first, say 15. For each demand, you are short by "
        "`np.maximum(demand - 15, 0)`. Multiply by the probabilities and add: on average, you "
        "are {short := belief.expect(lambda demand: max(demand - 15, 0)):.4g} short.",
        "In the same way, the average number left over is "
        "{spare := belief.expect(lambda demand: max(15 - demand, 0)):.4g}.",
        r"Apply the costs: ${too_low} \times {short:.4g} + {too_high} \times {spare:.4g} \approx "
        "{= too_low * short + too_high * spare:.3g}$.",
        "Your function does the same, with `order` in place of 15.",
    ],
)
def pricetag_loss(belief: Discrete, too_low: int, too_high: int) -> StockLoss:
    """Write a function, `pricetag_loss(order)`, that returns the expected loss of ordering that
    many. Use the posterior predictive, and add over every possible demand, without random draws.
    You can copy the lesson's `rack_loss` and change it. Its `demand` and `next_year` are for the
    bike racks, so make your own in the same cell."""
    return _loss_of_order(belief, too_low, too_high)
