"""Two priors with one mean."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option

undecided = Exercise(
    "undecided",
    "Same mean, different beliefs",
    r"Let $\theta$ be the proportion of {who} who {do}. Here are two people's priors, "
    r"$f(\theta)$. Both have a mean of {shares[1]}."
    "\n\n"
    r"| $\theta$ | {shares[0]} | {shares[1]} | {shares[2]} |"
    "\n"
    "|---|---|---|---|\n"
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
    section="Move 4: summarize",
)
_SPREAD = "This person puts more probability far from the mean, which shows more doubt."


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
            "Equal means do not show equal certainty. A mean gives the center of a distribution, "
            "and says nothing about its spread.",
            title="Took equal means to show equal certainty",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
    ),
    hints=[
        "Sketch each person's row as three bars.",
        "A person who is more sure puts more of their probability on or near one value.",
    ],
    reason="The more probability a distribution has close to one value, the less uncertainty it "
    "shows.",
)
def undecided_surer(first: Row, second: Row) -> str | None:
    r"""Who is more sure about $\theta$?"""
    if first == second:
        return None
    return "first_is_surer" if first[1] > second[1] else "second_is_surer"


@undecided.asks(
    Choice(
        Option(
            "estimate_without_interval",
            "The mean, since it takes every possible value into account",
            "The mean leaves out how sure the person is. These two people have the same mean and "
            "different beliefs.",
            title="Relied on one estimate, with no uncertainty",
            idea=ideas.BARE_ESTIMATE,
        ),
        Option(
            "mode_is_enough",
            "The most probable value, since that is the best guess",
            "The most probable value leaves out how probable it is. It could be almost certain, "
            "or only just ahead of the others.",
            title="Reported only the most probable value",
            idea=ideas.BARE_ESTIMATE,
        ),
        Option(
            "range_is_enough",
            "The lowest and highest values, since they show the range",
            "The lowest and highest values leave out the probabilities. They are the same for "
            "these two people.",
            title="Reported only the lowest and highest values",
            idea=ideas.BARE_ESTIMATE,
        ),
        Option("whole_distribution", "The whole table, since it gives each value's probability"),
    ),
    hints=[
        "Write out each kind of report for both people.",
        "Rule out any report that could be the same for two different priors.",
    ],
    reason="Different distributions can have the same mean, the same most probable value or the "
    "same range. One number alone does not say how sure you are.",
)
def undecided_report() -> str:
    r"""Which report tells a reader everything that a person believes about $\theta$?"""
    return "whole_distribution"


undecided.asks_in_words(
    'Someone says, "Just give me one number." Tell them what they would be missing.',
    review=["Did I mention how sure the person is?", "Did I give a case where that would matter?"],
)
