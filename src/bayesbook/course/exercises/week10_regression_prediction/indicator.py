"""Compare two groups."""

from bayesbook.course import ideas, topics
from bayesbook.course.lines import BY_GROUP, COEFFICIENTS, LINES, TWO_GROUPS_STORY, Pair
from bayesbook.marking.declare import Choice, Exercise, Move, Option, misconception

indicator = Exercise(
    "indicator",
    "Compare two groups",
    TWO_GROUPS_STORY
    + "With each coefficient at its posterior mean, the line is {a} + {b}x + {c}g.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"a": 28, "b": 2.5, "c": 7, "at": 5},
    vary=COEFFICIENTS,
    settings=LINES,
)


@misconception(title="Multiplied the group's coefficient by x", idea=ideas.INDICATORS)
def indicator_as_slope(means: Pair, c: float, at: float) -> Pair:
    """The group's coefficient was multiplied by x. What does it multiply in the equation?"""
    return means[0], means[0] + c * at


@misconception(title="Used the group's coefficient as its whole intercept", idea=ideas.INDICATORS)
def indicator_as_intercept(means: Pair, a: float) -> Pair:
    """The second group has lost the {a}. Does its coefficient replace the intercept, or add to
    it?"""
    return means[0], means[1] - a


@misconception(title="Added the group's coefficient to both groups", idea=ideas.INDICATORS)
def groups_coded_one_and_two(means: Pair, c: float) -> Pair:
    """Both groups have had the extra {c}. What is g for the baseline group?"""
    return means[0] + c, means[1] + c


@indicator.asks(
    BY_GROUP,
    traps=[indicator_as_slope, indicator_as_intercept, groups_coded_one_and_two],
    hints=["An indicator is a switch.", "Put x = {at} into the line twice, once for each g."],
)
def indicator_means(a: float, b: float, c: float, at: float) -> Pair:
    """List the two groups' mean {y}s at x = {at}, with g = 0 first."""
    return a + b * at, a + b * at + c


@indicator.asks(
    Choice(
        Option(
            "contrast_as_raw_gap",
            "The gap between the two groups' raw averages, taking no account of {x}.",
            "Suppose that one group had far more {x}. Which term would account for that?",
            title="Read an adjusted difference as a raw one",
            idea=ideas.ADJUSTING,
        ),
        Option("gap_at_equal_x", "The average gap between the groups, at the same number of {x}."),
        Option(
            "association_as_cause",
            "What any one {who} would gain by changing group.",
            "Does the model say how the {who}s came to be in their groups?",
            title="Read an association as cause and effect",
            idea=ideas.CAUSATION,
        ),
        Option(
            "contrast_as_slope_gap",
            "How much steeper the second group's line is.",
            "Raise x by one in each group. Do the two means rise by different amounts?",
            title="Read a group's coefficient as a difference in slopes",
            idea=ideas.INDICATORS,
        ),
    ),
    hints=["Sketch the two groups' lines.", "What is held fixed when only g changes?"],
)
def indicator_meaning() -> str:
    """The groups were not assigned at random. What does the coefficient {c} estimate?"""
    return "gap_at_equal_x"
