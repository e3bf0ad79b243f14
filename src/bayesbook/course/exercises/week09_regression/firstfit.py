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


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(data: Columns) -> float:
    """This is the least-squares slope, which uses the data alone. Where did {prior} go?"""
    return float(np.polyfit(data["x"], data["y"], 1)[0])


@misconception(title="Swapped the outcome and the predictor", idea=ideas.READING_A_LINE)
def outcome_and_predictor_swapped(
    data: Columns, middle: Normal, prior: Normal, noise: Gamma
) -> float:
    """This line predicts x from y. Which column does `regression` take first?"""
    return regression(data, "x", "y", intercept=middle, slopes=prior, sigma=noise).slope().mean()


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
                "The model has noise as well as a line. Do individuals sit on the line?",
                title="Read a slope as holding for every individual",
                idea=ideas.READING_A_LINE,
            ),
            Option(
                "slope_as_factor",
                "multiplied",
                "Does each step along a straight line add an amount, or scale by one?",
                title="Read a slope as a multiplier",
                idea=ideas.READING_A_LINE,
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
