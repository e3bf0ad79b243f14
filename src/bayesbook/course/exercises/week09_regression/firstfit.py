"""Fit a line yourself."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LEVELS, LINES, SEEDS, SLOPES, Columns, provide_columns, simulated
from bayesbook.course.mistakes.line_fits import default_priors_used, intercept_for_slope
from bayesbook.course.mistakes.normal import prior_for_posterior
from bayesbook.course.mistakes.simulation import wrong_level
from bayesbook.marking.declare import (
    Exercise,
    Interval,
    Move,
    Number,
    Option,
    Sentence,
    misconception,
)
from bayesbook.models import Continuous, Gamma, Normal, Regression, regression

firstfit = Exercise(
    "firstfit",
    "Fit a line yourself",
    "These simulated data stand for a survey of {rows} {who}s. `firstfit_xs` holds their numbers "
    "of {x}, and `firstfit_ys` holds their {y}s in {unit}. Nothing was assigned at random. Make a "
    'table with `table = {{"x": firstfit_xs, "y": firstfit_ys}}`. Then use `regression` to fit a '
    "line, with the priors `intercept={middle}`, `slopes={prior}` and `sigma={noise}`.",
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
    section="Move 4: summarize",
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


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(data: Columns) -> float:
    """This is the least-squares slope, which uses the data alone. The posterior also uses the
    prior, {prior}."""
    return float(np.polyfit(data["x"], data["y"], 1)[0])


@misconception(title="Swapped the outcome and the predictor", idea=ideas.READING_A_LINE)
def outcome_and_predictor_swapped(
    data: Columns, middle: Normal, prior: Normal, noise: Gamma
) -> float:
    """This line predicts `x` from `y`. Name the outcome first: `"y ~ x"`."""
    return regression(data, "x", "y", intercept=middle, slopes=prior, sigma=noise).slope().mean()


@firstfit.asks(
    Number(),
    traps=[default_priors_used, data_only, outcome_and_predictor_swapped, intercept_for_slope],
    hints=[
        'Start with `fit = regression(table, "y ~ x", ...)`. Put the three priors in place of the '
        "dots, with commas between them.",
        "`fit.slope()` is the slope's posterior. Add `.mean()` to get its mean.",
    ],
    reason="The posterior combines the prior with the likelihood, so its mean lies between the "
    "prior mean and the slope that the data alone would give.",
    steps=[
        'Make the table, and fit the line: `fit = regression(table, "y ~ x", intercept={middle}, '
        "slopes={prior}, sigma={noise})`.",
        "`fit.slope().mean()` gives {= fit.slope().mean():.3g} {unit} for each {step}.",
    ],
)
def firstfit_slope(posterior: Continuous) -> float:
    r"""Give the posterior mean of the slope, $\beta_1$, to three significant figures."""
    return posterior.mean()


@firstfit.asks(
    Interval(),
    traps=[wrong_level.using(draws="posterior"), prior_for_posterior],
    against=lambda prior: {"prior": prior},
    hints=[
        "The table that `fit` prints has its own level, which may not be {level:.0%}.",
        "Write `fit.slope().interval({level})`.",
    ],
    reason="Given the data and the model, the slope is in this interval with the stated "
    "probability. An estimate needs its interval beside it.",
    steps=[
        "Use the same fit. Write the level as a proportion: {level:.0%} is {level}.",
        "`fit.slope().interval({level})` gives the two ends: {= fit.slope().interval(level):.3g}.",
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
                "This says that changing $x$ causes a change. The {x} were not assigned at "
                "random, so these {who}s may differ in other ways too.",
                title="Read an association as cause and effect",
                idea=ideas.CAUSATION,
            ),
            Option("compares_groups", "among {who}s with one more {step} than others, {y}"),
        ],
        [
            Option("higher_on_average", "higher on average"),
            Option(
                "noise_forgotten",
                "higher in every single case",
                "This leaves out the noise. The line gives means, and individuals fall above and "
                "below it.",
                title="Read a slope as holding for every individual",
                idea=ideas.READING_A_LINE,
            ),
            Option(
                "slope_as_factor",
                "multiplied",
                "A slope is not a multiplier. Each step along a straight line adds the same "
                "amount.",
                title="Read a slope as a multiplier",
                idea=ideas.READING_A_LINE,
            ),
        ],
    ),
    hints=[
        "A survey compares different {who}s. It does not change any of them.",
        "The line gives means. Individuals scatter around it.",
    ],
    reason="A slope from a survey is an association. It compares the means of groups that differ "
    "in $x$, and does not show what changing $x$ would do.",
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
