"""The pieces that several plots share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import Continuous, Discrete, Distribution, Regression, display, inputs
from bayesbook.models.fit import middle
from bayesbook.models.inputs import Array
from bayesbook.plots.canvas import BLUE, INK

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_BARS, MOST_DOTS = 60, 5000


def require_distribution(value: object) -> Distribution:
    if not isinstance(value, Distribution):
        raise UserError(
            'Give a bayesbook distribution, such as Beta(2, 2) or fit.slope("hours"). '
            "For simulated values, use plots.draws."
        )
    return value


def require_regression(fit: Regression) -> Regression:
    return inputs.of_family("The fit", fit, Regression, "regression(data, outcome, predictors)")


def dots(
    axes: "Axes", across: Array, up: Array, label: str | None = "data", colour: str = INK
) -> None:
    many = len(across) > MOST_DOTS
    size, alpha = (1.5, 0.15) if many else (4.5, 0.7)
    axes.plot(
        across, up, "o", color=colour, ms=size, mew=0, alpha=alpha, label=label, rasterized=many
    )


def outlines(shown: Sequence[Distribution]) -> list[tuple[Array, Array]]:
    """Each distribution's shape. Curves share their values, so that all run the full width."""
    own = [each.outline() for each in shown]
    values = np.concatenate([at for at, _ in own])
    if all(each.support() == (0, 1) for each in shown) and np.ptp(values) > 0.3:
        values = np.append(values, np.linspace(0, 1, 201))
    values = np.unique(values)
    return [
        (values, each.pdf(values)) if isinstance(each, Continuous) else outline
        for each, outline in zip(shown, own, strict=True)
    ]


def as_bars(each: Distribution) -> bool:
    return isinstance(each, Discrete) and len(each.outline()[0]) <= MOST_BARS


def shapes(axes: "Axes", shown: Sequence[tuple[Distribution, dict[str, Any]]]) -> None:
    """Draw each distribution in its style: as curves, or as bars side by side."""
    distributions = [each for each, _ in shown]
    drawn, bars = outlines(distributions), sum(map(as_bars, distributions))
    placed = 0
    for (each, style), (values, heights) in zip(shown, drawn, strict=True):
        if as_bars(each):
            width = bar_width(values) / bars
            offset = (placed - (bars - 1) / 2) * width
            hatch = ("", "//", "..", "xx")[placed % 4]
            axes.bar(values + offset, heights, width, hatch=hatch, edgecolor="white", **style)
            label_bars(axes, values)
            placed += 1
        else:
            axes.plot(values, heights, **style)
    axes.set_ylim(0, 1.08 * max(map(peak, distributions)))
    axes.margins(x=0.03 if bars else 0)
    axes.set_ylabel("probability" if isinstance(distributions[0], Discrete) else "density")


def peak(each: Distribution) -> float:
    """The greatest height, short of any spike so tall that it would flatten everything else."""
    height = float(each.outline()[1].max())
    if isinstance(each, Discrete):
        return height
    low, high = each.interval(0.9)
    return min(height, 6 / (high - low or 1))


def bar_width(values: Array) -> float:
    return 0.8 * float(np.diff(values).min() if len(values) > 1 else 1)


def label_bars(axes: "Axes", values: Array) -> None:
    if np.all(values == np.round(values)):
        axes.locator_params(axis="x", integer=True)
    elif len(values) <= 12:
        axes.set_xticks(values)


def mean_and_interval(axes: "Axes", each: Distribution, level: float, hdi: bool = False) -> None:
    low, high = each.hdi(level) if hdi else each.interval(level)
    kind = "highest-density interval" if hdi else "interval"
    ends = display.span(low, high) if isinstance(each, Continuous) else f"{low:g} to {high:g}"
    label = f"{display.percent(level)} {kind}: {ends}"
    if as_bars(each):
        half = bar_width(each.outline()[0]) / 1.6
        axes.axvspan(low - half, high + half, color=BLUE, alpha=0.12, lw=0, zorder=0, label=label)
    else:
        values, heights = each.outline()
        inside = np.linspace(low, high, 301)
        tops = np.interp(inside, values, heights)
        axes.fill_between(inside, tops, color=BLUE, alpha=0.22, lw=0, label=label)
    name, value = middle(each)
    (shown,) = display.alongside([value], high - low)
    axes.axvline(value, color="black", linewidth=1.2, label=f"{name}: {shown}")


def histogram(axes: "Axes", values: Array, label: str) -> None:
    """One bar for each whole number where that fits. The bars' total area is 1 either way."""
    bins: Any = min(MOST_BARS, max(10, round(len(values) ** 0.5 / 2)))
    axes.set_ylabel("density")
    if np.all(values == np.round(values)):
        step = np.ceil((np.ptp(values) + 1) / MOST_BARS)
        bins = np.arange(values.min() - 0.5, values.max() + step, step)
        axes.locator_params(axis="x", integer=True)
        if step == 1:
            axes.set_ylabel("share of draws")
    axes.hist(values, bins, density=True, color=BLUE, alpha=0.45, ec="white", lw=0.5, label=label)


def ranges(axes: "Axes", shown: Sequence[Distribution], level: float) -> None:
    """A dot and an interval for each distribution, one to a row, from the top down."""
    rows = np.arange(len(shown))
    lows, highs = np.transpose([each.interval(level) for each in shown])
    label = f"{display.percent(level)} credible interval"
    axes.hlines(rows, lows, highs, color=BLUE, linewidth=2.5, alpha=0.55, label=label)
    names, values = zip(*map(middle, shown), strict=True)
    label = f"posterior {' or '.join(sorted(set(names)))}"
    axes.plot(values, rows, "o", color=BLUE, label=label, zorder=3)
    axes.set_ylim(len(shown) - 0.5, -0.5)
