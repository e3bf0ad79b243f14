"""What is knowing worth?"""

from bayesbook.course import ideas, topics
from bayesbook.course.losses import RISKS, expected_losses
from bayesbook.marking.declare import Exercise, Move, Number, misconception

foresight = Exercise(
    "foresight",
    "What is knowing worth?",
    "The probability that {trouble} is {chance}, and it would cost you {damage} dollars. For "
    "{price} you can {guard}, which prevents all damage. A forecaster who is never wrong offers to "
    "tell you what will happen before you choose.",
    topic=topics.DECISIONS,
    move=Move.PREDICTION,
    given={"chance": 0.35, "price": 260, "damage": 600},
    vary={
        "chance": (0.15, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7),
        "price": range(120, 400, 20),
        "damage": range(500, 1000, 50),
    },
    settings=RISKS[1:],
)


@foresight.derives
def foresight_unaided(chance: float, price: int, damage: int) -> list[float]:
    return expected_losses({"act": [price, price], "wait": [damage, 0]}, chance)


@misconception(
    title="Treated a warning as if it prevented the loss", idea=ideas.VALUE_OF_INFORMATION
)
def knowledge_called_protection() -> float:
    """Knowing that trouble is coming doesn't stop it. What do you then have to pay?"""
    return 0


@misconception(title="Chose an action without using the forecast", idea=ideas.VALUE_OF_INFORMATION)
def information_not_used(unaided: list[float]) -> float:
    """This is the least that you expect to lose *without* the forecast. What would you do
    differently after each thing that it might say?"""
    return min(unaided)


@foresight.asks(
    Number(),
    traps=[knowledge_called_protection, information_not_used],
    hints=[
        "For each thing that the forecaster might say, what would you do, and at what cost?",
        "You don't yet know which you will hear, so weight those two costs by their chances.",
    ],
)
def foresight_informed(chance: float, price: int) -> float:
    """What is your expected loss if you will have the forecast, leaving aside its fee?"""
    return chance * price


@misconception(title="Measured a saving against the worse action", idea=ideas.VALUE_OF_INFORMATION)
def compared_with_worse_action(unaided: list[float], informed: float) -> float:
    """This measures the saving against the *worse* of your two actions. Which one would you take
    with no forecast?"""
    return max(unaided) - informed


@misconception(title="Gave an expected loss in place of a saving", idea=ideas.VALUE_OF_INFORMATION)
def loss_for_saving(unaided: list[float]) -> float:
    """This is your expected loss with no forecast. How much of it would the forecast remove?"""
    return min(unaided)


@foresight.asks(
    Number(),
    traps=[compared_with_worse_action, loss_for_saving],
    hints=[
        "First find the expected loss of your better action with no forecast.",
        "The forecast is worth the amount by which it lowers that.",
    ],
)
def foresight_worth(unaided: list[float], informed: float) -> float:
    """What is the most that the forecast is worth to you, in dollars?"""
    return min(unaided) - informed
