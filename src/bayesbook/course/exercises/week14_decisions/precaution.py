"""Pay now, or take the risk?"""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.losses import RISKS, Losses, expected_losses
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, Table, misconception

precaution = Exercise(
    "precaution",
    "Pay now, or take the risk?",
    "Your posterior probability that {trouble} is {chance}. You can {guard} for {price} dollars, "
    "and then you lose a further {residue} only if the trouble comes. If you do nothing and it "
    "comes, you lose {damage}. Otherwise you lose nothing.",
    topic=topics.DECISIONS,
    move=Move.PREDICTION,
    given={"chance": 0.3, "price": 140, "residue": 90, "damage": 850},
    vary={
        "chance": (0.1, 0.15, 0.2, 0.3, 0.4, 0.6, 0.7),
        "price": range(120, 400, 20),
        "residue": (40, 60, 80, 100),
        "damage": range(550, 1000, 50),
    },
    settings=RISKS,
)


@precaution.derives
def precaution_table(price: int, residue: int, damage: int) -> Losses:
    return {"act": [price + residue, price], "wait": [damage, 0]}


@misconception(title="Swapped the probabilities of the two outcomes", idea=ideas.OPPOSITE_EVENT)
def probabilities_swapped(table: Losses, chance: float) -> list[float]:
    """The two probabilities seem to have changed places. Which outcome has chance {chance}?"""
    return expected_losses(table, 1 - chance)


@misconception(title="Gave the worst case in place of the expected loss", idea=ideas.EXPECTED_LOSS)
def worst_case_for_expected(table: Losses) -> list[float]:
    """These are the losses if the trouble is sure to come. How likely is it?"""
    return expected_losses(table, 1)


@misconception(title="Multiplied a certain cost by a probability", idea=ideas.EXPECTED_LOSS)
def sure_cost_discounted(table: Losses, chance: float) -> list[float]:
    """The price has been multiplied by a probability. Do you get it back if all goes well?"""
    return [chance * loss for loss in expected_losses(table, 1)]


@misconception(title="Left one outcome out of an expected loss", idea=ideas.EXPECTED_LOSS)
def outcome_left_out(price: int, damage: int, chance: float) -> list[float]:
    """The first entry is the price alone. Does the precaution prevent *all* of the damage?"""
    return [price, chance * damage]


@precaution.asks(
    Table(Number(), order="acting first, then doing nothing"),
    traps=[probabilities_swapped, worst_case_for_expected, sure_cost_discounted, outcome_left_out],
    hints=[
        "Make a table, with a row for each action and a column for each thing that may happen.",
        "Along each row, multiply each loss by its probability, and add.",
    ],
)
def precaution_losses(table: Losses, chance: float) -> list[float]:
    """Give the expected loss of acting, then of doing nothing, in dollars."""
    return expected_losses(table, chance)


@precaution.asks(
    Choice(
        Option(
            "acts_regardless",
            "{guard!c}.",
            "Guarding against the worst can cost more than it saves. Which expected loss is lower?",
            title="Chose to act against the expected losses",
            idea=ideas.EXPECTED_LOSS,
        ),
        Option(
            "waits_regardless",
            "Do nothing.",
            "Even an unlikely loss matters if it is large. Which expected loss is lower?",
            title="Chose to wait against the expected losses",
            idea=ideas.EXPECTED_LOSS,
        ),
    ),
    hints=["Losses are bad, so less is better.", "Compare your two expected losses."],
)
def precaution_action(losses: list[float]) -> str | None:
    """Which action is better, by expected loss?"""
    if math.isclose(*losses):
        return None
    return "acts_regardless" if losses[0] < losses[1] else "waits_regardless"
