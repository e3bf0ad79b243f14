"""Predicting from a line: the average, one individual, and how far to trust either."""

import math
from collections.abc import Sequence
from random import Random

from bayesbook.course import topics
from bayesbook.course.lines import LEVELS, LINES, SLOPES
from bayesbook.course.mistakes.normal import (
    interval_mistakes,
    sds_added,
    tail_mistakes,
    variance_for_sd,
)
from bayesbook.marking.declare import (
    Choice,
    Diagnosis,
    Distribution,
    Exercise,
    Interval,
    Move,
    Option,
    Order,
    Probability,
    misconception,
)
from bayesbook.models import Normal

seesaw = Exercise(
    "seesaw",
    "The average at one x",
    "A line predicts a {who}'s {y}, in {unit}, from {x}. The posterior for its ordinary intercept "
    "is {a}, and for its slope {b} (each as mean and sd). The two are jointly Normal, with "
    "covariance {covariance}.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"a": Normal(30, 4), "b": Normal(3.2, 0.7), "link": -0.857, "at": 8, "level": 0.9},
    vary={
        "a": [Normal(mu, sd) for mu in (25, 30, 35) for sd in (4, 5, 6)],
        "b": [Normal(mu, sd) for mu in SLOPES for sd in (0.8, 1.1, 1.2)],
        "link": (-0.75, -0.8, -0.85),
        "at": (2, 3, 7, 8, 9),
        "level": LEVELS,
    },
    settings=LINES,
)


@seesaw.derives
def seesaw_covariance(a: Normal, b: Normal, link: float) -> float:
    return round(link * a.sigma * b.sigma, 1)


@misconception
def covariance_ignored(line: Normal, spreads: Sequence[float]) -> Normal:
    """This treats intercept and slope as independent. When a line through the data gets steeper,
    what happens to its intercept, and which number says so?"""
    return Normal(line.mu, math.hypot(*spreads))


@misconception
def covariance_counted_once(line: Normal, covariance: float, at: float) -> Normal:
    """The covariance term is half the size that it should be. What multiplies it?"""
    return Normal(line.mu, math.sqrt(line.var() - at * covariance))


@seesaw.derives
def seesaw_spreads(a: Normal, b: Normal, at: float) -> tuple[float, float]:
    return a.sigma, at * b.sigma


@seesaw.asks(
    Distribution(Normal),
    traps=[
        covariance_ignored,
        covariance_counted_once,
        sds_added,
        variance_for_sd.using(belief="line"),
    ],
    against=lambda a: {"intercept": a},
    hints=[
        "For the mean, put the two posterior means into the line's equation.",
        "The variance is Var(intercept) + x² Var(slope) + 2x Cov. Keep the covariance's sign.",
    ],
)
def seesaw_line(a: Normal, b: Normal, covariance: float, at: float) -> Normal:
    """Write the posterior for the *average* {y} of {who}s with {at} {x} as `Normal(mean, sd)`, to
    three significant figures."""
    return Normal(a.mu + at * b.mu, math.sqrt(a.var() + at**2 * b.var() + 2 * at * covariance))


@seesaw.asks(
    Interval(),
    traps=interval_mistakes("line"),
    against=lambda a: {"intercept": a},
    hints=[
        "Use the distribution that you have just written.",
        "A `Normal` has `.interval(level)`, with the level as a proportion.",
    ],
)
def seesaw_interval(line: Normal, level: float) -> tuple[float, float]:
    """Give the {level:.0%} equal-tailed credible interval for that average."""
    return line.interval(level)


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


@misconception
def posterior_for_predictive(line: Normal) -> Normal:
    """This describes the average. If you knew the average exactly, would you know this {who}?"""
    return line


@misconception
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
    Interval(),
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
    Probability(),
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


def _four_places(rng: Random) -> list[list[int]]:
    return [[*rng.sample(range(1, 11), 3), rng.randint(25, 40)]]


def _place(index: int) -> Option:
    return Option(
        f"x_value_{index + 1}", f"x = {{places[{index}]}}", if_missed="Did you rank all four?"
    )


farout = Exercise(
    "farout",
    "How far can a line reach?",
    "A line predicts {y} from x, the number of {x}. The {who}s in the data have x between 1 and "
    "10, with an average of {centre}. The priors on the centred intercept and the slope are "
    "independent, and the noise is the same at every x.",
    topic=topics.PREDICTORS,
    move=Move.PREDICTION,
    given={"centre": 6, "places": [1, 30, 9, 5]},
    vary={"centre": (4, 5, 6, 7), "places": _four_places},
    settings=LINES,
)


@farout.asks(
    Order(
        *map(_place, range(4)),
        misordered=Diagnosis(
            "widths_out_of_order",
            "At which x do the plausible lines agree best? What happens on *both* sides of it? "
            "Put the narrowest first.",
        ),
    ),
    hints=[
        "Picture the plausible lines as a see-saw. Where is its pivot?",
        "The width grows with the distance from the average x, on either side.",
    ],
)
def farout_ranking(centre: float, places: Sequence[int]) -> list[str] | None:
    """Order all four by the width of the predictive interval for one new {who}, narrowest
    first."""
    by_distance = {abs(x - centre): _place(index).tag for index, x in enumerate(places)}
    if len(by_distance) < len(places):
        return None
    return [by_distance[distance] for distance in sorted(by_distance)]


@farout.derives
def farout_furthest(places: Sequence[int]) -> int:
    return max(places)


@farout.asks(
    Choice(
        Option(
            "width_covers_extrapolation",
            "Yes: the interval widens out there, which allows for anything that could happen.",
            "It widens because the slope is uncertain. Does any line in the posterior bend?",
        ),
        Option(
            "fit_licenses_extrapolation",
            "Yes, provided that the line fits the observed data well.",
            "Could a curve that levels off after the last data point fit them equally well?",
        ),
        Option(
            "only_observed_values",
            "No: a model can predict only at values of x that were observed exactly.",
            "Would you refuse to predict halfway between two well-observed values?",
        ),
        Option("line_untested_there", "No: it assumes a straight line where no data can test one."),
    ),
    hints=[
        "List what the model takes for granted.",
        "Which of those assumptions could the data check, and over what range?",
    ],
)
def farout_trust() -> str:
    """Should you take the interval at x = {furthest} at face value?"""
    return "line_untested_there"
