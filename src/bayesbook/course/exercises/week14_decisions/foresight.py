"""What is a perfect forecast worth?"""

from bayesbook.course import ideas, topics
from bayesbook.course.losses import RISKS, expected_losses
from bayesbook.marking.declare import Exercise, Move, Number, misconception

foresight = Exercise(
    "foresight",
    "What is a perfect forecast worth?",
    "The probability that {trouble} is {chance}. If that happens and you have done nothing, you "
    "lose {damage} dollars. For {price} dollars you can {guard}, which prevents all of that "
    "loss. A forecaster who is never wrong offers to tell you what will happen, before you "
    "choose.",
    topic=topics.DECISIONS,
    move=Move.PREDICTION,
    given={"chance": 0.35, "price": 260, "damage": 600},
    vary={
        "chance": (0.15, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7),
        "price": range(120, 400, 20),
        "damage": range(500, 1000, 50),
    },
    settings=RISKS[1:],
    section="The value of information",
)


@foresight.derives
def foresight_unaided(chance: float, price: int, damage: int) -> list[float]:
    return expected_losses({"act": [price, price], "wait": [damage, 0]}, chance)


@misconception(
    title="Treated a warning as if it prevented the loss", idea=ideas.VALUE_OF_INFORMATION
)
def knowledge_called_protection() -> float:
    """A forecast does not stop the trouble. When trouble is forecast, you still have to pay to
    {guard}."""
    return 0


@misconception(title="Chose an action without using the forecast", idea=ideas.VALUE_OF_INFORMATION)
def information_not_used(unaided: list[float]) -> float:
    """This is your lowest expected loss *without* the forecast. With it, you pay only when trouble
    is coming."""
    return min(unaided)


@foresight.asks(
    Number(),
    traps=[knowledge_called_protection, information_not_used],
    hints=[
        "The forecast can say two things. For each one, find your best action and what it costs.",
        "You do not know yet what the forecast will say. Multiply each cost by its probability, "
        "and add.",
    ],
    reason="With a perfect forecast, you take the best action for whichever outcome is coming. "
    "You still average over the outcomes, because you have not heard the forecast yet.",
    steps=[
        "If trouble is forecast, you {guard}. That costs {price}, which is less than {damage}.",
        "If no trouble is forecast, you do nothing and lose 0.",
        r"Weight the two by their probabilities: ${chance} \times {price} + {= 1 - chance:.3g} "
        r"\times 0 = {= chance * price:g}$.",
    ],
)
def foresight_informed(chance: float, price: int) -> float:
    """Suppose that you will get the forecast for free. What is your expected loss, in dollars?"""
    return chance * price


@misconception(title="Measured a saving against the worse action", idea=ideas.VALUE_OF_INFORMATION)
def compared_with_worse_action(unaided: list[float], informed: float) -> float:
    """You measured the saving from the *worse* of your two actions. With no forecast, you would
    choose the better one."""
    return max(unaided) - informed


@misconception(title="Gave an expected loss in place of a saving", idea=ideas.VALUE_OF_INFORMATION)
def loss_for_saving(unaided: list[float]) -> float:
    """This is your expected loss with no forecast. Subtract your expected loss with the forecast to
    get the saving."""
    return min(unaided)


@foresight.asks(
    Number(),
    traps=[compared_with_worse_action, loss_for_saving],
    hints=[
        "With no forecast, find the expected loss of each action. Keep the smaller one.",
        "Subtract your expected loss with the forecast from that.",
    ],
    reason="Information is worth the amount by which it lowers your expected loss. The "
    "comparison is with the best that you could do without it.",
    steps=[
        "With no forecast, acting costs {price}. Doing nothing has expected loss "
        r"${chance} \times {damage} = {wait := chance * damage:g}$.",
        "You would choose the smaller, which is {best := min(price, wait):g}.",
        "Subtract the expected loss with the forecast: "
        "${best:g} - {informed:g} = {= best - informed:g}$.",
    ],
)
def foresight_worth(unaided: list[float], informed: float) -> float:
    """What is the most that you should pay for the forecast, in dollars?"""
    return min(unaided) - informed
