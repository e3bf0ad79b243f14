"""R's summaries, of numbers or of a distribution."""

from typing import Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.inputs import Array
from bayesbook.notebook.phrasebook.forms import Call, is_distribution
from bayesbook.notebook.phrasebook.phrase import Phrase, flag, numbers

_QUARTILES = [0, 0.25, 0.5, 0.75, 1]
_LABELS = {"main": "title", "xlab": "xlabel", "ylab": "ylabel"}
# Taken, so that the lectures' lines run. The workbook's plots choose their own bars and colors.
_LOOKS = ["breaks", "freq", "probability", "right", "col", "border", "xlim", "ylim", "las"]


def _sample(function: str, x: object, na_rm: object, fewest: int = 1) -> Array:
    values = numbers(f"The first value in {function}()", x).ravel()
    if flag("na_rm", na_rm):
        values = values[~np.isnan(values)]
    if len(values) < fewest:
        raise UserError(f"`{function}` needs more numbers, as in `{function}(c(2, 4, 9))`.")
    return values


def _mean(x: Any, trim: Any = 0, na_rm: object = False) -> object:
    # R would answer mean(2, 4, 9) with 2, which is never what was meant.
    if np.any(trim):
        raise UserError(
            "`mean` takes its numbers together, as in `mean(c(2, 4, 9))`, and no `trim`."
        )
    return x.mean() if is_distribution(x) else _sample("mean", x, na_rm).mean()


def _sd(x: Any, na_rm: object = False) -> object:
    return x.std() if is_distribution(x) else _sample("sd", x, na_rm, fewest=2).std(ddof=1)


def _quantile(
    x: Any, probs: object = _QUARTILES, na_rm: object = False, names: object = True
) -> object:
    levels = numbers("probs", probs)
    flag("na_rm", na_rm)
    flag("names", names)
    for level in levels.flat:
        inputs.probability("A quantile's probability", level)
    if is_distribution(x):
        return x.ppf(levels)
    return np.quantile(inputs.numbers("x", _sample("quantile", x, na_rm)), levels)


def _histogram(x: object, **options: object) -> None:
    from bayesbook import plots

    labels = {ours: options[name] for name, ours in _LABELS.items() if name in options}
    if is_distribution(x):
        plots.distributions(x, **labels)
    else:
        plots.draws(_sample("hist", x, na_rm=True), **labels)


def _summary_form(call: Call, method: str, function: str) -> str:
    if call.is_distribution("x"):
        return f"x.{method}"
    return call.choose("na_rm", f"np.nan{function}", f"np.{function}")


def _quantile_form(call: Call) -> str:
    levels = "probs" if "probs" in call else _QUARTILES
    return _summary_form(call, f"ppf({levels})", f"quantile(x, {levels})")


def _histogram_form(call: Call) -> str:
    labels = "".join(f", {ours}={name}" for name, ours in _LABELS.items() if name in call)
    return f"plots.{'distributions' if call.is_distribution('x') else 'draws'}(x{labels})"


PHRASES = [
    Phrase(
        "mean",
        ["x", "trim?", "na_rm?"],
        _mean,
        lambda call: _summary_form(call, "mean()", "mean(x)"),
        "mean(c(2, 4, 9))",
    ),
    Phrase(
        "sd",
        ["x", "na_rm?"],
        _sd,
        lambda call: _summary_form(call, "std()", "std(x, ddof=1)"),
        "sd(c(2, 4, 9))",
    ),
    Phrase(
        "quantile",
        ["x", "probs?", "na_rm?", "names?"],
        _quantile,
        _quantile_form,
        "quantile(c(2, 4, 9), c(0.25, 0.75))",
    ),
    Phrase(
        "hist",
        ["x", *(f"{name}?" for name in [*_LOOKS, *_LABELS])],
        _histogram,
        _histogram_form,
        "hist(rbeta(2000, 3, 4))",
    ),
]
