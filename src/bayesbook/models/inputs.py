"""Checks on what people pass in. Each refusal says what to change."""

import math
import reprlib
from collections.abc import Sized
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bayesbook.errors import UserError

Array = NDArray[Any]
T = TypeVar("T")

# Wide enough for probabilities typed to three decimal places, such as three times 0.333.
TOTAL_TOLERANCE = 0.005
# Anything larger overflows when it is squared.
LARGEST = 1e150


def number(name: str, value: object) -> float:
    """One finite number, as a plain int or float."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, Real):
        raise UserError(f"{name} must be one number, not {reprlib.repr(value)}.")
    plain = int(value) if isinstance(value, Integral) else float(value)
    if not abs(plain) < LARGEST:
        raise UserError(f"{name} must be an ordinary number, not a missing or infinite one.")
    return plain


def positive(name: str, value: object) -> float:
    amount = number(name, value)
    if amount <= 0:
        raise UserError(f"{name} must be greater than 0, not {amount:g}.")
    return amount


def non_negative(name: str, value: object) -> float:
    amount = number(name, value)
    if amount < 0:
        raise UserError(f"{name} cannot be negative: change {amount:g} to 0 or more.")
    return amount


def count(name: str, value: object, least: int = 0) -> int:
    amount = number(name, value)
    if amount < least or amount != math.floor(amount):
        raise UserError(f"{name} must be a whole number, {least} or more, not {amount:g}.")
    return int(amount)


def probability(name: str, value: object) -> float:
    amount = number(name, value)
    if not 0 <= amount <= 1:
        advice = f" For {amount:g}%, write {amount / 100:g}." if 1 < amount < 100 else ""
        raise UserError(f"{name} must be between 0 and 1, not {amount:g}.{advice}")
    return amount


def proportion(name: str, value: object) -> float:
    """A probability that is neither 0 nor 1, such as an interval's level."""
    amount = probability(name, value)
    if amount in (0, 1):
        raise UserError(f"{name} must be above 0 and below 1, such as 0.9, not {amount:g}.")
    return amount


def tails(level: object) -> Array:
    """The two cumulative probabilities that bound an equal-tailed interval."""
    outside = 1 - proportion("level", level)
    return np.array([outside / 2, 1 - outside / 2])


def successes_in(successes: object, trials: object) -> tuple[int, int]:
    hits, total = count("successes", successes), count("trials", trials)
    if hits > total:
        raise UserError(
            f"There cannot be {hits} successes in {total} trials. "
            "Give the successes first, then the total number of trials."
        )
    return hits, total


def events_in(total: object, exposure: object) -> tuple[int, float]:
    events, periods = count("total", total), non_negative("exposure", exposure)
    if events and not periods:
        raise UserError(
            f"There cannot be {events} events in no time. Set exposure to the periods watched."
        )
    return events, periods


def unmasked(values: Any) -> Any:
    """A masked array's hidden entries are gaps, which plain NumPy would read as values."""
    return np.ma.filled(values.astype(object), np.nan) if np.ma.isMaskedArray(values) else values


def numeric(name: str, values: ArrayLike) -> Array:
    """Numbers in any shape."""
    try:
        return np.asarray(unmasked(values), dtype=float)
    except (TypeError, ValueError):
        raise UserError(f"{name} must hold only numbers, not {reprlib.repr(values)}.") from None


def numbers(name: str, values: ArrayLike) -> Array:
    """One list or column of finite numbers."""
    array = numeric(name, values)
    if array.ndim != 1 or not array.size:
        raise UserError(f"{name} must be one list or column with at least one number in it.")
    refuse_gaps(name, int(np.count_nonzero(~np.isfinite(array))), array.size)
    return array


def refuse_gaps(name: str, gaps: int, size: int) -> None:
    if gaps:
        raise UserError(
            f"{name} has missing or infinite values ({gaps} of {size}). Fill them in or "
            "leave those rows out, and say so in your report. data.dropna(subset=[...]) drops the "
            "rows with a gap in the columns that you name."
        )


def weights(name: str, values: ArrayLike) -> Array:
    array = numbers(name, values)
    if array.min() < 0:
        raise UserError(f"{name} cannot be negative: change {array.min():g} to 0 or more.")
    return array


def counts(name: str, values: ArrayLike, least: int = 0) -> Array:
    array = numbers(name, values)
    for impossible in array[(array < least) | (array != np.floor(array))]:
        count(f"Each value in {name}", impossible, least)
    return array


def probabilities(name: str, values: ArrayLike) -> Array:
    """Probabilities that total 1, with any rounding taken out."""
    array = weights(name, values)
    total = float(array.sum())
    if abs(total - 1) > TOTAL_TOLERANCE:
        raise UserError(
            f"{name} must total 1, not {total:g}. To turn weights into probabilities, "
            "divide each by their total."
        )
    return array / total


def same_length(**columns: Sized) -> None:
    if len({len(column) for column in columns.values()}) > 1:
        lengths = " and ".join(f"{name} has {len(column)}" for name, column in columns.items())
        raise UserError(f"The lists must be equally long, but {lengths}.")


def of_family(name: str, value: T, family: type, example: str) -> T:
    if not isinstance(value, family):
        raise UserError(
            f"{name} must be something like {example} from bayesbook, not {reprlib.repr(value)}."
        )
    return value
