"""Belief as numbers: weights, odds, and what a single best guess leaves out."""

import numpy as np

from bayesbook.course import topics
from bayesbook.course.candidates import SHARES, Row
from bayesbook.course.mistakes.table_update import TABLE_MEAN
from bayesbook.course.stories import SURVEYS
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
from bayesbook.models import from_odds, normalise, odds
from bayesbook.models.inputs import Array

hunches = Exercise(
    "hunches",
    "From hunches to probabilities",
    "You have three candidates for the share of {who} who {do}: {shares[0]}, {shares[1]} and "
    "{shares[2]}. To show how plausible you find them, you give them weights of {weights[0]}, "
    "{weights[1]} and {weights[2]}.",
    topic=topics.BELIEF,
    move=Move.PRIOR,
    given={"shares": (0.15, 0.3, 0.6), "weights": (9, 7, 4)},
    vary={
        "shares": SHARES,
        "weights": [(1, 3, 4), (5, 2, 1), (2, 5, 1), (3, 8, 9), (7, 12, 6), (11, 6, 3), (1, 3, 1)],
    },
    settings=SURVEYS,
)


@misconception
def not_normalised(weights: Row) -> Row:
    """These are still the weights. What must a full set of probabilities add up to?"""
    return weights


@misconception
def weights_over_count(weights: Row) -> Array:
    """Each weight was divided by the number of candidates. Do the results add up to 1?"""
    return np.divide(weights, len(weights))


@misconception
def candidates_normalised(shares: Row) -> Array:
    """This rescales the candidate shares. Which numbers say how much you *believe* in each?"""
    return normalise(shares)


@hunches.asks(
    Table(Probability(), sums_to_one=True),
    traps=[not_normalised, weights_over_count, candidates_normalised],
    hints=[
        "Picture each weight as a pile of chips. What fraction of all the chips is in each pile?",
        "Add up the weights, then divide each one by that total.",
    ],
)
def hunches_table(weights: Row) -> Array:
    """Turn the weights into three probabilities, in the same order."""
    return normalise(weights)


@hunches.asks(
    Probability(),
    traps=[
        *TABLE_MEAN,
        not_normalised.computed_by(lambda shares, weights: np.dot(shares, weights)).saying(
            "This uses the weights as they stand. Do they add up to 1?"
        ),
    ],
    hints=[
        "A candidate that you believe in more should pull harder on the average.",
        "Multiply each share by its probability, and add up the three results.",
    ],
)
def hunches_mean(shares: Row, table: Row) -> float:
    """What is the mean of your belief about the share?"""
    return float(np.dot(shares, table))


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


@misconception
def odds_against(chance: float) -> float:
    """These are the odds *against*. For odds in favour, which chance goes on top?"""
    return odds(1 - chance)


@misconception
def probability_as_odds(chance: float) -> float:
    """This is still the probability, which compares "true" with everything. What do odds compare
    it with?"""
    return chance


@wager.asks(
    Number(),
    traps=[odds_against, probability_as_odds],
    hints=[
        "Odds set the chance that it is true against the chance that it is not.",
        "Divide your probability by one minus your probability. Mind the brackets.",
    ],
)
def wager_odds(chance: float) -> float:
    """What are *your* odds in favour, as a single number?"""
    return odds(chance)


@misconception
def odds_as_probability(ways_for: int, ways_against: int) -> float:
    """This is the odds, written as one number. Out of how many parts *in all* does your friend
    give {ways_for} to the claim?"""
    return ways_for / ways_against


@misconception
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
        ),
        Option("degree_of_belief", "How sure you are, given what you know."),
        Option(
            "fact_is_random",
            "How often the fact switches between true and false.",
            "The fact is settled, and stays put. So where does the uncertainty live?",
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


undecided = Exercise(
    "undecided",
    "Same guess, different beliefs",
    "Two people give probabilities to three candidates for the share of {who} who {do}. Both "
    "tables have a mean of {shares[1]}.\n\n"
    "| Share | {shares[0]} | {shares[1]} | {shares[2]} |\n|---|---|---|---|\n"
    "| First person | {first[0]} | {first[1]} | {first[2]} |\n"
    "| Second person | {second[0]} | {second[1]} | {second[2]} |",
    topic=topics.BELIEF,
    move=Move.PRIOR,
    given={"shares": (0.25, 0.45, 0.65), "first": (0.35, 0.3, 0.35), "second": (0.05, 0.9, 0.05)},
    vary={
        "shares": [(0.1, 0.3, 0.5), (0.2, 0.5, 0.8), (0.5, 0.7, 0.9), (0.45, 0.6, 0.75)],
        **dict.fromkeys(
            ("first", "second"), tuple((n / 20, (10 - n) / 10, n / 20) for n in range(1, 9))
        ),
    },
    settings=SURVEYS,
)
_SPREAD = "How much probability does each person put *away* from the mean?"


@undecided.asks(
    Choice(
        Option("first_is_surer", "The first person", _SPREAD),
        Option("second_is_surer", "The second person", _SPREAD),
        Option(
            "same_mean_same_belief",
            "Neither: equal means show equal certainty",
            "A mean says where a belief is centred. Does it say how spread out it is?",
        ),
    ),
    hints=[
        "Sketch each row as three bars.",
        "A surer person piles more probability close to one value.",
    ],
)
def undecided_surer(first: Row, second: Row) -> str | None:
    """Who is surer about the share?"""
    if first == second:
        return None
    return "first_is_surer" if first[1] > second[1] else "second_is_surer"


@undecided.asks(
    Choice(
        Option(
            "estimate_without_interval",
            "The mean, since it takes every candidate into account",
            "Given only the two means, could a reader tell these two people apart?",
        ),
        Option(
            "mode_is_enough",
            "The most probable candidate, since that is the best guess",
            "Would a reader know whether it had won narrowly or by a mile?",
        ),
        Option(
            "range_is_enough",
            "The lowest and highest candidates, since they show the range",
            "Those are the same for both people. What would be lost?",
        ),
        Option(
            "whole_distribution", "The whole table, since it shows how the belief is shared out"
        ),
    ),
    hints=[
        "Try each report on both people.",
        "Keep the report that could never make two different beliefs look alike.",
    ],
)
def undecided_report() -> str:
    """Which report tells a reader all that a person believes about the share?"""
    return "whole_distribution"


undecided.asks_in_words(
    'Someone says, "Just give me one number." Tell them what they would be missing.',
    review=["Did I mention how sure one is?", "Did I give a case where that would matter?"],
)
