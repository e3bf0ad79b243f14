"""Pay now, or take the risk?"""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.losses import RISKS, Losses, expected_losses
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, Table, misconception

precaution = Exercise(
    "precaution",
    "Pay now, or take the risk?",
    "Your posterior probability that {trouble} is {chance}. You can {guard} for {price} dollars. "
    "If you do, and {trouble}, you also lose another {residue} dollars. If you do nothing, and "
    "{trouble}, you lose {damage} dollars. If you do nothing and all goes well, you lose "
    "nothing.",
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
    section="Worked example: call in another nurse?",
)


@precaution.derives
def precaution_table(price: int, residue: int, damage: int) -> Losses:
    return {"act": [price + residue, price], "wait": [damage, 0]}


@misconception(title="Swapped the probabilities of the two outcomes", idea=ideas.OPPOSITE_EVENT)
def probabilities_swapped(table: Losses, chance: float) -> list[float]:
    """The two probabilities are swapped. The probability that {trouble} is {chance}, so that goes
    with the larger losses."""
    return expected_losses(table, 1 - chance)


@misconception(title="Gave the worst case in place of the expected loss", idea=ideas.EXPECTED_LOSS)
def worst_case_for_expected(table: Losses) -> list[float]:
    """These are the losses if {trouble}. That may not happen, so multiply each outcome's loss by
    its probability, and add."""
    return expected_losses(table, 1)


@misconception(title="Multiplied a certain cost by a probability", idea=ideas.EXPECTED_LOSS)
def sure_cost_discounted(table: Losses, chance: float) -> list[float]:
    """You multiplied the price by a probability. You pay the {price} dollars whatever happens, so
    it belongs in both outcomes."""
    return [chance * loss for loss in expected_losses(table, 1)]


@misconception(title="Left one outcome out of an expected loss", idea=ideas.EXPECTED_LOSS)
def outcome_left_out(price: int, damage: int, chance: float) -> list[float]:
    """Your first number is only the price. If {trouble}, you lose another {residue} dollars even
    though you acted."""
    return [price, chance * damage]


@precaution.asks(
    Table(Number(), order="acting first, then doing nothing"),
    traps=[probabilities_swapped, worst_case_for_expected, sure_cost_discounted, outcome_left_out],
    hints=[
        "Make a table with a row for each action and a column for each outcome. Write the total "
        "loss in each of the four cells.",
        "In each row, multiply each loss by its outcome's probability. Then add the two results.",
    ],
    reason="An expected loss averages an action's losses over the outcomes, weighted by their "
    "probabilities. A price that you always pay counts in full.",
    steps=[
        "The probability that all goes well is $1 - {chance} = {fine := 1 - chance:.3g}$.",
        "If you act, you lose ${price} + {residue} = {worst := price + residue}$ if {trouble}, "
        "and {price} if not.",
        r"So acting has expected loss ${chance} \times {worst} + {fine:.3g} \times {price} = "
        "{act := chance * worst + fine * price:g}$.",
        r"Doing nothing has expected loss ${chance} \times {damage} + {fine:.3g} \times 0 = "
        "{wait := chance * damage:g}$.",
        "In order, the two are {= (act, wait):g}.",
    ],
)
def precaution_losses(table: Losses, chance: float) -> list[float]:
    """Give two expected losses, in dollars: first if you {guard}, and then if you do nothing."""
    return expected_losses(table, chance)


@precaution.asks(
    Choice(
        Option(
            "acts_regardless",
            "{guard!c}.",
            "Acting has the higher expected loss here. On average, it costs more than it saves.",
            title="Chose to act against the expected losses",
            idea=ideas.EXPECTED_LOSS,
        ),
        Option(
            "waits_regardless",
            "Do nothing.",
            "Doing nothing has the higher expected loss here. A large loss matters even when it "
            "is not certain.",
            title="Chose to wait against the expected losses",
            idea=ideas.EXPECTED_LOSS,
        ),
    ),
    hints=[
        "Look at your two expected losses.",
        "A loss is a cost, so choose the action with the smaller one.",
    ],
    reason="The better action has the lower expected loss. That takes account of how likely each "
    "outcome is, and of how much it costs.",
)
def precaution_action(losses: list[float]) -> str | None:
    """Which action is better, going by expected loss?"""
    if math.isclose(*losses):
        return None
    return "acts_regardless" if losses[0] < losses[1] else "waits_regardless"
