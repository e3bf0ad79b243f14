"""Reading a regression's outcome, and refusing one that does not suit its family."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import columns, inputs
from bayesbook.models.columns import Columns
from bayesbook.models.counts import Poisson
from bayesbook.models.formulas import Formula
from bayesbook.models.inputs import Array
from bayesbook.models.predictors import require_values

MANY_ROWS, MANY_ZEROS, FEW_TWOS = 10, 0.15, 2


@dataclass(frozen=True)
class OutcomeColumn:
    name: str
    values: Array
    amounts: Array  # each row's exposure or number of trials
    amount_name: str = ""
    cautions: list[str] = field(default_factory=list)


def read_outcome(
    data: Columns, wanted: str | Formula, family: str | None, amount: Any, success: object
) -> OutcomeColumn:
    """`amount` holds or names the exposures or trials. With no `family`, a line is meant."""
    name, column, failures = _columns(data, wanted)
    title = f"The column {name!r}"
    if failures is not None:
        if family != "binomial":
            raise UserError('An outcome like cbind(yes, no) needs family="binomial".')
        hits = inputs.counts(name, column)
        trials = inputs.counts(
            "the rows' totals", hits + inputs.counts("the failures", failures), 1
        )
        return OutcomeColumn(name, hits, trials, "trials")
    if family == "binomial" and amount is None:
        return _yes_or_no(name, column, success)
    if columns.holds_categories(column):
        _refuse_categories(name, columns.categories(title, column)[0])
    values = columns.measurements(title, column).copy()
    if family in (None, "normal"):
        return OutcomeColumn(
            name, values, np.ones(0), cautions=_doubts_about_a_line(name, values, family)
        )
    return _counts(data, name, values, str(family), amount)


def _counts(data: Columns, name: str, values: Array, family: str, amount: Any) -> OutcomeColumn:
    for odd in values[(values < 0) | (values != np.floor(values))][:1]:
        raise UserError(
            f'family="{family}" is for counts: 0, 1, 2 and so on. But {name!r} has {odd:g}. For '
            "a measurement, leave the family out. For a rate or a share, give the count as the "
            'outcome, and name what it is out of with exposure="..." or trials="...".'
        )
    if amount is None:
        doubts = _doubts_about_counts(name, values)
        return OutcomeColumn(name, values, np.ones(len(values)), cautions=doubts)
    if isinstance(amount, str):
        amounts = columns.numbers(data, amount).copy()
    else:
        given = amount if np.ndim(amount) else [amount] * len(values)
        amount = "trials" if family == "binomial" else "exposure"
        amounts = columns.measurements(amount, given).copy()
    inputs.same_length(**{name: values, amount: amounts})
    if amounts.min() <= 0:
        raise UserError(
            f"{amount!r} must be above 0 in every row, but it has {amounts.min():g}. "
            "Leave out the rows in which nothing was observed."
        )
    if family == "binomial":
        inputs.counts(amount, amounts)
        for row in np.flatnonzero(values > amounts)[:1]:
            inputs.successes_in(values[row], amounts[row])
    return OutcomeColumn(name, values, amounts, amount)


def _columns(data: Columns, wanted: str | Formula) -> tuple[str, Any, Array | None]:
    """The outcome's name and column, and the failures if a formula gives those too."""
    if not isinstance(wanted, Formula):
        return wanted, columns.pick(data, wanted), None
    name = wanted.outcomes[0]
    if wanted.outcomes == wanted.outcome_columns == [name]:
        return name, columns.pick(data, name), None
    values = {}
    for each in wanted.outcome_columns:
        column = columns.pick(data, each)
        read = columns.labels if columns.holds_categories(column) else columns.measurements
        values[each] = read(f"The column {each!r}", column)
    inputs.same_length(**values)
    first, *second = wanted.outcome_values(values)
    return name, require_values(name, first.astype(float)), second[0] if second else None


def _yes_or_no(name: str, column: Any, success: object) -> OutcomeColumn:
    title = f"The column {name!r}"
    if not columns.holds_categories(column):
        values = columns.measurements(title, column)
        if len(np.unique(values)) > 2:
            raise UserError(
                f'family="binomial" is for a yes-or-no outcome, but {name!r} runs from '
                f"{values.min():g} to {values.max():g}. For successes out of a number of tries, "
                'name that column with trials="...". For other counts use family="poisson", and '
                "for a measurement leave the family out."
            )
    values = columns.yes_or_no(title, column, success)
    named = name if success is None else f"{name} = {columns.label(success)}"
    doubts = [] if np.ptp(values) else [_all_alike(name)]
    return OutcomeColumn(named, values, np.ones(len(values)), cautions=doubts)


def _doubts_about_a_line(name: str, values: Array, family: str | None) -> list[str]:
    if _zeros_and_ones(values) and family is None:
        raise _needs_logistic(name)
    low, high = values.min(), values.max()
    if low < high and len(values) >= MANY_ROWS and np.all((values == low) | (values == high)):
        return [str(_needs_logistic(name))]
    mostly_small = low == 0 and np.mean(values == 0) >= MANY_ZEROS
    if family is None and len(values) >= MANY_ROWS and mostly_small and not np.any(values % 1):
        return [
            f"{name!r} looks like a count, with many zeros, and a line will predict counts below "
            '0. Use family="poisson" or family="negative_binomial".'
        ]
    return []


def _refuse_categories(name: str, kinds: list[str]) -> None:
    if len(kinds) <= 2:
        raise _needs_logistic(name)
    if columns.holds_categories(kinds):
        raise UserError(
            f"The outcome {name!r} holds {len(kinds):,} categories, and no family here fits that. "
            f'Ask about one of them, like "{name} == {kinds[0]!r} ~ ...", with family="binomial".'
        )


def _doubts_about_counts(name: str, values: Array) -> list[str]:
    if not values.any():
        return [_all_alike(name)]
    # Rare counts may never reach 2 by chance. Common ones would have.
    twos_expected = len(values) * Poisson(values.mean()).sf(1) if _zeros_and_ones(values) else 0
    return [str(_needs_logistic(name))] if twos_expected > FEW_TWOS else []


def _all_alike(name: str) -> str:
    return f"{name!r} is the same in every row, so the slopes rest on their priors."


def _zeros_and_ones(values: Array) -> bool:
    return bool(values.min() == 0 and values.max() == 1 and not np.any(values % 1))


def _needs_logistic(name: str) -> UserError:
    return UserError(
        f"{name!r} has only two values, like yes and no, and this model would predict others. "
        'Use family="binomial", which is logistic regression.'
    )
