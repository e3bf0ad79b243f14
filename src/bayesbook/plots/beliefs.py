"""Plots of priors, likelihoods, posteriors and draws."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from bayesbook import models
from bayesbook.models import Data, Discrete, Distribution, Table, inputs
from bayesbook.models.analysis import Several, named
from bayesbook.models.data import require_data
from bayesbook.models.fit import LEVEL
from bayesbook.plots import marks
from bayesbook.plots.canvas import BLUE, GREY, INK, ORANGE, RED, chart, line_style

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@chart
def update(axes: "Axes", prior: Distribution, data: Data, level: float | None = LEVEL) -> None:
    """Prior, likelihood and posterior, with the posterior's mean and interval (unless None)."""
    posterior = models.update(prior, data)
    scaled: Distribution = data.scaled_likelihood()
    names = [f"prior: {prior}", "likelihood (rescaled)", f"posterior: {posterior}"]
    if isinstance(prior, Table):
        scaled = models.update(Table.from_weights(prior.values, np.ones_like(prior.values)), data)
        names = [name.partition(":")[0] for name in names]
    styles: list[dict[str, Any]] = [
        {"color": colour, "linestyle": dash, "label": name}
        for colour, dash, name in zip((GREY, ORANGE, BLUE), ("--", "-.", "-"), names, strict=True)
    ]
    marks.shapes(axes, list(zip((prior, scaled, posterior), styles, strict=True)))
    _keep_in_view(axes, posterior, scaled)
    if level is not None:
        marks.mean_and_interval(axes, posterior, level)
    axes.set(title=data.description, xlabel=data.parameter)


@chart
def likelihood(axes: "Axes", data: Data) -> None:
    """How probable the data are at each value of the parameter."""
    ((values, _),) = marks.outlines([require_data(data).scaled_likelihood()])
    axes.plot(values, data.likelihood(values), color=ORANGE)
    axes.margins(x=0)
    axes.set(title=data.description, xlabel=data.parameter, ylabel="likelihood", ylim=(0, None))


@chart
def distributions(axes: "Axes", shown: Several) -> None:
    """One distribution, a list of them, or several by name. No summary is marked."""
    by_name = named(shown).items()
    styled = [(each, {"label": name, **line_style(i)}) for i, (name, each) in enumerate(by_name)]
    marks.shapes(axes, styled)
    axes.set_xlabel("value")


@chart
def interval(axes: "Axes", shown: Distribution, level: float = LEVEL, hdi: bool = False) -> None:
    """A distribution with its mean, and its equal-tailed or highest-density interval shaded."""
    marks.shapes(axes, [(marks.require_distribution(shown), {"color": BLUE})])
    marks.mean_and_interval(axes, shown, level, hdi)
    axes.set(title=str(shown), xlabel="value")


@chart
def draws(axes: "Axes", values: ArrayLike, exact: Distribution | None = None) -> None:
    """A histogram of draws, against the `exact` distribution that they should follow."""
    sample = inputs.numbers("draws", values)
    if isinstance(exact, Table) and marks.as_bars(exact):
        seen, times = np.unique(sample, return_counts=True)
        style = {"color": BLUE, "alpha": 0.45, "label": f"{len(sample):,} draws"}
        marks.shapes(axes, [(Table.from_weights(seen, times), style)])
    else:
        marks.histogram(axes, sample, f"{len(sample):,} draws")
    axes.set_xlabel("value")
    if exact is None:
        return
    at, heights = marks.require_distribution(exact).outline()
    if marks.as_bars(exact):
        axes.plot(at, heights, "o", color=RED, label="exact probability")
        axes.set(ylabel="probability", ylim=(0, max(axes.get_ylim()[1], 1.08 * heights.max())))
        return
    if isinstance(exact, Discrete):
        heights = heights / np.interp(at, exact.table()[0], np.gradient(exact.table()[0]))
    axes.set_ylim(axes.get_ylim())
    axes.plot(at, heights, color=RED, label=f"exact: {exact}")


@chart
def sensitivity(
    axes: "Axes", posteriors: Several, level: float | None = None, threshold: float | None = None
) -> None:
    """Each posterior's mean and interval, and a `threshold` that the conclusion turns on."""
    if level is None:
        level = posteriors.level if isinstance(posteriors, models.Comparison) else LEVEL
    by_name = named(posteriors)
    marks.ranges(axes, list(by_name.values()), level)
    axes.set_yticks(range(len(by_name)), list(by_name))
    if threshold is not None:
        label = f"threshold: {inputs.number('threshold', threshold):g}"
        axes.axvline(threshold, color=INK, linestyle="--", linewidth=1.2, label=label)
    by_prior = isinstance(posteriors, models.Comparison) and posteriors.by_prior
    title = "The posterior under each prior" if by_prior else "Posteriors compared"
    axes.set(title=title, xlabel="value")


@chart
def difference(
    axes: "Axes", first: Distribution, second: Distribution, level: float = LEVEL
) -> None:
    """The distribution of first - second, with the chance that it is above 0."""
    _contrast(axes, models.difference(first, second), "difference", 0, level)
    axes.set_xlabel("first − second")


@chart
def ratio(axes: "Axes", first: Distribution, second: Distribution, level: float = LEVEL) -> None:
    """The distribution of first / second, with the chance that it is above 1."""
    _contrast(axes, models.ratio(first, second), "ratio", 1, level)
    axes.set_xlabel("first / second")


def _contrast(axes: "Axes", shown: Distribution, name: str, even: float, level: float) -> None:
    marks.shapes(axes, [(shown, {"color": BLUE})])
    marks.mean_and_interval(axes, shown, level)
    axes.axvline(even, color=RED, linestyle="--", linewidth=1.5, label="no difference")
    axes.margins(x=0.03)
    chance = shown.sf(even)
    rounded = (
        f"{chance:.1%}"
        if 0.001 <= chance <= 0.999
        else "over 99.9%"
        if chance > 0.5
        else "under 0.1%"
    )
    axes.set_title(f"Chance that the {name} is above {even}: {rounded}")


def _keep_in_view(axes: "Axes", posterior: Distribution, scaled: Distribution) -> None:
    """Crop a vague prior, which would squeeze the posterior and likelihood into a sliver."""
    if isinstance(posterior, Table):
        return
    ends = [*posterior.interval(0.999), *scaled.interval(0.999)]
    room = 2.5 * (max(ends) - min(ends))
    left, right = axes.get_xlim()
    axes.set_xlim(max(left, min(ends) - room), min(right, max(ends) + room))
    tallest = max(marks.peak(posterior), marks.peak(scaled))
    axes.set_ylim(0, min(axes.get_ylim()[1], 1.5 * tallest))
