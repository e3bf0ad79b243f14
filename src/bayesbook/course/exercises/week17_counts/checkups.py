"""The same real counts under a Poisson and a negative binomial."""

from typing import Any

from bayesbook import load
from bayesbook.course import ideas, topics
from bayesbook.course.outcomes import direction, direction_of
from bayesbook.marking.declare import Exercise, Interval, Move, misconception
from bayesbook.models import regression

Pair = tuple[float, float]

_MEANINGS = {
    "free_care": "had a plan with free care",
    "limited": "had a physical limitation",
    "unwell": "rated their own health as fair or poor",
}

checkups = Exercise(
    "checkups",
    "Fit a regression for counts",
    "The table `checkups_people` is the lesson's table of doctor visits. Its column `{column}` is "
    "1 for people who {meaning_of_one}, and 0 for the others. A Poisson regression of `visits` on "
    "`{column}` fails its check, because the counts vary too much. Fit the model that allows for "
    "that, with the default priors.",
    topic=topics.COUNTS,
    move=Move.POSTERIOR,
    given={"column": "free_care", "level": 0.9},
    vary={"column": tuple(_MEANINGS), "level": (0.5, 0.8, 0.9, 0.95, 0.99)},
    provides=["people"],
    section="Fit it to real data",
)


@checkups.derives
def checkups_people() -> Any:
    return load("doctor_visits.csv")


@checkups.derives
def checkups_meaning_of_one(column: str) -> str:
    return _MEANINGS[column]


@checkups.derives
def checkups_fit(people: Any, column: str) -> Any:
    return regression(people, "visits", column, family="negative_binomial")


@checkups.derives
def checkups_poisson(people: Any, column: str) -> Any:
    return regression(people, "visits", column, family="poisson")


@misconception(title="Kept the Poisson model that failed its check", idea=ideas.OVERDISPERSION)
def poisson_interval_kept(poisson: Any, column: str, level: float) -> Any:
    """This interval comes from the Poisson model. That model underrates the noise, so its
    interval is too narrow."""
    return poisson.rate_ratio(column).interval(level)


@misconception(title="Gave the slope in place of the ratio", idea=ideas.LOG_SCALE)
def slope_for_ratio(fit: Any, column: str, level: float) -> Any:
    """This is an interval for the slope, which is on the log scale. The question asks for a
    ratio."""
    return fit.slope(column).interval(level)


@checkups.asks(
    Interval(),
    traps=[poisson_interval_kept, slope_for_ratio],
    hints=[
        "Which family has a parameter for extra spread? Give its name to `family=`.",
        "The fit's `rate_ratio` takes the predictor's name. It gives a distribution, which has an "
        "`interval`.",
    ],
    reason="Noisier counts say less about the rate. The negative binomial allows for that noise, "
    "so its interval is wider than the Poisson's, and more honest.",
    steps=[
        'Fit the model: `fit = regression(checkups_people, "visits ~ {column}", '
        'family="negative_binomial")`.',
        'Run `fit.rate_ratio("{column}").interval({level})`. It gives '
        "{= fit.rate_ratio(column).interval(level):.3g}.",
    ],
)
def checkups_interval(fit: Any, column: str, level: float) -> Any:
    """Give the {level:.0%} credible interval for the rate ratio of `{column}`."""
    return fit.rate_ratio(column).interval(level)


@checkups.asks(
    direction("average visits"),
    hints=["A rate ratio is what the rate gets multiplied by.", "Compare both ends with 1."],
    reason="A rate ratio of 1 means that the two groups have the same rate, so an interval settles "
    "the direction only if it leaves out 1.",
    section="A line for the log rate",
)
def checkups_meaning(interval: Pair) -> str | None:
    """Judging by that interval, what happens when `{column}` changes from 0 to 1?"""
    return direction_of(interval)


checkups.asks_in_words(
    "Write the sentence for your report that says why you changed the model.",
    review=["Did I say which check failed?", "Did I say what the change did to the interval?"],
)
