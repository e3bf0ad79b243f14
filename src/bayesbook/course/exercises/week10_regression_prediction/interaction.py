"""Let the slopes differ."""

from collections.abc import Callable, Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.lines import BY_GROUP, COEFFICIENTS, LINES, TWO_GROUPS_STORY, Pair
from bayesbook.marking.declare import Exercise, Function, Move, Number, misconception

Surface = Callable[[float, float], float]


interaction = Exercise(
    "interaction",
    "Let the slopes differ",
    TWO_GROUPS_STORY
    + "It also has their product. With each coefficient at its posterior mean, the "
    "intercept is {a}, and the coefficients are {b} for x, {c} for g and {d} for x times g.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"a": 33, "b": 4.0, "c": 11, "d": -1.25, "at": 6},
    vary=COEFFICIENTS | {"d": (-1.25, -0.75, 0.75, 1.25, 2.0)},
    settings=LINES,
)


@misconception(title="Left out the interaction term", idea=ideas.INTERACTIONS)
def interaction_left_out(a: float, b: float, c: float) -> Surface:
    """Your two lines are parallel. Where is the term that holds both x and g?"""
    return lambda x, g: a + b * x + c * g


@misconception(title="Applied the interaction to both groups", idea=ideas.INTERACTIONS)
def interaction_for_everyone(a: float, b: float, c: float, d: float) -> Surface:
    """The change of slope applies even when g is 0. What should switch it off?"""
    return lambda x, g: a + (b + d) * x + c * g


@misconception(title="Left out the group's own coefficient", idea=ideas.INDICATORS)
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


@misconception(title="Read the interaction as a whole slope", idea=ideas.INTERACTIONS)
def interaction_as_slope(b: float, d: float) -> Pair:
    """The product's coefficient is a *difference* between slopes. What is it added to?"""
    return b, d


@misconception(title="Added the group's coefficient to a slope", idea=ideas.INDICATORS)
def indicator_added_to_slope(b: float, c: float, d: float) -> Iterator[Pair]:
    """The {c} has gone into a slope. Does its term change when x does?"""
    yield from ((b, b + c), (b, b + c + d))


@interaction.asks(
    BY_GROUP,
    traps=[interaction_as_slope, indicator_added_to_slope],
    hints=[
        "A slope is the change in the mean when x goes up by one.",
        "Set g to 0, then to 1, and collect the terms that hold x.",
    ],
)
def interaction_slopes(b: float, d: float) -> Pair:
    """List the slope on x in each group, with g = 0 first."""
    return b, b + d


@misconception(
    title="Took the gap between two groups to be the same at every x", idea=ideas.INTERACTIONS
)
def gap_taken_as_constant(c: float) -> float:
    """This is the gap at x = 0. Do lines with different slopes stay equally far apart?"""
    return c


@misconception(title="Left out the gap between the groups at zero", idea=ideas.INTERACTIONS)
def starting_gap_left_out(d: float, at: float) -> float:
    """This is how much the gap has changed since x = 0. How big was it there?"""
    return d * at


@misconception(title="Subtracted in the wrong order", idea=ideas.UPSIDE_DOWN)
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
