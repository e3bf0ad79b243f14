"""Choosing between two actions by expected loss, and what knowing more would be worth."""

import math

from bayesbook.course import topics
from bayesbook.course.mistakes import areas
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import Beta, break_even, expected_loss

Losses = dict[str, list[float]]
RISKS = (
    {"trouble": "rain spoils the fair", "guard": "hire a marquee"},
    {"trouble": "frost hits the orchard", "guard": "run the heaters"},
    {"trouble": "the van breaks down", "guard": "book a spare"},
    {"trouble": "the cellar floods", "guard": "rent a pump"},
)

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


def _averaged(table: Losses, chance: float) -> list[float]:
    return list(expected_loss(table, [chance, 1 - chance]).values())


@misconception
def probabilities_swapped(table: Losses, chance: float) -> list[float]:
    """The two probabilities seem to have changed places. Which outcome has chance {chance}?"""
    return _averaged(table, 1 - chance)


@misconception
def worst_case_for_expected(table: Losses) -> list[float]:
    """These are the losses if the trouble is sure to come. How likely is it?"""
    return _averaged(table, 1)


@misconception
def sure_cost_discounted(table: Losses, chance: float) -> list[float]:
    """The price has been multiplied by a probability. Do you get it back if all goes well?"""
    return [chance * loss for loss in _averaged(table, 1)]


@misconception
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
    return _averaged(table, chance)


@precaution.asks(
    Choice(
        Option(
            "acts_regardless",
            "{guard!c}.",
            "Guarding against the worst can cost more than it saves. Which expected loss is lower?",
        ),
        Option(
            "waits_regardless",
            "Do nothing.",
            "Even an unlikely loss matters if it is large. Which expected loss is lower?",
        ),
    ),
    hints=["Losses are bad, so less is better.", "Compare your two expected losses."],
)
def precaution_action(losses: list[float]) -> str | None:
    """Which action is better, by expected loss?"""
    if math.isclose(*losses):
        return None
    return "acts_regardless" if losses[0] < losses[1] else "waits_regardless"


tipping = Exercise(
    "tipping",
    "How sure must you be?",
    "{owner!c} should {act} if the share of {units} is above {threshold}. Doing so needlessly "
    "loses {false_alarm} dollars, and failing to when it was needed loses {miss}. A right call "
    "loses nothing. The posterior for the share is {posterior}.",
    topic=topics.DECISIONS,
    move=Move.PREDICTION,
    given={"posterior": Beta(6, 31), "threshold": 0.2, "false_alarm": 300, "miss": 1400},
    vary={
        "posterior": [Beta(a, b) for a in range(4, 11) for b in range(24, 42, 3)],
        "threshold": (0.15, 0.2, 0.25),
        "false_alarm": (200, 300, 500, 800, 900),
        "miss": (400, 600, 700, 1200, 1500),
    },
    settings=[
        {
            "owner": "a bike-hire firm",
            "act": "service its fleet",
            "units": "bikes with worn brakes",
        },
        {"owner": "a seed merchant", "act": "withdraw its stock", "units": "seeds that are dead"},
        {"owner": "a bus company", "act": "redo its timetable", "units": "buses that run late"},
    ],
)


@misconception
def costs_swapped(false_alarm: int, miss: int) -> float:
    """The two costs seem to have changed places. The worse a miss is, should you need more
    convincing before you act, or less?"""
    return break_even(miss, false_alarm)


@misconception
def costs_ignored() -> float:
    """This would act on whichever state is likelier. Are the two errors equally costly?"""
    return 0.5


@misconception
def odds_as_probability(false_alarm: int, miss: int) -> float:
    """One cost over the other gives the break-even *odds*. How do odds become a probability?"""
    return false_alarm / miss


@tipping.asks(
    Probability(),
    traps=[costs_swapped, costs_ignored, odds_as_probability],
    hints=[
        "Call the probability p, and write each action's expected loss in terms of it.",
        "Solve `(1 - p) * {false_alarm} = p * {miss}`.",
    ],
)
def tipping_point(false_alarm: int, miss: int) -> float:
    """At what probability of the share being too high do the two actions break even?"""
    return break_even(false_alarm, miss)


@misconception
def mean_for_probability(posterior: Beta) -> float:
    """This is your estimate of the share. How much of the posterior lies beyond {threshold}?"""
    return posterior.mean()


@tipping.asks(
    Probability(),
    traps=[areas.wrong_tail, areas.quantile_for_probability, mean_for_probability],
    hints=["This is an area under the posterior.", "`.sf(x)` gives the area above `x`."],
)
def tipping_risk(posterior: Beta, threshold: float) -> float:
    """Give the posterior probability that the share is above {threshold}."""
    return posterior.sf(threshold)


@tipping.asks(
    Choice(
        Option(
            "waits_regardless",
            "Leave things as they are.",
            "The bar is set by the costs, and need not be one half. Does your risk clear it?",
        ),
        Option(
            "acts_regardless", "{act!c}.", "Some risk always remains. Does yours clear the bar?"
        ),
    ),
    hints=["You have a bar and a probability.", "Acting wins above the break-even point."],
)
def tipping_verdict(point: float, risk: float) -> str:
    """By expected loss, which action is better?"""
    return "acts_regardless" if risk > point else "waits_regardless"


tipping.asks_in_words(
    "Justify that decision in two sentences, to a manager who knows no statistics.",
    review=["Did I give the risk *and* the two costs?", "Did I admit that it may turn out badly?"],
)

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
    return _averaged({"act": [price, price], "wait": [damage, 0]}, chance)


@misconception
def knowledge_called_protection() -> float:
    """Knowing that trouble is coming doesn't stop it. What do you then have to pay?"""
    return 0


@misconception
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


@misconception
def compared_with_worse_action(unaided: list[float], informed: float) -> float:
    """This measures the saving against the *worse* of your two actions. Which one would you take
    with no forecast?"""
    return max(unaided) - informed


@misconception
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
