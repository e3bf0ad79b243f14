"""Probability and odds."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Odds,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import from_odds, odds

wager = Exercise(
    "wager",
    "Probability and odds",
    "You put the probability that {claim} at {chance}. A friend puts the odds in favour of it at "
    "{ways_for} to {ways_against}.",
    topic=topics.BELIEF,
    move=Move.PRIOR,
    given={"chance": 0.35, "ways_for": 3, "ways_against": 8},
    vary={
        "chance": [n / 100 for n in range(15, 90, 5)],
        "ways_for": (2, 3, 4, 5),
        "ways_against": (7, 9, 11),
    },
    settings=[
        {"claim": "the campus bike racks are full right now"},
        {"claim": "your parcel has already been delivered"},
        {"claim": "the old oak on the green was planted before 1900"},
        {"claim": "you left the kitchen light on this morning"},
    ],
)


@misconception(title="Gave the odds against, not the odds in favor", idea=ideas.UPSIDE_DOWN)
def odds_against(chance: float) -> float:
    """These are the odds *against*. For odds in favour, which chance goes on top?"""
    return odds(1 - chance)


@misconception(title="Used a probability as if it were odds", idea=ideas.ODDS)
def probability_as_odds(chance: float) -> float:
    """This is still the probability, which compares "true" with everything. What do odds compare
    it with?"""
    return chance


@wager.asks(
    Odds(),
    traps=[odds_against, probability_as_odds],
    hints=[
        "Odds set the chance that it is true against the chance that it is not.",
        "Divide your probability by one minus your probability. Mind the brackets.",
    ],
)
def wager_odds(chance: float) -> float:
    """What are *your* odds in favour, as a single number?"""
    return odds(chance)


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(ways_for: int, ways_against: int) -> float:
    """This is the odds, written as one number. Out of how many parts *in all* does your friend
    give {ways_for} to the claim?"""
    return ways_for / ways_against


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(ways_for: int, ways_against: int) -> float:
    """This is the chance that the claim is false. Which of the two numbers is in its favour?"""
    return from_odds(ways_against / ways_for)


@wager.asks(
    Probability(),
    traps=[odds_as_probability, complement_given],
    hints=[
        "Picture a bag with {ways_for} tickets marked true and {ways_against} marked false.",
        "Divide the parts in favour by the total number of parts.",
    ],
)
def wager_friend(ways_for: int, ways_against: int) -> float:
    """What *probability* does your friend give it?"""
    return from_odds(ways_for / ways_against)


@wager.asks(
    Choice(
        Option(
            "probability_needs_repetition",
            "Nothing, because a one-off fact cannot be repeated and counted.",
            "That holds if probability can only be a long-run frequency. What else can it measure?",
            title="Thought that only repeatable events have probabilities",
            idea=ideas.PROBABILITY_AS_BELIEF,
        ),
        Option("degree_of_belief", "How sure you are, given what you know."),
        Option(
            "fact_is_random",
            "How often the fact switches between true and false.",
            "The fact is settled, and stays put. So where does the uncertainty live?",
            title="Thought that an uncertain fact itself keeps changing",
            idea=ideas.PROBABILITY_AS_BELIEF,
        ),
    ),
    hints=[
        "Someone who had gone and looked would give a different number.",
        "What differs between that person and you: the world, or something else?",
    ],
)
def wager_meaning() -> str:
    """The claim is already either true or false. To a Bayesian, what does your {chance}
    describe?"""
    return "degree_of_belief"
