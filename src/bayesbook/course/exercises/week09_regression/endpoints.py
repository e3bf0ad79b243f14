"""Read what posterior_interval prints."""

import math
from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.lines import SEEDS, Pair
from bayesbook.course.mistakes.line_fits import intercept_for_slope
from bayesbook.course.rstanarm_output import (
    INTERCEPT,
    R_LINES,
    SIGMA,
    as_block,
    posteriors_by_row,
    printed_intervals,
)
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Move,
    Option,
    Probability,
    misconception,
)
from bayesbook.marking.digits import Match, fit_if

Intervals = dict[str, Pair]

_DEFAULT_LEVEL = 0.9
_CLEAR_OF_ZERO = 0.1


class Level(Probability):
    """A level is exact: 0.9 is another level than 0.95, not a rounding of it."""

    def fit(self, answer: float, target: float) -> Match:
        return fit_if(math.isclose(answer, target))

    def is_close(self, answer: float, target: float) -> bool:
        return False


endpoints = Exercise(
    "endpoints",
    "Read the output of posterior_interval",
    "A classmate fits `{outcome} ~ {predictor}` in R, to predict a {who}'s {y} from the number of "
    "{x}. The data are simulated. They send you the output of `posterior_interval`, but not the "
    "command that made it:{output}Answer from the printed numbers.",
    topic=topics.REGRESSION,
    move=Move.SUMMARY,
    given={"seed": 6, "rows": 18, "truth": 0.5, "prob": 0.8},
    vary={
        "seed": SEEDS,
        "rows": range(14, 31),
        "truth": (-2.5, -1.5, -0.3, 0.0, 0.3, 1.5, 3.0),
        "prob": (0.6, 0.7, 0.8, 0.9, 0.95),
    },
    settings=R_LINES,
    section="Reading the output of posterior_interval",
)


@endpoints.derives
def endpoints_intervals(
    seed: int, rows: int, truth: float, predictor: str, prob: float
) -> Intervals:
    posteriors = posteriors_by_row(seed, rows, truth, predictor)
    return {name: each.interval(prob) for name, each in posteriors.items()}


@endpoints.derives
def endpoints_output(prob: float, intervals: Intervals) -> str:
    return as_block(printed_intervals(prob, intervals))


@misconception(title="Read a column's heading as the interval's level", idea=ideas.INTERVAL_LEVEL)
def heading_as_level(prob: float) -> Iterator[float]:
    """This is one column's heading. A heading is the probability *below* that end. The level is the
    probability *between* the ends."""
    yield from ((1 + prob) / 2, (1 - prob) / 2)


@misconception(title="Assumed the default level", idea=ideas.INTERVAL_LEVEL)
def default_level_assumed(answer: float) -> bool:
    """This is the level that R uses when you don't give one. These column headings show that your
    classmate chose another."""
    return answer == _DEFAULT_LEVEL


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(prob: float) -> float:
    """This is the probability outside the interval. The level is the probability inside it."""
    return 1 - prob


@endpoints.asks(
    Level(),
    traps=[heading_as_level, default_level_assumed, complement_given],
    hints=[
        "Each column's heading says how much of the posterior is below that end.",
        "Subtract the left heading from the right one.",
    ],
    reason="The headings name two quantiles of the posterior. The probability between them is "
    "their difference.",
    steps=[
        "As proportions, the two headings are {left := (1 - prob) / 2} and "
        "{right := (1 + prob) / 2}.",
        "Subtract: ${right} - {left} = {= right - left}$.",
    ],
)
def endpoints_level(prob: float) -> float:
    """What is the level of these credible intervals? Give it as a proportion."""
    return prob


@misconception(title="Read the row for the noise as the slope", idea=ideas.R_OUTPUT)
def sigma_row_for_slope(intervals: Intervals) -> Pair:
    """This comes from the row `sigma`, which is about the noise. The slope's row is named after the
    predictor."""
    return intervals[SIGMA]


@endpoints.asks(
    Interval(),
    traps=[
        sigma_row_for_slope,
        intercept_for_slope.computed_by(lambda intervals: intervals[INTERCEPT]),
    ],
    hints=[
        "Each row is one parameter. The slope's row is named after the predictor.",
        "Read across that row, and keep any minus sign.",
    ],
    reason="Each row holds the lower and upper ends of one parameter's interval. R prints more "
    "digits than a report needs.",
    steps=[
        "The predictor is `{predictor}`, so that row is the slope.",
        "Read across it, and round the two ends: {= intervals[predictor]:.3g}.",
    ],
)
def endpoints_slope(output: str, predictor: str) -> Pair:
    r"""Give the credible interval for the slope, $\beta_1$, to three significant figures."""
    row = next(line for line in output.splitlines() if line.startswith(predictor))
    lower, upper = map(float, row.split()[1:])  # as printed, which is all that the student has
    return lower, upper


@endpoints.asks(
    Choice(
        Option(
            "slope_called_positive",
            "At this level, more {x} go with a higher mean {y}.",
            "That needs an interval that is entirely above zero. Look at the signs of both ends.",
            title="Called a slope positive when its interval does not show that",
            idea=ideas.INTERVAL_SUBJECT,
        ),
        Option(
            "slope_called_zero",
            "At this level, the number of {x} has no link with the mean {y}.",
            "That says that the slope is zero. An interval cannot show this, because it holds "
            "many other values.",
            title="Took an interval as showing that a slope is zero",
            idea=ideas.INTERVAL_SUBJECT,
        ),
        Option(
            "slope_called_negative",
            "At this level, more {x} go with a lower mean {y}.",
            "That needs an interval that is entirely below zero. Look at the signs of both ends.",
            title="Called a slope negative when its interval does not show that",
            idea=ideas.INTERVAL_SUBJECT,
        ),
        Option(
            "sign_called_unsettled",
            "At this level, the mean {y} may rise or fall with more {x}.",
            "That needs an interval with one end on each side of zero. Look at the signs of both "
            "ends.",
            title="Called a slope's sign unsettled when its interval settles it",
            idea=ideas.INTERVAL_SUBJECT,
        ),
    ),
    hints=[
        "Look at the signs of the two ends of the slope's interval.",
        "A positive slope is a rising line. A negative slope is a falling line.",
    ],
    reason="The interval is a range of plausible slopes. It supports a direction only when all of "
    "them have the same sign.",
)
def endpoints_direction(intervals: Intervals, predictor: str) -> str | None:
    """Under this model, what does the slope's interval support?"""
    lower, upper = intervals[predictor]
    if min(abs(lower), abs(upper)) < _CLEAR_OF_ZERO:
        return None
    if lower < 0 < upper:
        return "sign_called_unsettled"
    return "slope_called_positive" if lower > 0 else "slope_called_negative"


endpoints.asks_in_words(
    "Say what the slope's interval means, in a sentence for your classmate's report.",
    review=[
        "Did I give the level, both ends and the units?",
        "Is my probability about the slope, given the data and the model?",
        "Did I avoid saying that the interval holds most {who}s?",
    ],
)
