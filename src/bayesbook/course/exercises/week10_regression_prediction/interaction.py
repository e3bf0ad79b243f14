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
    + r"The model also has their product, so the mean is $\beta_0 + \beta_1 x + \beta_2 g + "
    r"\beta_3 x g$. The posterior means are $\beta_0 = {a}$, $\beta_1 = {b}$, $\beta_2 = {c}$ and "
    r"$\beta_3 = {d}$. Use these values.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"a": 33, "b": 4.0, "c": 11, "d": -1.25, "at": 6},
    vary=COEFFICIENTS | {"d": (-1.25, -0.75, 0.75, 1.25, 2.0)},
    settings=LINES,
    section="A different slope for each group",
)


@misconception(title="Left out the interaction term", idea=ideas.INTERACTIONS)
def interaction_left_out(a: float, b: float, c: float) -> Surface:
    r"""This leaves out the last term, $\beta_3 x g$, so your two lines are parallel."""
    return lambda x, g: a + b * x + c * g


@misconception(title="Applied the interaction to both groups", idea=ideas.INTERACTIONS)
def interaction_for_everyone(a: float, b: float, c: float, d: float) -> Surface:
    r"""This changes the slope even when $g = 0$. Multiply $\beta_3$ by both $x$ and $g$."""
    return lambda x, g: a + (b + d) * x + c * g


@misconception(title="Left out the group's own coefficient", idea=ideas.INDICATORS)
def indicator_left_out(a: float, b: float, d: float) -> Surface:
    r"""This leaves out the term $\beta_2 g$, so your two lines meet at $x = 0$."""
    return lambda x, g: a + b * x + d * x * g


@interaction.asks(
    Function("x, g", (4, 1), (4, 0), (0, 0), (0, 1), (9, 1), (2.5, 0)),
    traps=[interaction_left_out, interaction_for_everyone, indicator_left_out],
    hints=[
        "Begin with `def interaction_mean(x, g):`. Start the next line with four spaces and "
        "`return`.",
        "After `return`, write the formula for the mean with the numbers in it. Python needs a "
        "`*` for every multiplication.",
    ],
    reason="When $g = 0$, both terms with $g$ are zero. When $g = 1$, they change the intercept "
    "and the slope, so each group gets its own line.",
    steps=[
        "Work out one value by hand, for $x = 9$ and $g = 1$. The first two terms are ${a} + {b} "
        r"\times 9 = {shared := a + b * 9}$.",
        r"The terms with $g$ are ${c} \times 1 + ({d}) \times 9 \times 1 = {extra := c + d * 9}$.",
        "The total is {= shared + extra}. The function does this same arithmetic, with `x` in "
        "place of 9 and `g` in place of 1.",
    ],
)
def interaction_mean(a: float, b: float, c: float, d: float) -> Surface:
    """Write a function, `interaction_mean(x, g)`, that returns the mean {y}."""
    return lambda x, g: a + b * x + c * g + d * x * g


@misconception(title="Read the interaction as a whole slope", idea=ideas.INTERACTIONS)
def interaction_as_slope(b: float, d: float) -> Pair:
    r"""This uses $\beta_3$ as the second group's whole slope. It is the *difference* between the
    slopes, so add it to $\beta_1$."""
    return b, d


@misconception(title="Added the group's coefficient to a slope", idea=ideas.INDICATORS)
def indicator_added_to_slope(b: float, c: float, d: float) -> Iterator[Pair]:
    r"""This adds $\beta_2$ to a slope. The term $\beta_2 g$ has no $x$ in it, so it changes only
    the intercept."""
    yield from ((b, b + c), (b, b + c + d))


@interaction.asks(
    BY_GROUP,
    traps=[interaction_as_slope, indicator_added_to_slope],
    hints=[
        "A slope is the change in the mean when $x$ goes up by 1.",
        "Put in $g = 0$, and add up the numbers that multiply $x$. Then do the same for $g = 1$.",
    ],
    reason=r"$\beta_1$ is the slope when $g = 0$. The interaction, $\beta_3$, is how much the "
    "other group's slope differs from it.",
    steps=[
        r"When $g = 0$, only $\beta_1$ multiplies $x$. The slope is {b}.",
        r"When $g = 1$, $\beta_3$ multiplies $x$ too. The slope is ${b} + ({d}) = "
        "{second := b + d}$.",
        "List them in that order: {= (b, second)}.",
    ],
)
def interaction_slopes(b: float, d: float) -> Pair:
    """List the slope of each group's line, with $g = 0$ first."""
    return b, b + d


@misconception(
    title="Took the gap between two groups to be the same at every x", idea=ideas.INTERACTIONS
)
def gap_taken_as_constant(c: float) -> float:
    """This is the gap at $x = 0$. The lines have different slopes, so the gap changes with $x$."""
    return c


@misconception(title="Left out the gap between the groups at zero", idea=ideas.INTERACTIONS)
def starting_gap_left_out(d: float, at: float) -> float:
    r"""This is how much the gap has changed since $x = 0$. Add the gap at $x = 0$, which is
    $\beta_2$."""
    return d * at


@misconception(title="Subtracted in the wrong order", idea=ideas.UPSIDE_DOWN)
def difference_reversed(gap: float) -> float:
    """The sign is reversed. Start with the mean for $g = 1$, and subtract the mean for $g = 0$."""
    return -gap


@interaction.asks(
    Number(),
    traps=[gap_taken_as_constant, starting_gap_left_out, difference_reversed],
    hints=[
        "Work out each group's mean at $x = {at}$.",
        "Your function can do it: `interaction_mean({at}, 1)` is the first of the two.",
    ],
    reason=r"With an interaction, the gap between the groups is $\beta_2 + \beta_3 x$. It depends "
    "on $x$, so no single coefficient gives it.",
    steps=[
        r"For $g = 0$, the mean is ${a} + {b} \times {at} = {first := a + b * at}$.",
        r"For $g = 1$, it is ${first} + {c} + ({d}) \times {at} = {second := first + c + d * at}$.",
        "Subtract: ${second} - {first} = {= second - first}$ {unit}.",
    ],
)
def interaction_gap(c: float, d: float, at: float) -> float:
    """At $x = {at}$, what is the mean for $g = 1$ minus the mean for $g = 0$?"""
    return c + d * at
