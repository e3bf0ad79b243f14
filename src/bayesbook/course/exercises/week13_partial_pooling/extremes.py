"""All together, or each alone."""

from collections.abc import Sequence

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.groups import GROUPS, SAMPLES, four_means, four_sizes
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception

extremes = Exercise(
    "extremes",
    "All together, or each alone",
    SAMPLES,
    topic=topics.POOLING,
    move=Move.LIKELIHOOD,
    given={"sizes": [3, 25, 10, 5], "means": [61, 44, 52, 57]},
    vary={"sizes": four_sizes, "means": four_means},
    settings=GROUPS,
    provides=["sizes", "means"],
)


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(means: Sequence[float]) -> float:
    """This gives each {group} one vote. Under complete pooling, who gets a vote?"""
    return float(np.mean(means))


@misconception(title="Divided a grand total by the number of groups", idea=ideas.KINDS_OF_POOLING)
def divided_by_groups(means: Sequence[float], sizes: Sequence[int]) -> float:
    """The grand total was divided by the number of {group}s. How many values went into it?"""
    return float(np.dot(means, sizes) / len(sizes))


@extremes.asks(
    Number(),
    traps=[unweighted_average, divided_by_groups],
    hints=[
        "Tip every {member} into one big sample.",
        "Each size times its mean is a total. Add the totals, and divide by all the {member}s.",
    ],
)
def extremes_complete(means: Sequence[float], sizes: Sequence[int]) -> float:
    """With a flat prior, what single estimate does *complete pooling* give every {group}?"""
    return float(np.average(means, weights=sizes))


@misconception(title="Pooled the groups where each should stand alone", idea=ideas.KINDS_OF_POOLING)
def complete_for_no_pooling(complete: float) -> float:
    """This borrows from the other {group}s. Does no pooling look at them at all?"""
    return complete


@misconception(title="Divided by a count that was not needed", idea=ideas.WEIGHTED_AVERAGE)
def divided_by_count_again(alone: float, sizes: Sequence[int]) -> float:
    """The figures given are means already. Is there anything left to divide?"""
    return alone / min(sizes)


@extremes.asks(
    Number(),
    traps=[complete_for_no_pooling, divided_by_count_again],
    hints=["Cover up the other three {group}s.", "With a flat prior, what would you report?"],
)
def extremes_alone(means: Sequence[float], sizes: Sequence[int]) -> float:
    """With a flat prior, what does *no pooling* give the {group} with the smallest sample?"""
    return means[int(np.argmin(sizes))]


@extremes.asks(
    Choice(
        Option(
            "pooling_extremes_confused",
            "It assumes that all the {group}s have the same true mean.",
            "That assumption gives one estimate for everybody. Which approach does so?",
            title="Gave complete pooling's weakness for no pooling",
            idea=ideas.KINDS_OF_POOLING,
        ),
        Option(
            "small_sample_called_biased",
            "Small samples always give means that are too high.",
            "Could a few unlucky draws just as easily pull a mean down?",
            title="Thought that small samples always overestimate",
            idea=ideas.KINDS_OF_POOLING,
        ),
        Option("luck_taken_at_face_value", "It takes a few {member}s' luck at face value."),
    ),
    hints=["How many values stand behind it?", "How different might another such sample be?"],
)
def extremes_risk() -> str:
    """What is the weakness of that no-pooling estimate?"""
    return "luck_taken_at_face_value"
