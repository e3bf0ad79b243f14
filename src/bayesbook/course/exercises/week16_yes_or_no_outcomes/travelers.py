"""A logistic regression on a real table."""

from typing import Any

from bayesbook import load
from bayesbook.course import ideas, topics
from bayesbook.course.outcomes import direction, direction_of
from bayesbook.marking.declare import Exercise, Interval, Move, Probability, misconception
from bayesbook.models import regression

Pair = tuple[float, float]

travelers = Exercise(
    "travelers",
    "Fit a logistic regression",
    "The table `travelers_trips` is the lesson's survey of 210 trips. Its column `{mode}` says "
    "whether the traveler went by {mode}, and `income` is in thousands of dollars. Fit a logistic "
    "regression of `{mode}` on `income`, with the default priors.",
    topic=topics.YES_OR_NO,
    move=Move.POSTERIOR,
    given={"mode": "plane", "step": 15, "level": 0.8, "income": 60},
    vary={
        "mode": ("plane", "bus", "car"),
        "step": (10, 20, 25, 30),
        "level": (0.8, 0.9, 0.95),
        "income": (10, 15, 20, 55, 65, 70),
    },
    provides=["trips"],
    section="Fit it to real data",
)


@travelers.derives
def travelers_trips() -> Any:
    return load("trips.csv")


@travelers.derives
def travelers_fit(trips: Any, mode: str) -> Any:
    return regression(trips, mode, "income", family="binomial")


@misconception(title="Gave the odds ratio for a rise of one unit", idea=ideas.RATIOS)
def ratio_for_one_unit(fit: Any, level: float) -> Any:
    """This is for a rise of 1 thousand dollars. Use `per=` to set the size of the rise."""
    return fit.odds_ratio("income").interval(level)


@misconception(title="Gave the slope in place of the ratio", idea=ideas.LOG_SCALE)
def slope_for_ratio(fit: Any, level: float) -> Any:
    """This is an interval for the slope, which is on the log scale. The question asks for a
    ratio."""
    return fit.slope("income").interval(level)


@travelers.derives
def travelers_train(trips: Any) -> Any:
    """The lesson's fit."""
    return regression(trips, "train", "income", family="binomial")


@misconception(title="Used the lesson's fit in place of a new one", idea=ideas.COPIED)
def lesson_fit_kept(train: Any, step: int, level: float) -> Any:
    """This comes from the lesson's fit, which is about trains. Fit a new model for `{mode}`."""
    return travelers_interval(train, step, level)


@travelers.asks(
    Interval(),
    traps=[ratio_for_one_unit, slope_for_ratio, lesson_fit_kept],
    hints=[
        'Fit the model first, with `family="binomial"`, and give the fit a name.',
        "The fit's `odds_ratio` takes the predictor's name and `per=`. It gives a distribution, "
        "which has an `interval`.",
    ],
    reason="The odds ratio has a posterior distribution of its own, so it has a credible interval "
    "like any other parameter.",
    steps=[
        'Fit the model: `fit = regression(travelers_trips, "{mode} ~ income", family="binomial")`.',
        'Run `fit.odds_ratio("income", per={step}).interval({level})`. It gives '
        "{= fit.odds_ratio('income', per=step).interval(level):.3g}.",
    ],
)
def travelers_interval(fit: Any, step: int, level: float) -> Any:
    """Give the {level:.0%} credible interval for the odds ratio when income rises by {step}
    thousand dollars."""
    return fit.odds_ratio("income", per=step).interval(level)


@travelers.asks(
    direction("the odds of going by {mode}"),
    hints=["Look at your interval.", "Is the whole interval on one side of 1?"],
    reason="An odds ratio of 1 means no change, so an interval settles the direction only if it "
    "leaves out 1. This is a pattern in a survey, and it does not show a cause.",
    section="The slope as an odds ratio",
)
def travelers_meaning(interval: Pair) -> str | None:
    """Judging by that interval, what happens among travelers with higher incomes?"""
    return direction_of(interval)


@misconception(title="Gave the overall share, ignoring the predictor", idea=ideas.READING_A_LINE)
def share_of_all_rows(trips: Any, mode: str) -> float:
    """This is the share among all the travelers. It does not use the income."""
    return float((trips[mode] == "yes").mean())


@misconception(title="Gave the probability of a no", idea=ideas.OPPOSITE_EVENT)
def chance_of_a_no(fit: Any, income: int) -> float:
    """This is the probability of *not* going by {mode}."""
    return float(1 - fit.mean_response(income=income).mean())


def _chance_of_a_train(train: Any, income: int) -> float:
    return travelers_chance(train, income)


@travelers.asks(
    Probability(),
    traps=[share_of_all_rows, chance_of_a_no, lesson_fit_kept.computed_by(_chance_of_a_train)],
    hints=[
        "The fit's `mean_response` gives the posterior for the probability of a yes.",
        "Tell it the income by name, and then take the `mean` of the result.",
    ],
    reason="Each possible line gives its own probability at this income. The posterior mean "
    "averages those, so it allows for doubt about the line.",
    steps=[
        "Use the same fit. `fit.mean_response(income={income})` is the posterior for the "
        "probability.",
        "Add `.mean()` to get {= fit.mean_response(income=income).mean():.3g}.",
    ],
)
def travelers_chance(fit: Any, income: int) -> float:
    """Consider a traveler in this survey whose income is {income} thousand dollars. Give the
    posterior mean of the probability that they went by {mode}."""
    return float(fit.mean_response(income=income).mean())
