"""Plots of fitted models, and of checks on them."""

from typing import TYPE_CHECKING

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import Fit, PredictiveCheck, Regression, display, inputs
from bayesbook.models.fit import LEVEL, require_fit
from bayesbook.models.groups import Groups
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Seed
from bayesbook.plots import marks
from bayesbook.plots.canvas import BLUE, GREY, INK, ORANGE, RED, chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BAND_POINTS, MOST_DOTS, MOST_GROUPS = 25, 5000, 60


@chart
def predictive_check(axes: "Axes", check: PredictiveCheck) -> None:
    """The replicated values of a statistic, with the observed one marked."""
    inputs.of_family("The check", check, PredictiveCheck, "predictive_check(fit)")
    marks.histogram(axes, check.replicated, f"{len(check.replicated):,} replicates")
    axes.axvline(check.observed, color=RED, label=f"observed: {display.figure(check.observed, 4)}")
    shares = f"{check.at_most:.1%} at or below the data, {check.at_least:.1%} at or above"
    axes.set(title=f"Predictive check: {shares}", xlabel=check.name)


@chart
def replicates(axes: "Axes", fit: Fit, size: int = 30, random_state: Seed = None) -> None:
    """The distribution of the data, over those of `size` data sets replicated from the model."""
    if len(require_fit(fit).observed) == 1:
        raise UserError("These data are one number. Use plots.predictive_check instead.")
    shares = np.linspace(0, 1, min(len(fit.observed), 500) + 1)

    def steps(values: Array) -> Array:
        return np.quantile(values, shares, method="inverted_cdf")

    for position, row in enumerate(fit.replicates(size, random_state)):
        label = None if position else "replicated"
        axes.step(steps(row), shares, where="post", color=BLUE, alpha=0.25, lw=1, label=label)
    axes.step(steps(fit.observed), shares, where="post", color=INK, label="observed")
    axes.set(title="Real and replicated data", xlabel=fit.outcome, ylabel="share at or below")


@chart
def regression(
    axes: "Axes",
    fit: Regression,
    predictor: str | None = None,
    level: float = LEVEL,
    at: dict[str, float] | None = None,
) -> None:
    """The fitted line with its two bands. Other predictors are held `at` values, or at average."""
    name, held = _one_varying(fit, predictor, at)
    column = fit.predictors.columns[name]
    across = np.linspace(column.min(), column.max(), BAND_POINTS)
    settings = [{**held, name: value} for value in across]
    for posterior, alpha, meaning in (
        (fit.predictive, 0.12, "one new value"),
        (fit.mean_response, 0.35, "the average"),
    ):
        lows, highs = np.transpose([posterior(each).interval(level) for each in settings])
        label = f"{display.percent(level)} interval for {meaning}"
        axes.fill_between(across, lows, highs, color=BLUE, alpha=alpha, lw=0, label=label)
    line = [fit.mean_response(each).mean() for each in settings]
    axes.plot(across, line, color=BLUE, label="posterior mean")
    _dots(axes, column, fit.observed)
    axes.set(title=_holding(held), xlabel=name, ylabel=fit.outcome)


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
    column = fit.predictors.columns[name]
    ends = [column.min(), column.max()]
    settings = [{**held, name: end} for end in ends]
    heights = fit.mean_draws(settings, size, random_state, prior=prior)
    first, *_ = axes.plot(ends, heights.T, color=GREY if prior else BLUE, alpha=0.3, linewidth=1)
    first.set_label(f"{size} lines from the {'prior' if prior else 'posterior'}")
    _dots(axes, column, fit.observed)
    axes.set(title=_holding(held), xlabel=name, ylabel=fit.outcome)


@chart
def residuals(axes: "Axes", fit: Regression) -> None:
    """Residuals against fitted values. A curve or a fan shows what the model has missed."""
    _require_regression(fit)
    axes.axhline(0, color=GREY, linewidth=1)
    _dots(axes, fit.fitted(), fit.residuals(), label=None)
    axes.set(title="Residuals", xlabel=f"fitted {fit.outcome}", ylabel="observed less fitted")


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


def _require_regression(fit: object) -> None:
    inputs.of_family("The fit", fit, Regression, "regression(data, outcome, predictors)")


def _one_varying(
    fit: Regression, predictor: str | None, at: dict[str, float] | None
) -> tuple[str, dict[str, float]]:
    _require_regression(fit)
    columns = fit.predictors.columns
    name = predictor or next(iter(columns), "")
    if name not in columns:
        fit.predictors.choose(name)
        raise UserError(f"{name!r} is a product. Plot against one of its columns.")
    held = {other: float(values.mean()) for other, values in columns.items()} | (at or {})
    return name, {other: value for other, value in held.items() if other != name}


def _holding(held: dict[str, float]) -> str:
    fixed = ", ".join(f"{name} = {display.figure(value, 3)}" for name, value in held.items())
    return f"With {fixed}" if held else ""


def _dots(axes: "Axes", across: Array, up: Array, label: str | None = "data") -> None:
    many = len(across) > MOST_DOTS
    size, alpha = (1.5, 0.15) if many else (4.5, 0.7)
    axes.plot(across, up, "o", color=INK, ms=size, mew=0, alpha=alpha, label=label, rasterized=many)
