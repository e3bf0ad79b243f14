"""A number, or a list of numbers, held in any Python value."""

import math
from collections.abc import Mapping, Sequence, Set
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from bayesbook.marking.reading.arithmetic import (
    TOO_LARGE,
    odds_as_fraction,
    parse_number,
    parse_numbers,
)
from bayesbook.marking.reading.text import refuse_hedge, tidy
from bayesbook.marking.verdict import Remark

NUMBER_FORM = "Write one number or a sum, such as `0.618` or `(4 + 9) / 21`."
LONGEST_LIST = 100_000


def read_number(raw: object, large: bool = False) -> float:
    refuse_uncalled(raw)
    if isinstance(raw, str):
        return _from_text(raw, large)
    if isinstance(raw, bool | np.bool_):
        raise Remark(
            "This is a True or False, which comes from comparing with `==`, `<` or `>`. "
            + NUMBER_FORM
        )
    if isinstance(raw, Real | Decimal):
        return _finite(raw)
    items = list(raw) if isinstance(raw, Set) else items_of(raw)
    if items is None:
        raise Remark(f"This is not a number. {NUMBER_FORM}")
    if len(items) == 1 and items_of(items[0]) is None:
        return read_number(items[0], large)
    if isinstance(raw, tuple) and len(items) == 2 and all(type(item) is int for item in items):
        raise Remark(
            "Python reads a comma as the end of one number and the start of another. Use a point "
            "for decimals and no mark for thousands: `0.618`, not `0,618`; `2500`, not `2,500`."
        )
    raise Remark(f"This holds {len(items):,} values, and the question asks for one. {NUMBER_FORM}")


def read_numbers(raw: object, count: int, form: str, large: bool = False) -> list[float]:
    """Exactly `count` numbers in order. `form` is a sentence that shows how to write them."""
    refuse_uncalled(raw)
    refuse_unordered(raw, form)
    items = parse_numbers(raw, count, large) if isinstance(raw, str) else items_of(raw)
    if items is None and isinstance(raw, str):
        refuse_hedge(raw)
    if items is None and not isinstance(raw, Real):
        raise Remark(f"I could not read this as {count} numbers. {form}")
    if items is None or len(items) != count:
        found = 1 if items is None else len(items)
        commas = found == 2 * count and all(type(item) is int for item in items or ())
        cause = " Decimals take a point, not a comma." if commas else ""
        raise Remark(f"The question asks for {count} numbers, and I found {found:,}.{cause} {form}")
    return [read_number(item, large) for item in items]


def items_of(raw: Any) -> list[Any] | None:
    """The entries of a list, array or table, row by row; None for anything else."""
    if isinstance(raw, str | bytes | type | np.generic):
        return None
    if hasattr(raw, "__array__"):
        raw = np.ravel(raw)
    elif isinstance(raw, Mapping):
        raw = list(raw.values())
    elif not isinstance(raw, Sequence):
        return None
    rows = raw[: LONGEST_LIST + 1]
    if len(rows) > LONGEST_LIST:
        raise Remark("This holds far more values than the question asks for.")
    if all(isinstance(row, list | tuple | np.ndarray) and np.iterable(row) for row in rows):
        return [item for row in rows[:100] for item in row[:1000]]
    return list(rows)


def refuse_uncalled(raw: object) -> None:
    if callable(raw):
        raise Remark(
            "This is a function that has not been run yet. Put brackets after its name, with "
            "any inputs between them: `Beta(3, 4).std()`, not `Beta(3, 4).std`."
        )


def refuse_unordered(raw: object, form: str) -> None:
    if isinstance(raw, Set):
        raise Remark(f"Curly brackets make a set, which forgets the order of its entries. {form}")


def _from_text(text: str, large: bool) -> float:
    if (number := parse_number(text, large)) is not None:
        return number
    refuse_hedge(text)
    if odds_as_fraction(text) != tidy(text):
        raise Remark(
            f"This gives two numbers, as odds or a range do, and one is wanted. {NUMBER_FORM}"
        )
    if "·" in tidy(text):
        raise Remark("A raised dot can be a decimal point or a times sign. Write `.` or `*`.")
    raise Remark(f"I could not find one number in this text. {NUMBER_FORM}")


def _finite(raw: Real | Decimal) -> float:
    try:
        number = float(raw)
    except OverflowError:
        raise Remark(TOO_LARGE) from None
    except ValueError:
        number = math.nan
    if math.isnan(number):
        raise Remark(
            "This is `nan`, short for not a number. It comes from a step with no answer, such as "
            "a probability above 1 given to `ppf`. Which step could that be?"
        )
    if math.isinf(number):
        raise Remark("This is infinite. Did a step divide by zero, or overflow?")
    return number
