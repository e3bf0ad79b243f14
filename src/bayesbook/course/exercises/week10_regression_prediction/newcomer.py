"""One individual."""

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LEVELS, LINES
from bayesbook.course.mistakes.normal import (
    interval_mistakes,
    sds_added,
    tail_mistakes,
    variance_for_sd,
)
from bayesbook.marking.declare import (
    Distribution,
    Exercise,
    Move,
    NormalInterval,
    NormalTail,
    misconception,
)
from bayesbook.models import Normal

newcomer = Exercise(
    "newcomer",
    "One individual",
    "Among {who}s with {at} {x}, the posterior for the *average* {y} is {line} (mean and sd, in "
    "{unit}). Individuals scatter around that average with a known standard deviation of {sigma}. "
    "You are about to measure one new {who} with {at} {x}.",
    topic=topics.PREDICTORS,
    move=Move.PREDICTION,
    given={"line": Normal(62, 4), "sigma": 7, "at": 9, "level": 0.9, "mark": 72},
    vary={
        "line": [Normal(mu, sd) for mu in range(52, 64) for sd in (3, 4, 5)],
        "sigma": (6, 7, 8, 9),
        "at": (7, 8, 9),
        "level": LEVELS,
        "mark": (45, 68, 70, 75),
    },
    settings=LINES,
)


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(line: Normal) -> Normal:
    """This describes the average. If you knew the average exactly, would you know this {who}?"""
    return line


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(line: Normal, sigma: float) -> Normal:
    """This has the scatter of individuals, but takes the average as known. Is it?"""
    return Normal(line.mu, sigma)


@newcomer.derives
def newcomer_spreads(line: Normal, sigma: float) -> tuple[float, float]:
    return line.sigma, sigma


@newcomer.asks(
    Distribution(Normal),
    traps=[
        posterior_for_predictive,
        plug_in_prediction,
        sds_added,
        variance_for_sd.using(belief="predictive"),
    ],
    against=lambda line: {"the average": line},
    hints=[
        "You are unsure of two things: where the line is, and how far this {who} is from it.",
        "Add the two variances, then take the square root.",
    ],
)
def newcomer_predictive(line: Normal, sigma: float) -> Normal:
    """Write the posterior predictive for this {who} as `Normal(mean, sd)`, to three significant
    figures."""
    return line.predictive(sigma=sigma)


@newcomer.asks(
    NormalInterval(),
    traps=[
        *interval_mistakes("predictive"),
        posterior_for_predictive.computed_by(lambda line, level: line.interval(level)),
    ],
    against=lambda line: {"the average": line},
    hints=[
        "Which of your two distributions is about one {who}?",
        "Call `.interval(level)` on it, with the level as a proportion.",
    ],
)
def newcomer_interval(predictive: Normal, level: float) -> tuple[float, float]:
    """Give the {level:.0%} equal-tailed predictive interval."""
    return predictive.interval(level)


@newcomer.asks(
    NormalTail(),
    traps=[
        *tail_mistakes("predictive"),
        posterior_for_predictive.computed_by(lambda line, mark: line.sf(mark)),
    ],
    hints=["Is this about the average, or one {who}?", "`.sf(value)` is the area above a value."],
)
def newcomer_chance(predictive: Normal, mark: float) -> float:
    """What is the probability that this {who}'s {y} is above {mark}?"""
    return float(predictive.sf(mark))


newcomer.asks_in_words(
    "A report quotes the interval for the average as what to expect of one {who}. Explain what "
    "will go wrong.",
    review=["Did I name both sources of uncertainty?", "Which of them would more data remove?"],
)
