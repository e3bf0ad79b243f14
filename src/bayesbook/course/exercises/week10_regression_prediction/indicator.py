"""Compare two groups."""

from bayesbook.course import ideas, topics
from bayesbook.course.lines import BY_GROUP, COEFFICIENTS, LINES, TWO_GROUPS_STORY, Pair
from bayesbook.marking.declare import Choice, Exercise, Move, Option, misconception

indicator = Exercise(
    "indicator",
    "Compare two groups",
    TWO_GROUPS_STORY
    + r"The mean is $\beta_0 + \beta_1 x + \beta_2 g$. With each coefficient at its posterior "
    "mean, this is ${a} + {b}x + {c}g$.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"a": 28, "b": 2.5, "c": 7, "at": 5},
    vary=COEFFICIENTS,
    settings=LINES,
    section="Groups as predictors",
)


@misconception(title="Multiplied the group's coefficient by x", idea=ideas.INDICATORS)
def indicator_as_slope(means: Pair, c: float, at: float) -> Pair:
    """This multiplies {c} by $x$. In the model, {c} is multiplied only by $g$."""
    return means[0], means[0] + c * at


@misconception(title="Used the group's coefficient as its whole intercept", idea=ideas.INDICATORS)
def indicator_as_intercept(means: Pair, a: float) -> Pair:
    """The second group's mean leaves out the intercept, {a}. The group's coefficient is added to
    the intercept. It does not replace it."""
    return means[0], means[1] - a


@misconception(title="Added the group's coefficient to both groups", idea=ideas.INDICATORS)
def groups_coded_one_and_two(means: Pair, c: float) -> Pair:
    """Both means are too high by {c}. The first group has $g = 0$, so nothing is added for it. The
    second has $g = 1$."""
    return means[0] + c, means[1] + c


@indicator.asks(
    BY_GROUP,
    traps=[indicator_as_slope, indicator_as_intercept, groups_coded_one_and_two],
    hints=[
        "The term ${c}g$ is 0 when $g = 0$, and {c} when $g = 1$.",
        "Put $x = {at}$ into the line twice, once for each value of $g$.",
    ],
    reason=r"Both groups share $\beta_0 + \beta_1 x$. The indicator adds $\beta_2$ for the group "
    "with $g = 1$ only.",
    steps=[
        r"For $g = 0$: ${a} + {b} \times {at} + {c} \times 0 = {first := a + b * at}$.",
        r"For $g = 1$: ${a} + {b} \times {at} + {c} \times 1 = {second := first + c}$.",
        "List them in that order: {= (first, second)}.",
    ],
)
def indicator_means(a: float, b: float, c: float, at: float) -> Pair:
    """List the two groups' mean {y}s at $x = {at}$, with $g = 0$ first."""
    return a + b * at, a + b * at + c


@indicator.asks(
    Choice(
        Option(
            "contrast_as_raw_gap",
            "The gap between the groups' averages, ignoring the number of {x}.",
            "That gap would also include any difference in {x} between the groups. The model has "
            "a separate term for that.",
            title="Read an adjusted difference as a raw one",
            idea=ideas.ADJUSTING,
        ),
        Option("gap_at_equal_x", "The average gap between the groups, at the same number of {x}."),
        Option(
            "association_as_cause",
            "What any one {who} would gain by moving to the other group.",
            "This claims a cause. The groups were not assigned at random, so they may differ in "
            "other ways too.",
            title="Read an association as cause and effect",
            idea=ideas.CAUSATION,
        ),
        Option(
            "contrast_as_slope_gap",
            "How much steeper the second group's line is than the first's.",
            "The two lines have the same slope. In both groups, one more {step} adds {b} to the "
            "mean.",
            title="Read a group's coefficient as a difference in slopes",
            idea=ideas.INDICATORS,
        ),
    ),
    hints=[
        "Sketch the two groups' lines.",
        "Compare your two means from the last part. What was the same for both, and what was "
        "different?",
    ],
    reason="Each coefficient compares cases that differ in its own predictor and are equal on the "
    "others.",
)
def indicator_meaning() -> str:
    r"""The groups were not assigned at random. What does the coefficient $\beta_2 = {c}$
    estimate?"""
    return "gap_at_equal_x"
