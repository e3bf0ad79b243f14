"""Load a real table, deal with its gaps, and fit a line."""

from collections.abc import Iterator
from typing import Any

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.line_fits import intercept_for_slope
from bayesbook.course.mistakes.simulation import wrong_level
from bayesbook.course_files import load
from bayesbook.marking.declare import Count, Exercise, Interval, Move, Number, misconception
from bayesbook.marking.digits import Match, fit_digits
from bayesbook.models import Continuous, Regression, regression

_OUTCOME = "body_mass_g"
# Each is of one species, and has rows that lack only the sex, and a row with no measurements.
_GROUPS = (("species", "Adelie"), ("species", "Gentoo"), ("island", "Torgersen"))

penguins = Exercise(
    "penguins",
    "Load a table with gaps",
    "The file `penguins.csv` holds real measurements of penguins in Antarctica (Kristen Gorman "
    "and the Palmer Station LTER; CC0). Load it with `from bayesbook import load` and then `table "
    '= load("penguins.csv")`. Keep only the rows whose `{group[0]}` is `"{group[1]}"`. You will '
    'use `regression` to fit `"{formula}"` to them, with the default priors. The outcome is body '
    "mass in grams, and `{predictor}` is in millimeters.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"group": _GROUPS[0], "predictor": "bill_length_mm", "with_sex": False, "level": 0.9},
    vary={
        "group": _GROUPS,
        "predictor": ("bill_length_mm", "bill_depth_mm", "flipper_length_mm"),
        "with_sex": (False, True),
        "level": (0.8, 0.9, 0.95),
    },
    section="Real data with gaps",
)


@penguins.derives
def penguins_predictors(predictor: str, with_sex: bool) -> list[str]:
    return [predictor, "sex"] if with_sex else [predictor]


@penguins.derives
def penguins_formula(predictors: list[str]) -> str:
    return f"{_OUTCOME} ~ {' + '.join(predictors)}"


@penguins.derives
def penguins_needed(predictors: list[str]) -> list[str]:
    return [_OUTCOME, *predictors]


@penguins.derives
def penguins_table() -> Any:
    return load("penguins.csv")


@penguins.derives
def penguins_chosen(table: Any, group: tuple[str, str]) -> Any:
    return table[table[group[0]] == group[1]]


@penguins.derives
def penguins_fit(chosen: Any, needed: list[str], predictors: list[str]) -> Regression:
    return regression(chosen.dropna(subset=needed), _OUTCOME, predictors)


@penguins.derives
def penguins_posterior(fit: Regression, predictor: str) -> Continuous:
    return fit.slope(predictor)


@misconception(title="Counted rows that have a gap in the model's columns", idea=ideas.GAPS)
def gaps_kept(chosen: Any, with_sex: bool) -> Iterator[int]:
    """This includes rows with a gap in a column that the model uses. Drop those first, and name
    every column of the formula in `subset`."""
    yield len(chosen)
    if with_sex:
        yield len(chosen.dropna(subset=[_OUTCOME]))


@misconception(title="Dropped rows for gaps in a column that is not used", idea=ideas.GAPS)
def unused_gaps_dropped(chosen: Any, with_sex: bool) -> int | None:
    """This drops rows with a gap in *any* column. Some of those rows have all that this model
    needs. Name the model's columns in `subset`."""
    return None if with_sex else len(chosen.dropna())


@misconception(title="Used the whole table in place of the chosen rows", idea=ideas.GAPS)
def rows_not_chosen(table: Any, needed: list[str]) -> Iterator[int]:
    """This uses the whole table. First keep only the rows whose `{group[0]}` is `"{group[1]}"`."""
    yield from {len(table), len(table.dropna(subset=needed)), len(table.dropna())}


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(chosen: Any, rows: int) -> int:
    """This is the number of rows that are dropped. The question asks how many are left."""
    return len(chosen) - rows


@penguins.asks(
    Count(),
    traps=[gaps_kept, unused_gaps_dropped, rows_not_chosen, complement_given],
    hints=[
        '`chosen = table[table["{group[0]}"] == "{group[1]}"]` keeps the rows that you want.',
        "`chosen.dropna(subset=[...])` drops the rows with gaps. In the brackets, list the "
        "formula's columns, each in quotes. `len(...)` counts rows.",
    ],
    reason="A row is usable if it has a value in every column of the model. A gap in any other "
    "column does not matter.",
    steps=[
        'Keep the chosen rows: `chosen = table[table["{group[0]}"] == "{group[1]}"]`. There are '
        "{= len(chosen)}.",
        "Drop those with a gap in the formula's columns: `complete = "
        "chosen.dropna(subset={= str(needed)})`.",
        "`len(complete)` gives {= len(chosen.dropna(subset=needed))}.",
    ],
)
def penguins_rows(chosen: Any, needed: list[str]) -> int:
    """Drop the rows that this model cannot use, and no others. How many rows are left?"""
    return len(chosen.dropna(subset=needed))


def _is_slope_in(answer: float, table: Any, predictors: list[str]) -> bool:
    """Other rows can move a slope too little for a rival answer, so look for them afterward."""
    slope = regression(table, _OUTCOME, predictors).slope(predictors[0])
    return fit_digits(answer, slope.mean()) is Match.EXACT


def _fitted_to_all(answer: float, table: Any, needed: list[str], predictors: list[str]) -> bool:
    return _is_slope_in(answer, table.dropna(subset=needed), predictors)


def _fitted_to_too_few(answer: float, chosen: Any, predictors: list[str]) -> bool:
    return _is_slope_in(answer, chosen.dropna(), predictors)


@misconception(title="Filled the gaps with zeros", idea=ideas.GAPS)
def gaps_filled_with_zero(answer: float, chosen: Any, predictor: str, with_sex: bool) -> bool:
    """This treats each gap as 0, which makes up a penguin that weighs nothing. Drop those rows."""
    return not with_sex and _is_slope_in(
        answer, chosen[[_OUTCOME, predictor]].fillna(0), [predictor]
    )


@penguins.asks(
    Number(),
    traps=[
        intercept_for_slope,
        unused_gaps_dropped.computed_by(_fitted_to_too_few),
        rows_not_chosen.computed_by(_fitted_to_all),
        gaps_filled_with_zero,
    ],
    hints=[
        "Give the rows that are left a name, such as `complete`. Then write `fit = "
        'regression(complete, "{formula}")`.',
        '`fit.slope("{predictor}")` is the posterior of the slope. Add `.mean()`.',
    ],
    reason="The fit uses only the complete rows. The slope is in the outcome's units for each "
    "unit of the predictor: here, grams for each millimeter.",
    steps=[
        'Fit the complete rows: `fit = regression(complete, "{formula}")`.',
        '`fit.slope("{predictor}").mean()` gives {= fit.slope(predictor).mean():.3g} grams for '
        "each millimeter.",
    ],
)
def penguins_slope(posterior: Continuous) -> float:
    """Fit the model to those rows. Give the posterior mean of the slope for `{predictor}`, to three
    significant figures."""
    return posterior.mean()


@penguins.asks(
    Interval(),
    traps=[wrong_level.using(draws="posterior")],
    hints=[
        "Use the same fit. Write the level as a proportion.",
        'Write `fit.slope("{predictor}").interval({level})`.',
    ],
    reason="The interval shows how well these rows pin down the slope. It does not allow for "
    "anything special about the rows that were dropped.",
    steps=[
        "Use the same fit. As a proportion, {level:.0%} is {level}.",
        '`fit.slope("{predictor}").interval({level})` gives the two ends: '
        "{= fit.slope(predictor).interval(level):.3g}.",
    ],
)
def penguins_interval(posterior: Continuous, level: float) -> tuple[float, float]:
    """Give that slope's {level:.0%} credible interval, to three significant figures."""
    return posterior.interval(level)


penguins.asks_in_words(
    "Write two sentences for a report. Give the slope, and say what you did about the gaps.",
    review=[
        "Did I say how many rows I dropped, and why?",
        "Did I give the units, the interval and its level?",
        "Could the dropped penguins differ from the others?",
    ],
)
