"""Fitting a small data set: one predictor, and then a confounder beside it."""

from collections.abc import Iterator

import numpy as np

from bayesbook.course import topics
from bayesbook.course.lines import LEVELS, LINES, SEEDS, SLOPES, Columns, provide_columns, simulated
from bayesbook.course.mistakes.normal import prior_for_posterior
from bayesbook.course.mistakes.simulation import wrong_level
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Mistake,
    Move,
    Number,
    Option,
    Sentence,
    misconception,
)
from bayesbook.marking.digits import Fit, fit_digits
from bayesbook.models import Continuous, Gamma, Normal, Regression, regression

firstfit = Exercise(
    "firstfit",
    "Fit a line yourself",
    "These simulated data stand for a survey of {rows} {who}s: `firstfit_xs` holds their numbers "
    "of {x}, and `firstfit_ys` their {y}s in {unit}. Nothing was assigned at random. Put them in a "
    'table, `{{"x": firstfit_xs, "y": firstfit_ys}}`, and fit it, after '
    "`from bayesbook.models import regression`. Use the priors `intercept={middle}` (centred), "
    "`slopes={prior}` and `sigma={noise}`.",
    topic=topics.REGRESSION,
    move=Move.SUMMARY,
    given={
        "seed": 4,
        "rows": 12,
        "truth": 3.0,
        "middle": Normal(50, 15),
        "prior": Normal(0, 2),
        "noise": Gamma(2, 0.25),
        "level": 0.8,
    },
    vary={"seed": SEEDS, "rows": (10, 12, 14), "truth": SLOPES, "level": LEVELS},
    settings=LINES,
    provides=["xs", "ys"],
)
provide_columns(firstfit)


@firstfit.derives
def firstfit_data(seed: int, rows: int, truth: float) -> Columns:
    return simulated(seed, rows, truth)


@firstfit.derives
def firstfit_fit(data: Columns, middle: Normal, prior: Normal, noise: Gamma) -> Regression:
    return regression(data, "y", "x", intercept=middle, slopes=prior, sigma=noise)


@firstfit.derives
def firstfit_posterior(fit: Regression) -> Continuous:
    return fit.slope()


@misconception
def default_priors_used(data: Columns) -> float:
    """This is the slope under the wide default priors. Did the question's priors go into the
    call?"""
    return regression(data, "y", "x").slope().mean()


@misconception
def data_only(data: Columns) -> float:
    """This is the least-squares slope, which uses the data alone. Where did {prior} go?"""
    return float(np.polyfit(data["x"], data["y"], 1)[0])


@misconception
def outcome_and_predictor_swapped(
    data: Columns, middle: Normal, prior: Normal, noise: Gamma
) -> float:
    """This line predicts x from y. Which column does `regression` take first?"""
    return regression(data, "x", "y", intercept=middle, slopes=prior, sigma=noise).slope().mean()


@misconception
def intercept_for_slope(fit: Regression) -> Iterator[float]:
    """This is an intercept. Which row of the summary is named after the predictor?"""
    yield from (fit.intercept.mean(), fit.centred_intercept.mean())


@firstfit.asks(
    Number(),
    traps=[default_priors_used, data_only, outcome_and_predictor_swapped, intercept_for_slope],
    hints=[
        'Start with `fit = regression(table, "y", "x", ...)`, with the three priors for the dots.',
        "`fit.slope()` is the slope's posterior, and it has a `.mean()`.",
    ],
)
def firstfit_slope(posterior: Continuous) -> float:
    """Give the slope's posterior mean, to three significant figures."""
    return posterior.mean()


@firstfit.asks(
    Interval(),
    traps=[wrong_level.using(draws="posterior"), prior_for_posterior],
    against=lambda prior: {"prior": prior},
    hints=[
        "The printed summary has a level of its own. Is it the one asked for?",
        "`fit.slope()` has `.interval(level)`, with the level as a proportion.",
    ],
)
def firstfit_interval(posterior: Continuous, level: float) -> tuple[float, float]:
    """Give its {level:.0%} equal-tailed credible interval, to three significant figures."""
    return posterior.interval(level)


@firstfit.asks(
    Sentence(
        "Under this model, ___ is ___ by about the slope.",
        [
            Option(
                "association_as_cause",
                "if we give a {who} one more {step}, {y}",
                "That predicts the result of stepping in. Were the {x} assigned at random?",
            ),
            Option("compares_groups", "among {who}s with one more {step} than others, {y}"),
        ],
        [
            Option("higher_on_average", "higher on average"),
            Option(
                "noise_forgotten",
                "higher in every single case",
                "The model has noise as well as a line. Do individuals sit on the line?",
            ),
            Option(
                "slope_as_factor",
                "multiplied",
                "Does each step along a straight line add an amount, or scale by one?",
            ),
        ],
    ),
    hints=[
        "A survey compares different {who}s. It changes none of them.",
        "The line describes means, and individuals scatter around it.",
    ],
)
def firstfit_reading(posterior: Continuous) -> tuple[str, str] | None:
    """Build the sentence that these data support."""
    return ("compares_groups", "higher_on_average") if posterior.mean() > 0 else None


firstfit.asks_in_words(
    "Report the slope in a sentence or two, for a reader who has not seen the data.",
    review=[
        "Did I give the units, the interval and its level?",
        "Did I name the model and the slope's prior?",
        "Does my wording claim a cause?",
    ],
)

confounder = Exercise(
    "confounder",
    "Add a confounder",
    "These simulated data stand for a survey of {rows} {who}s: their numbers of {x} "
    "(`confounder_xs`), their {lurker} (`confounder_zs`) and their {y}s in {unit} "
    "(`confounder_ys`). Put all three in one table. After "
    "`from bayesbook.models import regression`, fit with `slopes={prior}`, and leave the "
    "other priors at their defaults.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"seed": 2, "rows": 16, "truth": 1.0, "prior": Normal(0, 5)},
    vary={"seed": SEEDS, "rows": (14, 16, 18), "truth": (0.0, 1.0, 2.0)},
    settings=LINES,
    provides=["xs", "zs", "ys"],
)
provide_columns(confounder)


@confounder.derives
def confounder_data(seed: int, rows: int, truth: float) -> Columns:
    return simulated(seed, rows, truth, lurking=4)


@confounder.derives
def confounder_simple(data: Columns, prior: Normal) -> Regression:
    return regression(data, "y", "x", slopes=prior)


@confounder.derives
def confounder_full(data: Columns, prior: Normal) -> Regression:
    return regression(data, "y", ["x", "z"], slopes=prior)


@misconception
def adjusted_for_unadjusted(full: Regression) -> float:
    """This slope comes from a model with both predictors. How many does this part ask for?"""
    return full.slope("x").mean()


@misconception
def unadjusted_for_adjusted(simple: Regression) -> float:
    """This is the slope with one predictor. Did both names go into the list of predictors?"""
    return simple.slope().mean()


@misconception
def other_predictors_slope(full: Regression) -> float:
    """This is the slope for {lurker}. Which predictor is the question about?"""
    return full.slope("z").mean()


def _default_priors_used_with(*predictors: str) -> Mistake:
    """This prior moves a slope too little to count as a rival answer, so look for it afterwards."""

    def shows_in(answer: float, data: Columns) -> bool:
        slope = regression(data, "y", list(predictors)).slope("x")
        return fit_digits(answer, slope.mean()) is Fit.EXACT

    return default_priors_used.computed_by(shows_in)


@confounder.asks(
    Number(),
    traps=[
        adjusted_for_unadjusted,
        intercept_for_slope.using(fit="simple"),
        _default_priors_used_with("x"),
    ],
    hints=[
        'A table is a dictionary of columns: `{{"x": confounder_xs, ...}}`.',
        'Fit `regression(table, "y", "x", slopes=...)`, and take the mean of its `.slope()`.',
    ],
)
def confounder_alone(simple: Regression) -> float:
    """Predict {y} from {x} alone. Give the slope's posterior mean, to three significant
    figures."""
    return simple.slope().mean()


@confounder.asks(
    Number(),
    traps=[unadjusted_for_adjusted, other_predictors_slope, _default_priors_used_with("x", "z")],
    hints=[
        'Several predictors go in a list: `["x", "z"]`.',
        'With two slopes, name the one that you want: `.slope("x")`.',
    ],
)
def confounder_adjusted(full: Regression) -> float:
    """Add {lurker} as a second predictor. Give the new posterior mean of the slope for {x}, to
    three significant figures."""
    return full.slope("x").mean()


@confounder.asks(
    Choice(
        Option(
            "extra_predictor_always_shrinks",
            "Adding a predictor always shrinks the other slopes, whatever it measures.",
            "Imagine adding a column of dice rolls. Would it take anything from the first slope?",
        ),
        Option(
            "shared_credit",
            "The two predictors rise together, so alone the first took credit for both.",
        ),
        Option(
            "adjustment_proves_cause",
            "The second model has removed all bias, so its slope is the true causal effect.",
            "It adjusts for the one thing that you added. What about things that nobody measured?",
        ),
        Option(
            "slopes_should_agree",
            "Both slopes answer the same question, so one of the fits must have failed.",
            "Which {who}s does each slope compare? Is anything held equal in the first?",
        ),
    ),
    hints=[
        "Plot one predictor against the other, or try `np.corrcoef` on them.",
        "The second slope compares {who}s with equal {lurker}. Does the first?",
    ],
)
def confounder_reason(simple: Regression, full: Regression) -> str | None:
    """Why did the slope change?"""
    clearly_fell = simple.slope().mean() - full.slope("x").mean() > 1
    return "shared_credit" if clearly_fell else None
