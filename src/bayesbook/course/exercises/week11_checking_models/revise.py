"""Revise a model whose check failed."""

from collections.abc import Iterator

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES, Columns, provide_columns
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception
from bayesbook.models import Regression, regression
from bayesbook.models.inputs import Array

_ROWS = 50
FORMULAS = {"bend": "y ~ x + I(x^2)", "fan": "log(y) ~ x", "shape": "y ~ x + g"}
# On these seeds the line fails for the planted flaw, and only that flaw's formula then passes.
SEEDS = {
    "bend": (1, 2, 4, 5, 6, 8, 9, 11),
    "fan": (12, 22, 32, 47, 48, 52, 57, 58),
    "shape": (0, 1, 2, 4, 5, 6, 7, 9),
}

revise = Exercise(
    "revise",
    "Revise a model that fails its check",
    "These simulated data describe {rows} {who}s. `revise_xs` holds their numbers of {x}, and "
    "`revise_ys` their {y}s in {unit}. `revise_gs` is 1 for those that {marked}, and 0 for the "
    'rest. Make a table with `table = {{"x": revise_xs, "g": revise_gs, "y": revise_ys}}`. Then '
    'fit `first = regression(table, "y ~ x")`, and run `predictive_check(first, random_state=1)`. '
    "Use the default priors for every fit.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"flaw": "bend", "seed": SEEDS["bend"][0], "rows": _ROWS},
    vary={"flaw": list(FORMULAS), "seed": lambda flaw: SEEDS[flaw]},
    settings=LINES,
    provides=["xs", "gs", "ys"],
    section="Revising a model",
)
provide_columns(revise)


@revise.derives
def revise_data(flaw: str, seed: int, rows: int) -> Columns:
    source = np.random.RandomState(seed)
    x, g, noise = source.randint(1, 11, rows), source.randint(0, 2, rows), source.normal(size=rows)
    size = source.uniform(0.7, 1.3)
    outcomes = {
        "bend": 15 + 13 * x - 0.85 * x**2 + 3 * size * noise,
        "fan": np.exp(2.7 + 0.17 * x + 0.28 * size * noise),
        "shape": 25 + 3 * x + 24 * g + 3 * size * noise,
    }
    return {"x": x.astype(float), "g": g.astype(float), "y": outcomes[flaw].round()}


@revise.derives
def revise_gs(data: Columns) -> Array:
    return data["g"].astype(int)


@revise.derives
def revise_formula(flaw: str) -> str:
    return FORMULAS[flaw]


@revise.derives
def revise_second(data: Columns, formula: str) -> Regression:
    return regression(data, formula)


@revise.asks(
    Choice(
        Option(
            "fan_reported",
            "The scatter around the line grows as $x$ grows.",
            "That flaw is called `fan`. The check's verdict names another.",
            title="Reported a growing scatter when the flaw was another",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "failure_overlooked",
            "Nothing: the real data look like the replicates.",
            "The model fails this check. Read the verdict below the table.",
            title="Overlooked a misfit that the check shows",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "bend_reported",
            "The trend is a curve, and the line is straight.",
            "That flaw is called `bend`. The check's verdict names another.",
            title="Reported a bend when the flaw was another",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "shape_reported",
            "The residuals fall into two separate bands.",
            "That flaw is called `shape`. The check's verdict names another.",
            title="Reported clumps when the flaw was another",
            idea=ideas.READING_A_CHECK,
        ),
    ),
    hints=[
        "Put the check on the last line of a cell, so that it prints. Read the verdict below its "
        "table.",
        "To see the flaw, run `from bayesbook import plots` and then `plots.residuals(first)`.",
    ],
    reason="The check names the statistic on which the real data stand out most from the "
    "replicates. A plot of the residuals shows the same flaw.",
)
def revise_finding(flaw: str) -> str:
    """What is the main thing that is wrong with the first model?"""
    return f"{flaw}_reported"


@revise.asks(
    Choice(
        Option(
            "misfit_rows_deleted",
            "Delete the rows that fit worst.",
            "That changes the data to suit the model. These rows are not errors, so it is the "
            "model that has to change.",
            title="Deleted data to make a check pass",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "shape_treated",
            "Fit the formula `y ~ x + g`.",
            "Adding a group deals with residuals that fall into clumps. On these data, that model "
            "still fails the check.",
            title="Added a group when the flaw was another",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "fan_treated",
            "Fit the formula `log(y) ~ x`.",
            "Taking logs deals with scatter that grows with the mean. On these data, that model "
            "still fails the check.",
            title="Took logs when the flaw was another",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "bend_treated",
            "Fit the formula `y ~ x + I(x^2)`.",
            "A squared term deals with a curved trend. On these data, that model still fails the "
            "check.",
            title="Added a squared term when the flaw was another",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "priors_blamed",
            "Refit with much wider priors.",
            "The priors are already wide. No prior can give a model a feature that its likelihood "
            "lacks.",
            title="Changed the priors to mend a flaw in the likelihood",
            idea=ideas.FAILED_CHECK,
        ),
    ),
    hints=[
        "Choose the change that gives the model the feature that it missed.",
        "You can test a formula: fit it, and run the check again.",
    ],
    reason="A failed check calls for a change in the part of the model that missed the pattern. "
    "Then the new model has to be checked too.",
)
def revise_change(flaw: str) -> str:
    """Which change deals with that flaw? Try it, and make sure that the new model passes."""
    return f"{flaw}_treated"


@misconception(title="Reported a figure from the model that failed", idea=ideas.FAILED_CHECK)
def failed_model_reported(data: Columns) -> float:
    r"""This is $\sigma$ in the first model, which failed its check. Use the revised fit."""
    return regression(data, "y", "x").sigma.mean()


@misconception(title="Reported a figure from a revision that still fails", idea=ideas.FAILED_CHECK)
def other_revision_reported(data: Columns, formula: str) -> Iterator[float]:
    """This comes from a revised model that still fails the check. Use the one that passes."""
    others = (other for other in FORMULAS.values() if other != formula)
    yield from (regression(data, other).sigma.mean() for other in others)


@revise.asks(
    Number(),
    traps=[failed_model_reported, other_revision_reported],
    hints=[
        'Write `second = regression(table, "...")`, with the new formula in place of the dots.',
        r"`second.sigma` is the posterior of $\sigma$. Add `.mean()`.",
    ],
    reason=r"$\sigma$ is the size of whatever the model leaves unexplained. Estimates change when "
    "the model changes, so report those of the model that passes.",
    steps=[
        'On these data, the model that passes is `second = regression(table, "{formula}")`.',
        "`second.sigma.mean()` gives {= second.sigma.mean():.3g}.",
    ],
)
def revise_noise(second: Regression) -> float:
    r"""Give the posterior mean of $\sigma$ in the revised model, to three significant figures."""
    return second.sigma.mean()


revise.asks_in_words(
    "Write two or three sentences for a report, about your checks and your revision.",
    review=[
        "Did I say that the first model failed, and how?",
        "Did I say what I changed, and that I checked again?",
        "Did I avoid calling the new model correct?",
    ],
)
