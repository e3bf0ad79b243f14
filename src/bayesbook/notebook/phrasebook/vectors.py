"""R's `c` and `seq`, and its functions that work entry by entry."""

import ast
import math
from typing import Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import MOST_DRAWS
from bayesbook.notebook.phrasebook.forms import Call
from bayesbook.notebook.phrasebook.phrase import REST, Phrase, as_in_r, numbers

# R's own allowance, which lets seq(0, 0.3, by = 0.1) reach its end.
_FUZZ = 1e-10


def _combine(*items: Any) -> Array:
    combined = np.concatenate([np.ravel(item) for item in items]) if items else np.array([])
    # R's numbers are floats. Whole ones would overflow in a power, and cut off an assigned 0.5.
    return combined.astype(float) if combined.dtype.kind in "iu" else combined


def _combine_form(call: Call) -> str:
    are_single = (
        isinstance(node, ast.Constant) or call.number(name) is not None
        for name, node in call.arguments.items()
    )
    return f"np.{'array' if all(are_single) else 'hstack'}([{', '.join(call.arguments)}])"


def _sequence(**given: object) -> Array:
    first, step, count = _steps(**{name: _one(name, value) for name, value in given.items()})
    if count > MOST_DRAWS:
        raise UserError(f"That is more than {MOST_DRAWS:,} numbers. Ask `seq` for fewer.")
    if "length_out" not in given and float(first).is_integer() and float(step).is_integer():
        return int(first) + int(step) * np.arange(count)
    values = first + step * np.arange(count, dtype=float)
    if "to" in given and count and math.isclose(values[-1], end := _one("to", given["to"])):
        values[-1] = end  # or a grid of shares could end a hair above 1
    return values


def _one(name: str, value: object) -> float:
    return inputs.number(f"seq's {as_in_r(name)}", value)


def _steps(
    from_: float | None = None,
    to: float | None = None,
    by: float | None = None,
    length_out: float | None = None,
) -> tuple[float, float, int]:
    """The first value, the step and the number of values."""
    if length_out is not None:
        count = math.ceil(inputs.non_negative("seq's length.out", length_out))
        step = 1 if by is None else by
        if to is None:
            return 1 if from_ is None else from_, step, count
        if from_ is None:
            return to - step * (count - 1), step, count
        if by is not None:
            raise UserError("Give `seq` either `by` or `length.out`, and not both.")
        return from_, (to - from_) / max(count - 1, 1), count
    if to is None and by is None:
        from_, to = 1, from_
    first, last = (1 if end is None else end for end in (from_, to))
    step = math.copysign(1, last - first) if by is None else by
    if first == last:
        return first, step, 1
    if (last - first) * step <= 0:
        raise UserError(f"Steps of {step:g} never get from {first:g} to {last:g}. Change `by`.")
    return first, step, int(min((last - first) / step + _FUZZ, MOST_DRAWS)) + 1


def _sequence_form(call: Call) -> str:
    start, by = "from_" if "from_" in call else "1", "by" if "by" in call else "1"
    if "length_out" in call:
        count = call.whole("length_out")
        if "to" not in call:
            return f"{start} + {by} * np.arange({count})"
        if "from_" not in call:
            return f"to - {by} * np.arange({count})[::-1]"
        return f"np.linspace(from_, to, {count})"
    known = {name: call.number(name) for name in call.arguments}
    if None not in known.values() and not _has_names(call):
        first, step, size = _steps(**known)
        last = first + step * (size - 1)
        if float(first).is_integer() and float(step).is_integer():
            stride = "" if step == 1 else f", {step:.0f}"
            return f"np.arange({first:.0f}, {last + math.copysign(1, step):.0f}{stride})"
        return f"np.linspace({first:.12g}, {last:.12g}, {size})"
    if list(known) == ["from_"]:
        return "np.arange(1, from_ + 1)"
    low, high = known.get("from_", 1), known.get("to")
    if "by" not in call and low is not None and high is not None:
        if high < low:
            return f"np.arange({start}, to - 1e-9, -1)"
        if float(high - low).is_integer():
            return f"np.arange({start}, to + 1)"
    return f"np.arange({start}, to + {'by * ' * ('by' in call)}1e-9, {by})"


def _has_names(call: Call) -> bool:
    nodes = (node for argument in call.arguments.values() for node in ast.walk(argument))
    return any(isinstance(node, ast.Name) for node in nodes)


def _not_negative(function: str, values: object) -> Array:
    array = numbers(f"The value in {function}()", values)
    if (array < 0).any():
        raise UserError(f"`{function}` cannot take a negative number, and got {array.min():g}.")
    return array


def _logarithm(x: object, base: object = math.e) -> Array:
    return np.asarray(np.log(_not_negative("log", x)) / np.log(_not_negative("log", base)))


PHRASES = [
    Phrase("c", [REST], _combine, _combine_form, "c(1, 2, 3)"),
    Phrase(
        "seq",
        ["from_?", "to?", "by?", "length_out?"],
        _sequence,
        _sequence_form,
        "seq(0, 1, length.out = 11)",
    ),
    Phrase(
        "sqrt",
        ["x"],
        lambda x: np.sqrt(_not_negative("sqrt", x)),
        lambda _: "np.sqrt(x)",
        "sqrt(2)",
    ),
    Phrase(
        "exp",
        ["x"],
        lambda x: np.exp(numbers("The value in exp()", x)),
        lambda _: "np.exp(x)",
        "exp(2)",
    ),
    Phrase(
        "log",
        ["x", "base?"],
        _logarithm,
        lambda call: "np.log(x) / np.log(base)" if "base" in call else "np.log(x)",
        "log(2)",
    ),
]
