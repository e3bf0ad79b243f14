"""Turn a probability into odds, and odds into a probability."""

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
    "You say that the probability that {claim} is {chance}. A friend says that the odds in favor "
    "of it are {ways_for} to {ways_against}.",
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
        {"claim": "your package has already been delivered"},
        {"claim": "the oldest tree on campus was planted before 1900"},
        {"claim": "you left the kitchen light on this morning"},
    ],
    section="Odds",
)


@misconception(title="Gave the odds against, not the odds in favor", idea=ideas.UPSIDE_DOWN)
def odds_against(chance: float) -> float:
    """These are the odds *against*. For odds in favor, the probability that it is true goes on top
    of the fraction."""
    return odds(1 - chance)


@misconception(title="Used a probability as if it were odds", idea=ideas.ODDS)
def probability_as_odds(chance: float) -> float:
    """This is still the probability. To get odds, divide it by the probability that the claim is
    false."""
    return chance


@wager.asks(
    Odds(),
    traps=[odds_against, probability_as_odds],
    hints=[
        "Odds compare the probability that it is true with the probability that it is false.",
        r"For a probability $p$, the odds are $\frac{p}{1 - p}$. In Python, put parentheses "
        "around `1 - p`.",
    ],
    reason="Odds in favor are the probability that a claim is true, divided by the probability "
    "that it is false.",
    steps=[
        "Find the probability that the claim is false: $1 - {chance} = {against := 1 - chance}$.",
        r"Divide: $\frac{chance}{against} \approx {= chance / against:.3g}$.",
    ],
)
def wager_odds(chance: float) -> float:
    """What are *your* odds in favor, as a single number?"""
    return odds(chance)


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(ways_for: int, ways_against: int) -> float:
    """This is your friend's odds, written as one number. For a probability, divide by the total of
    the two numbers."""
    return ways_for / ways_against


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(ways_for: int, ways_against: int) -> float:
    """This is the probability that the claim is false. In odds in favor, the *first* number is for
    the claim being true."""
    return from_odds(ways_against / ways_for)


@wager.asks(
    Probability(),
    traps=[odds_as_probability, complement_given],
    hints=[
        "Imagine a bag with {ways_for} tickets marked true and {ways_against} marked false. You "
        "pick one.",
        "Divide the first number by the total of the two numbers.",
    ],
    reason="Odds compare one part with the other part. A probability compares one part with the "
    "total of both.",
    steps=[
        "Add the two numbers: ${ways_for} + {ways_against} = {both := ways_for + ways_against}$.",
        r"Divide the number in favor by that total: $\frac{ways_for}{both} \approx "
        "{= ways_for / both:.3g}$.",
    ],
)
def wager_friend(ways_for: int, ways_against: int) -> float:
    """What *probability* does your friend give to the claim?"""
    return from_odds(ways_for / ways_against)


@wager.asks(
    Choice(
        Option(
            "probability_needs_repetition",
            "Nothing, because a single fact cannot be repeated and counted.",
            "This treats probability only as how often something happens in many repeats. A "
            "Bayesian also gives probabilities to single facts.",
            title="Thought that only repeatable events have probabilities",
            idea=ideas.PROBABILITY_AS_BELIEF,
        ),
        Option("degree_of_belief", "How sure you are of the claim, given what you know so far."),
        Option(
            "fact_is_random",
            "How often the claim switches between being true and being false.",
            "The claim does not switch. It is true or it is false, and you do not know which.",
            title="Thought that an uncertain fact itself keeps changing",
            idea=ideas.PROBABILITY_AS_BELIEF,
        ),
    ),
    hints=[
        "Someone who had looked up the answer would give a different number.",
        "The facts are the same for that person and for you. Think about what is different.",
    ],
    reason="A Bayesian probability measures a person's uncertainty. It can change with new "
    "information, even though the fact does not change.",
    section="Probability says how sure you are",
)
def wager_meaning() -> str:
    """The claim is already either true or false. To a Bayesian, what does your {chance}
    describe?"""
    return "degree_of_belief"
