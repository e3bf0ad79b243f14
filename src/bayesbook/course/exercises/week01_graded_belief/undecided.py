"""Same guess, different beliefs."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option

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
        Option(
            "first_is_surer",
            "The first person",
            _SPREAD,
            title="Misjudged who is surer, picking the first person",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
        Option(
            "second_is_surer",
            "The second person",
            _SPREAD,
            title="Misjudged who is surer, picking the second person",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
        Option(
            "same_mean_same_belief",
            "Neither: equal means show equal certainty",
            "A mean says where a belief is centred. Does it say how spread out it is?",
            title="Took equal means to show equal certainty",
            idea=ideas.SPREAD_OF_BELIEF,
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
            title="Relied on one estimate, with no uncertainty",
            idea=ideas.BARE_ESTIMATE,
        ),
        Option(
            "mode_is_enough",
            "The most probable candidate, since that is the best guess",
            "Would a reader know whether it had won narrowly or by a mile?",
            title="Reported only the most probable value",
            idea=ideas.BARE_ESTIMATE,
        ),
        Option(
            "range_is_enough",
            "The lowest and highest candidates, since they show the range",
            "Those are the same for both people. What would be lost?",
            title="Reported only the lowest and highest values",
            idea=ideas.BARE_ESTIMATE,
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
