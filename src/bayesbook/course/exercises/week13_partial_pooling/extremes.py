"""Complete pooling and no pooling."""

from collections.abc import Sequence

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.groups import GROUPS, SAMPLES, four_means, four_sizes
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception

extremes = Exercise(
    "extremes",
    "Complete pooling and no pooling",
    SAMPLES,
    topic=topics.POOLING,
    move=Move.LIKELIHOOD,
    given={"sizes": [3, 25, 10, 5], "means": [61, 44, 52, 57]},
    vary={"sizes": four_sizes, "means": four_means},
    settings=GROUPS,
    provides=["sizes", "means"],
    section="Complete pooling and no pooling",
)


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(means: Sequence[float]) -> float:
    """This is the plain average of the four means. Complete pooling counts every {member} once, so
    a larger sample counts for more."""
    return float(np.mean(means))


@misconception(title="Divided a grand total by the number of groups", idea=ideas.KINDS_OF_POOLING)
def divided_by_groups(means: Sequence[float], sizes: Sequence[int]) -> float:
    """You divided the total by the number of {group}s. Divide it by the number of {member}s."""
    return float(np.dot(means, sizes) / len(sizes))


@extremes.asks(
    Number(),
    traps=[unweighted_average, divided_by_groups],
    hints=[
        "Treat all the {member}s as one big sample, and find its mean.",
        "Multiply each size by its mean, and add the results. Then divide by the total of the "
        "sizes.",
    ],
    reason="Complete pooling treats all the observations as one sample. Its mean weights each "
    "group's mean by the group's size.",
    steps=[
        "Multiply each size by its mean, to get each {group}'s total: "
        "{totals := np.multiply(sizes, means)}.",
        "Add those totals: {total := totals.sum()}.",
        "Add the sizes: {everyone := sum(sizes)}.",
        r"Divide: ${total} / {everyone} \approx {= total / everyone:.3g}$.",
    ],
)
def extremes_complete(means: Sequence[float], sizes: Sequence[int]) -> float:
    """*Complete pooling* gives every {group} the same estimate. What is it, with a flat prior?"""
    return float(np.average(means, weights=sizes))


@misconception(title="Pooled the groups where each should stand alone", idea=ideas.KINDS_OF_POOLING)
def complete_for_no_pooling(complete: float) -> float:
    """This is the complete-pooling estimate. With no pooling, each {group} uses only its own
    data."""
    return complete


@misconception(title="Divided by a count that was not needed", idea=ideas.WEIGHTED_AVERAGE)
def divided_by_count_again(alone: float, sizes: Sequence[int]) -> float:
    """You divided by the sample size. The numbers in the question are already means, so there is
    nothing to divide."""
    return alone / min(sizes)


@extremes.asks(
    Number(),
    traps=[complete_for_no_pooling, divided_by_count_again],
    hints=[
        "Find the smallest sample, and ignore the other three {group}s.",
        "With a flat prior, the estimate is that sample's own mean.",
    ],
    reason="No pooling uses only the group's own data. With a flat prior, the posterior mean is "
    "then the group's sample mean.",
    steps=[
        "The smallest sample has {= min(sizes)} {member}s.",
        "No pooling ignores the other {group}s, so the estimate is that sample's own mean: "
        "{= means[np.argmin(sizes)]}.",
    ],
)
def extremes_alone(means: Sequence[float], sizes: Sequence[int]) -> float:
    """What estimate does *no pooling* give the {group} with the smallest sample, with a flat
    prior?"""
    return means[int(np.argmin(sizes))]


@extremes.asks(
    Choice(
        Option(
            "pooling_extremes_confused",
            "It assumes that all the {group}s have the same true mean.",
            "That is the weakness of *complete* pooling. No pooling lets every {group} have a "
            "different mean.",
            title="Gave complete pooling's weakness for no pooling",
            idea=ideas.KINDS_OF_POOLING,
        ),
        Option(
            "small_sample_called_biased",
            "Small samples always give means that are too high.",
            "A small sample's mean can be too low just as easily as too high.",
            title="Thought that small samples always overestimate",
            idea=ideas.KINDS_OF_POOLING,
        ),
        Option(
            "luck_taken_at_face_value",
            "It rests on few {member}s, so chance can put it far from the true mean.",
        ),
    ),
    hints=[
        "Look at how many {member}s that estimate is based on.",
        "Imagine a second sample of the same size from the same {group}. Think about how "
        "different its mean could be.",
    ],
    reason=r"A sample mean has variance $\sigma^2 / n$, which is large when $n$ is small. No "
    "pooling does nothing to reduce that noise.",
)
def extremes_risk() -> str:
    """What is the weakness of that no-pooling estimate?"""
    return "luck_taken_at_face_value"
