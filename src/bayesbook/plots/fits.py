"""Plots of fitted models."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import Distribution, Regression, display
from bayesbook.models.fit import LEVEL
from bayesbook.models.groups import Groups
from bayesbook.models.inputs import Array
from bayesbook.models.predictors import Value
from bayesbook.models.randomness import Seed
from bayesbook.plots import marks
from bayesbook.plots.canvas import BLUE, COLOURS, GREY, ORANGE, chart, line_style

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BAND_POINTS, MOST_GROUPS = 41, 60


@chart
def regression(
    axes: "Axes",
    fit: Regression,
    predictor: str | None = None,
    level: float = LEVEL,
    at: Mapping[str, Value] | None = None,
) -> None:
    """The fitted line with its bands, or one line for each category of another predictor.

    The remaining predictors are held `at` values, or at their average or commonest category.
    """
    name, held = _one_varying(fit, predictor, at)
    across, values = _span(axes, fit, name)
    levels, column = fit.predictors.levels, _scattered(fit, name)
    free = (each for each in held if each in levels and each not in (at or {}))
    split = next((each for each in free if len(levels[each]) <= len(COLOURS)), None)
    marker = "o" if name in levels else ""
    interval = f"{display.percent(level)} interval for"

    def band(posterior: Callable[..., Distribution], **style: Any) -> None:
        ends = [posterior({**held, name: value}).interval(level) for value in values]
        lows, highs = np.transpose(ends)
        if name in levels:
            axes.vlines(across, lows, highs, linewidth=14, **style)
        else:
            axes.fill_between(across, lows, highs, lw=0, **style)

    def means() -> list[float]:
        return [fit.mean_response({**held, name: value}).mean() for value in values]

    if split:
        for position, kind in enumerate(levels[split]):
            held[split], style = kind, line_style(position)
            own = fit.predictors.columns[split] == position
            band(fit.mean_response, color=style["color"], alpha=0.18)
            axes.plot(across, means(), marker=marker, label=f"{split} = {kind}", **style)
            marks.dots(axes, column[own], _heights(fit)[own], None, style["color"])
        del held[split]
    else:
        if fit.family != "binomial" and not fit.amount_name:
            band(fit.predictive, color=BLUE, alpha=0.12, label=f"{interval} one new value")
        band(fit.mean_response, color=BLUE, alpha=0.35, label=f"{interval} the average")
        axes.plot(across, means(), marker or "-", color=BLUE, label="posterior mean")
        marks.dots(axes, column, _heights(fit))
    title = [_holding(held), f"Bands: {interval} the average" if split else ""]
    axes.set(title=". ".join(filter(None, title)), xlabel=name, ylabel=_outcome(fit))


@chart
def lines(
    axes: "Axes",
    fit: Regression,
    predictor: str | None = None,
    prior: bool = False,
    size: int = 60,
    random_state: Seed = None,
) -> None:
    """Lines drawn from the posterior, or from the `prior`, over the data."""
    name, held = _one_varying(fit, predictor, None)
    across, values = _span(axes, fit, name)
    settings = [{**held, name: value} for value in values]
    heights = fit.mean_draws(settings, size, random_state, prior=prior)
    first, *_ = axes.plot(across, heights.T, color=GREY if prior else BLUE, alpha=0.3, linewidth=1)
    first.set_label(f"{size} lines from the {'prior' if prior else 'posterior'}")
    marks.dots(axes, _scattered(fit, name), _heights(fit))
    if fit.family in ("poisson", "negative_binomial"):  # one steep curve would flatten the rest
        top = min(axes.get_ylim()[1], 3 * _heights(fit).max() or 1)
        axes.set_ylim(-0.03 * top, top)
    axes.set(title=_holding(held), xlabel=name, ylabel=_outcome(fit))


@chart
def shrinkage(axes: "Axes", fit: Groups, level: float = LEVEL) -> None:
    """Each group's own average, and where partial pooling moves it."""
    if not isinstance(fit, Groups):
        raise UserError("Pass the result of partial_pooling, pool_means or pool_proportions.")
    order = np.argsort(fit.no_pooling, kind="stable")
    order = order[np.linspace(0, len(order) - 1, min(len(order), MOST_GROUPS)).astype(int)]
    rows, own = np.arange(len(order)), fit.no_pooling[order]
    posteriors = [fit.group(fit.names[group]) for group in order]
    axes.plot(own, rows - 0.22, "D", color=ORANGE, markersize=5, label="own average (no pooling)")
    for row, start, posterior in zip(rows, own, posteriors, strict=True):
        axes.plot([start, posterior.mean()], [row - 0.22, row], color=GREY, linewidth=1)
    axes.axvline(fit.complete_pooling, color=GREY, ls="--", lw=1.2, label="complete pooling")
    marks.ranges(axes, posteriors, level)
    axes.set_yticks(rows, [f"{fit.names[group]} (n = {fit.sizes[group]:g})" for group in order])
    some = f": {len(order)} of {len(fit.names):,} groups" if len(order) < len(fit.names) else ""
    axes.set(title=f"Partial pooling{some}", xlabel=fit.quantity)
    if len(order) > 12 and (figure := axes.get_figure(root=True)) and len(figure.axes) == 1:
        figure.set_figheight(1.5 + 0.2 * len(order))


def _one_varying(
    fit: Regression, predictor: str | None, at: Mapping[str, Value] | None
) -> tuple[str, dict[str, Value]]:
    terms = marks.require_regression(fit).predictors
    numbers_first = sorted(terms.columns, key=lambda each: each in terms.levels)
    name = predictor or next(iter(numbers_first), "")
    if name not in terms.columns:
        terms.choose(name)
        raise UserError(f"Plot against one of the columns: {', '.join(map(repr, terms.columns))}.")
    held = terms.typical() | terms.merged(at, {})
    return name, {other: value for other, value in held.items() if other != name}


def _span(axes: "Axes", fit: Regression, name: str) -> tuple[Array, Sequence[Value]]:
    """Places along the axis, and the predictor's value at each."""
    if kinds := fit.predictors.levels.get(name):
        axes.set_xticks(range(len(kinds)), kinds)
        axes.set_xlim(-0.5, len(kinds) - 0.5)
        return np.arange(len(kinds)), kinds
    column = fit.predictors.columns[name]
    across = np.linspace(column.min(), column.max(), BAND_POINTS)
    return across, across.tolist()


def _scattered(fit: Regression, name: str) -> Array:
    """Where each row's dot goes. Those of one category are spread out, so that all show."""
    column = fit.predictors.columns[name]
    if name not in fit.predictors.levels:
        return column
    return np.asarray(column + np.random.default_rng(0).uniform(-0.2, 0.2, len(column)))


def _heights(fit: Regression) -> Array:
    return np.asarray(fit.observed / fit.amounts)


def _outcome(fit: Regression) -> str:
    if fit.family == "binomial":
        return f"chance of {fit.outcome}"
    return f"{fit.outcome} per unit of {fit.amount_name}" if fit.amount_name else fit.outcome


def _holding(held: Mapping[str, Value]) -> str:
    fixed = ", ".join(
        f"{name} = {value if isinstance(value, str) else display.figure(value, 3)}"
        for name, value in held.items()
    )
    return f"With {fixed}" if held else ""
