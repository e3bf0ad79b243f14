"""Plots that hold a fitted model, or a sampler, up to scrutiny."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import Chains, Fit, PredictiveCheck, Regression, display, inputs, r_hat
from bayesbook.models.chains import rows_of
from bayesbook.models.fit import LEVEL, require_fit
from bayesbook.models.inputs import Array
from bayesbook.models.randomness import Seed
from bayesbook.models.statistics import calibration_bins
from bayesbook.models.weighted import smoothed
from bayesbook.plots import marks
from bayesbook.plots.canvas import BLUE, COLOURS, GREY, INK, RED, chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_OVERLAID, FEW_COUNTS = 500, 25
RESULTS = {True: "passes", False: "fails", None: "not a real check"}


@chart
def predictive_check(axes: "Axes", check: PredictiveCheck) -> None:
    """The replicated values of a statistic, with the observed one. Of several, the worst."""
    shown = inputs.of_family("The check", check, PredictiveCheck, "predictive_check(fit)").worst
    marks.histogram(axes, shown.replicated, f"{len(shown.replicated):,} replicates")
    axes.axvline(shown.observed, color=RED, label=f"observed: {display.figure(shown.observed, 4)}")
    title = f"{'Prior predictive' if check.prior else 'Predictive'} check"
    if check.parts:
        title += f" of {check.name}"
    shares = f"{shown.at_most:.1%} at or below the data, {shown.at_least:.1%} at or above"
    if check.parts:
        shares = f"{shown.name.capitalize()}: {shares}"
    name = f"{shown.name}: {shown.flaw.measures}" if shown.flaw else shown.name
    axes.set(title=f"{title}: {RESULTS[check.passed]}\n{shares}", xlabel=name)


@chart
def overlay(
    axes: "Axes", fit: Fit, size: int = 50, random_state: Seed = None, prior: bool = False
) -> None:
    """The shape of the data over those of `size` replicated data sets, like R's pp_check."""
    rows = _replicated(fit, size, random_state, prior)
    observed, whole = fit.observed, fit.baseline.kind != "measurement"
    top = max(observed.max(), np.quantile(rows, 0.999))
    by_value, logged = (
        whole and top <= FEW_COUNTS,
        whole and top > FEW_COUNTS * (np.median(observed) + 1),
    )
    if logged:  # counts that span powers of ten
        rows, observed, whole = np.log1p(rows), np.log1p(observed), False
    low, high = np.quantile(rows, [0.001, 0.999]).tolist()
    least, most = observed.min(), observed.max()
    room = 4 * (most - least) or np.inf  # or a wide prior would squeeze the data into a sliver
    low, high = np.clip(low, least - room, least), np.clip(high, most, most + room)

    def shape(values: Array) -> tuple[Array, Array]:
        if by_value:
            counts = np.arange(np.floor(low), high + 1)
            return counts, np.mean(values == counts[:, None], axis=1)
        quartiles = np.ptp(np.quantile(values, [0.25, 0.75])) / 1.34
        spread = min(values.std(), quartiles or np.inf)
        usual = min(0.9 * spread * len(values) ** -0.2, high - low)
        width = max(usual, (high - low) / 400, 0.7 * whole, 0.25 * logged)
        at, heights = smoothed(values, np.full(len(values), 1 / len(values)), width, (low, high))
        if not whole:
            return at, heights
        # What the smoothing spilled below zero is folded back.
        return at[at >= 0], (heights + np.interp(-1 - at, at, heights, left=0))[at >= 0]

    for position, row in enumerate(rows):
        label = None if position else f"{len(rows)} replicated data sets"
        axes.plot(*shape(row), color=BLUE, alpha=0.25, lw=1, label=label)
    axes.plot(*shape(observed), "o-" if by_value else "-", color=INK, label="observed")
    if by_value:
        axes.locator_params(axis="x", integer=True)
    if logged:
        ticks = [0, *10 ** np.arange(high // np.log(10) + 1)]
        axes.set_xticks(np.log1p(ticks), [f"{tick:g}" for tick in ticks])
        axes.set_xlim(left=low)
    ylabel = "share of rows" if by_value else "density"
    axes.set(title=_title(prior), xlabel=fit.outcome, ylabel=ylabel, ylim=(0, None))


@chart
def replicates(
    axes: "Axes", fit: Fit, size: int = 30, random_state: Seed = None, prior: bool = False
) -> None:
    """The share of the data at or below each value, over that of `size` replicated data sets."""
    rows = _replicated(fit, size, random_state, prior)
    shares = np.linspace(0, 1, min(len(fit.observed), 500) + 1)

    def steps(values: Array) -> Array:
        return np.quantile(values, shares, method="inverted_cdf")

    for position, row in enumerate(rows):
        label = None if position else "replicated"
        axes.step(steps(row), shares, where="post", color=BLUE, alpha=0.25, lw=1, label=label)
    axes.step(steps(fit.observed), shares, where="post", color=INK, label="observed")
    axes.set(title=_title(prior), xlabel=fit.outcome, ylabel="share at or below")


@chart
def residuals(axes: "Axes", fit: Regression) -> None:
    """Residuals against fitted values. A curve or a fan shows what the model has missed."""
    marks.require_regression(fit)
    axes.axhline(0, color=GREY, linewidth=1)
    # Counts vary more when they are larger, so raw residuals would fan under a true model.
    unit, name = (1, "") if fit.family == "normal" else (fit.baseline.sd, ", in sds")
    marks.dots(axes, fit.fitted(), fit.residuals() / unit, label=None)
    ylabel = f"observed less fitted{name}"
    axes.set(title="Residuals", xlabel=f"fitted {fit.outcome}", ylabel=ylabel)


@chart
def calibration(axes: "Axes", fit: Regression, level: float = LEVEL) -> None:
    """In bins of rows with similar fitted values, the average outcome against the fitted one."""
    fitted = marks.require_regression(fit).fitted()
    bins = calibration_bins(fitted)
    sizes = np.bincount(bins)
    expected, seen = (np.bincount(bins, each) / sizes for each in (fitted, fit.observed))
    rows = fit.replicates(int(np.clip(1e7 / len(bins), 40, 1000)), np.random.default_rng(0))
    averages = [np.bincount(bins, row) / sizes for row in rows]
    lows, highs = np.quantile(averages, inputs.tails(level), axis=0)
    label = f"middle {display.percent(level)} of replicates"
    axes.vlines(expected, lows, highs, color=BLUE, linewidth=6, alpha=0.35, label=label)
    axes.axline((expected[0], expected[0]), slope=1, color=GREY, linewidth=1, linestyle="--")
    axes.plot(expected, seen, "o", color=INK, label="observed")
    axes.set(title="Calibration", xlabel=f"fitted {fit.outcome}", ylabel=f"average {fit.outcome}")


@chart
def trace(axes: "Axes", chains: Chains | ArrayLike) -> None:
    """Each chain's path. Good chains overlap, and none of them drifts or sticks."""
    run = chains if isinstance(chains, Chains) else None
    rows = rows_of(chains)
    for position, row in enumerate(rows):
        label = f"chain {position + 1}" if len(rows) <= len(COLOURS) else None
        colour = COLOURS[position % len(COLOURS)]
        axes.plot(np.arange(len(row)) + 1, row, color=colour, lw=0.8, alpha=0.8, label=label)
    title = f"R-hat {r_hat(chains):.3f}"
    if run:
        title += f", effective size {run.effective_size:,.0f}, {run.acceptance:.0%} accepted"
    if run and run.warmup:
        axes.axvspan(0, run.warmup, color=GREY, alpha=0.15, lw=0, label="warmup")
    axes.margins(x=0.01)
    axes.set(title=title, xlabel="step", ylabel=run.parameter if run else "value")


def _replicated(fit: Fit, size: int, random_state: Seed, prior: bool) -> Array:
    if len(require_fit(fit).observed) == 1:
        raise UserError("These data are one number. Use plots.predictive_check instead.")
    if inputs.count("size", size, least=1) > MOST_OVERLAID:
        raise UserError(f"More than {MOST_OVERLAID} data sets would hide one another. Lower size.")
    return fit.replicates(size, random_state, prior)


def _title(prior: bool) -> str:
    return "Real data, and data simulated from the prior" if prior else "Real and replicated data"
