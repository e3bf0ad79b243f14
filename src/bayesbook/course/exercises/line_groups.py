"""Two groups in one regression: an indicator, and then an interaction."""

from collections.abc import Callable, Iterator

from bayesbook.course import topics
from bayesbook.course.lines import LINES, SLOPES
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Function,
    Move,
    Number,
    Option,
    Table,
    misconception,
)

Pair = tuple[float, float]
Surface = Callable[[float, float], float]

_CODING = (
    "A model predicts a {who}'s {y}, in {unit}, from x, the number of {x}, and an indicator g, "
    "which is 1 for {who}s that {marked} and 0 for the rest. "
)
_COEFFICIENTS = {"a": range(24, 40), "b": SLOPES, "c": (5, 7, 8, 11), "at": range(3, 10)}
_BY_GROUP = Table(Number(), order="g = 0 then g = 1")

indicator = Exercise(
    "indicator",
    "Compare two groups",
    _CODING + "With each coefficient at its posterior mean, the line is {a} + {b}x + {c}g.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"a": 28, "b": 2.5, "c": 7, "at": 5},
    vary=_COEFFICIENTS,
    settings=LINES,
)


@misconception
def indicator_as_slope(means: Pair, c: float, at: float) -> Pair:
    """The group's coefficient was multiplied by x. What does it multiply in the equation?"""
    return means[0], means[0] + c * at


@misconception
def indicator_as_intercept(means: Pair, a: float) -> Pair:
    """The second group has lost the {a}. Does its coefficient replace the intercept, or add to
    it?"""
    return means[0], means[1] - a


@misconception
def groups_coded_one_and_two(means: Pair, c: float) -> Pair:
    """Both groups have had the extra {c}. What is g for the baseline group?"""
    return means[0] + c, means[1] + c


@indicator.asks(
    _BY_GROUP,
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
        ),
        Option("gap_at_equal_x", "The average gap between the groups, at the same number of {x}."),
        Option(
            "association_as_cause",
            "What any one {who} would gain by changing group.",
            "Does the model say how the {who}s came to be in their groups?",
        ),
        Option(
            "contrast_as_slope_gap",
            "How much steeper the second group's line is.",
            "Raise x by one in each group. Do the two means rise by different amounts?",
        ),
    ),
    hints=["Sketch the two groups' lines.", "What is held fixed when only g changes?"],
)
def indicator_meaning() -> str:
    """The groups were not assigned at random. What does the coefficient {c} estimate?"""
    return "gap_at_equal_x"


interaction = Exercise(
    "interaction",
    "Let the slopes differ",
    _CODING + "It also has their product. With each coefficient at its posterior mean, the "
    "intercept is {a}, and the coefficients are {b} for x, {c} for g and {d} for x times g.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"a": 33, "b": 4.0, "c": 11, "d": -1.25, "at": 6},
    vary=_COEFFICIENTS | {"d": (-1.25, -0.75, 0.75, 1.25, 2.0)},
    settings=LINES,
)


@misconception
def interaction_left_out(a: float, b: float, c: float) -> Surface:
    """Your two lines are parallel. Where is the term that holds both x and g?"""
    return lambda x, g: a + b * x + c * g


@misconception
def interaction_for_everyone(a: float, b: float, c: float, d: float) -> Surface:
    """The change of slope applies even when g is 0. What should switch it off?"""
    return lambda x, g: a + (b + d) * x + c * g


@misconception
def indicator_left_out(a: float, b: float, d: float) -> Surface:
    """Your two lines meet at x = 0. Which coefficient separates them there?"""
    return lambda x, g: a + b * x + d * x * g


@interaction.asks(
    Function("x, g", (4, 1), (4, 0), (0, 0), (0, 1), (9, 1), (2.5, 0)),
    traps=[interaction_left_out, interaction_for_everyone, indicator_left_out],
    hints=[
        "Begin with `def interaction_mean(x, g):`, and indent the next line.",
        "Return the intercept plus three terms. Python needs a `*` for every multiplication.",
    ],
)
def interaction_mean(a: float, b: float, c: float, d: float) -> Surface:
    """Write a function, `interaction_mean(x, g)`, that returns the mean {y}."""
    return lambda x, g: a + b * x + c * g + d * x * g


@misconception
def interaction_as_slope(b: float, d: float) -> Pair:
    """The product's coefficient is a *difference* between slopes. What is it added to?"""
    return b, d


@misconception
def indicator_added_to_slope(b: float, c: float, d: float) -> Iterator[Pair]:
    """The {c} has gone into a slope. Does its term change when x does?"""
    yield from ((b, b + c), (b, b + c + d))


@interaction.asks(
    _BY_GROUP,
    traps=[interaction_as_slope, indicator_added_to_slope],
    hints=[
        "A slope is the change in the mean when x goes up by one.",
        "Set g to 0, then to 1, and collect the terms that hold x.",
    ],
)
def interaction_slopes(b: float, d: float) -> Pair:
    """List the slope on x in each group, with g = 0 first."""
    return b, b + d


@misconception
def gap_taken_as_constant(c: float) -> float:
    """This is the gap at x = 0. Do lines with different slopes stay equally far apart?"""
    return c


@misconception
def starting_gap_left_out(d: float, at: float) -> float:
    """This is how much the gap has changed since x = 0. How big was it there?"""
    return d * at


@misconception
def difference_reversed(gap: float) -> float:
    """The size is right. Which group's mean is taken from which?"""
    return -gap


@interaction.asks(
    Number(),
    traps=[gap_taken_as_constant, starting_gap_left_out, difference_reversed],
    hints=["Your function can do this.", "Call it at x = {at} for each group, and subtract."],
)
def interaction_gap(c: float, d: float, at: float) -> float:
    """At x = {at}, what is the mean for g = 1 minus the mean for g = 0?"""
    return c + d * at
