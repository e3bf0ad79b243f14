"""A prior predictive check."""

from collections.abc import Iterator

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES, SEEDS, Pair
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
from bayesbook.models import Normal
from bayesbook.models.inputs import Array

# The sds of the centered intercept's prior and the slope's: one too wide, the other, or neither.
_WIDTHS = ((70, 2), (90, 3), (14, 20), (18, 25), (20, 3), (22, 4))
_FEW, _MANY = 0.12, 0.28

priortest = Exercise(
    "priortest",
    "Check your priors by simulation",
    "A line will predict a {who}'s {y}, in {unit}, from the number of {x}. You have no data yet. "
    r"Your priors are {middle} for the centered intercept, $\beta_{0c}$, and {prior} for the "
    r"slope, $\beta_1$. The noise has $\sigma = {sigma}$. You don't believe that any {who} could "
    "be below 0 or above {top}."
    "\n\n"
    "You simulate {size} {who}s from the priors, at each of two values of $x$. Those in "
    "`priortest_near` are at the average. Those in `priortest_far` are {gap} {x} above the "
    "average.",
    topic=topics.REGRESSION,
    move=Move.PRIOR,
    given={"widths": (18, 25), "mean": 55, "sigma": 8, "gap": 4, "top": 110, "size": 50, "seed": 3},
    vary={
        "widths": _WIDTHS,
        "mean": (50, 55, 60),
        "sigma": (6, 7, 8, 9),
        "gap": (3, 4, 5),
        "top": (100, 110),
        "seed": SEEDS,
    },
    settings=LINES,
    provides=["near", "far"],
    section="Testing the priors by simulation",
)


@priortest.derives
def priortest_middle(mean: float, widths: Pair) -> Normal:
    return Normal(mean, widths[0])


@priortest.derives
def priortest_prior(widths: Pair) -> Normal:
    return Normal(0, widths[1])


@priortest.derives
def priortest_drawn(mean: float, widths: Pair, sigma: float, size: int, seed: int) -> Array:
    """Rows of a centered intercept, a slope and noise. The extra last row is worked by hand."""
    source = np.random.RandomState(seed)
    return source.normal([mean, 0, 0], [*widths, sigma], (size + 1, 3)).round(1)


@priortest.derives
def priortest_draw(drawn: Array) -> list[float]:
    return [float(each) for each in drawn[-1]]


@priortest.derives
def priortest_near(drawn: Array) -> Array:
    return np.asarray((drawn[:-1, 0] + drawn[:-1, 2]).round().astype(int))


@priortest.derives
def priortest_far(drawn: Array, gap: float) -> Array:
    return np.asarray((drawn[:-1, 0] + gap * drawn[:-1, 1] + drawn[:-1, 2]).round().astype(int))


@misconception(title="Left the noise out of a simulated observation", idea=ideas.PARAMETER_OR_DATA)
def noise_not_added(draw: list[float], gap: float) -> float:
    """This is the height of the line. One {who} also has noise, so add that draw too."""
    return draw[0] + gap * draw[1]


@misconception(title="Added the slope once, whatever the value of x", idea=ideas.READING_A_LINE)
def slope_added_once(draw: list[float]) -> float:
    """This adds the slope only once. Multiply it by the distance from the average, {gap}."""
    return sum(draw)


@priortest.asks(
    Number(),
    traps=[noise_not_added, slope_added_once],
    hints=[
        r"The model is $y = \beta_{0c} + \beta_1 (x - \bar x) + \varepsilon$.",
        r"Here $x - \bar x = {gap}$. Put in the three draws, and keep any minus signs.",
    ],
    reason="A prior predictive simulation draws the parameters from the priors, and then makes an "
    "observation from the model. It uses no data.",
    steps=[
        r"The line's height is ${draw[0]} + ({draw[1]}) \times {gap} = "
        "{height := draw[0] + draw[1] * gap:.1f}$.",
        "Add the noise: ${height:.1f} + ({draw[2]}) = {= height + draw[2]:.1f}$ {unit}.",
    ],
)
def priortest_value(draw: list[float], gap: float) -> float:
    r"""Simulate one more {who} by hand, at {gap} {x} above the average. Your draws are $\beta_{0c}
    = {draw[0]}$, $\beta_1 = {draw[1]}$ and $\varepsilon = {draw[2]}$. What is the simulated {y}?"""
    return draw[0] + gap * draw[1] + draw[2]


@misconception(title="Counted the impossible values on one side only", idea=ideas.TAILS)
def one_limit_checked(near: Array, far: Array, top: float) -> Iterator[list[float]]:
    """This counts only one side. Add the proportion below 0 to the proportion above {top}."""
    yield [float(np.mean(each < 0)) for each in (near, far)]
    yield [float(np.mean(each > top)) for each in (near, far)]


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(shares: list[float]) -> list[float]:
    """These are the proportions inside the limits. The question asks for those outside."""
    return [1 - share for share in shares]


@misconception(title="Gave a count where a share was wanted", idea=ideas.COUNT_OR_SHARE)
def count_for_share(shares: list[float], size: int) -> list[float]:
    """These are counts. For proportions, divide each by {size}."""
    return [share * size for share in shares]


@priortest.asks(
    Table(Probability(), order="near then far"),
    traps=[one_limit_checked, complement_given, count_for_share],
    hints=[
        "`np.mean(priortest_near < 0)` is the proportion of that array below 0.",
        "Add the proportion above {top}. Then do the same for `priortest_far`.",
    ],
    reason="The simulated values show what your priors predict. Values that you don't believe "
    "show where the priors disagree with what you know.",
    steps=[
        "`np.mean(priortest_near < 0) + np.mean(priortest_near > {top})` gives "
        "{first := np.mean(near < 0) + np.mean(near > top)}.",
        "The same line with `priortest_far` gives "
        "{second := np.mean(far < 0) + np.mean(far > top)}.",
        "List them in that order: {= (first, second)}.",
    ],
)
def priortest_shares(near: Array, far: Array, top: float) -> list[float]:
    """What proportion of `priortest_near` is below 0 or above {top}? What proportion of
    `priortest_far`? List the two, in that order."""
    return [float(np.mean((each < 0) | (each > top))) for each in (near, far)]


@priortest.asks(
    Choice(
        Option(
            "intercept_prior_blamed",
            "Narrow the prior for the centered intercept.",
            "If that prior were too wide, there would be too many unbelievable values at the "
            "average $x$. There are not.",
            title="Blamed the intercept's prior when it was not at fault",
            idea=ideas.PRIOR_CHECK,
        ),
        Option(
            "prior_tuned_to_data",
            "Center both priors on the data, once you have them.",
            "That would use the data twice, in the prior and in the likelihood. Revise a prior "
            "with what you knew before the data.",
            title="Set the priors from the data that they will be updated with",
            idea=ideas.PRIOR_CHECK,
        ),
        Option(
            "priors_kept",
            "Keep both of the priors as they are now.",
            "Too many of the simulated values are unbelievable, so something has to change.",
            title="Kept priors that predict unbelievable data",
            idea=ideas.PRIOR_CHECK,
        ),
        Option(
            "slope_prior_blamed",
            "Narrow the prior for the slope of the line.",
            "The slope has no effect at the average $x$. It is at fault when the first proportion "
            "is small and the second is too large, and that is not so here.",
            title="Blamed the slope's prior when it was not at fault",
            idea=ideas.PRIOR_CHECK,
        ),
        Option(
            "priors_widened",
            "Widen both priors, so that they assume less.",
            "Wider priors would predict even more values that you don't believe.",
            title="Thought that a wider prior is always safer",
            idea=ideas.PRIOR_CHECK,
        ),
    ),
    hints=[
        "Compare each of your two proportions with one in five.",
        "At the average $x$, the slope is multiplied by zero. It matters only away from the "
        "average.",
    ],
    reason="At the average $x$, only the centered intercept and the noise matter. Any extra "
    "spread farther out comes from the slope.",
)
def priortest_action(shares: list[float]) -> str | None:
    """You will accept the priors if, at both values of $x$, fewer than one in five simulated values
    is unbelievable. What should you do?"""
    near, far = shares
    if near >= _MANY:
        return "intercept_prior_blamed"
    if near > _FEW or _FEW < far < _MANY:
        return None
    return "slope_prior_blamed" if far >= _MANY else "priors_kept"
