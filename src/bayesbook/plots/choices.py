"""Plots for comparing procedures and actions."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from bayesbook import models
from bayesbook.models import display
from bayesbook.models.classical import Method, procedure
from bayesbook.models.decisions import Belief, Losses
from bayesbook.plots.canvas import BLUE, INK, RED, chart, line_style

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@chart
def coverage(axes: "Axes", methods: Mapping[str, Method], trials: int, level: float) -> None:
    """How often each named method's interval holds the true proportion, at every proportion."""
    rates = np.linspace(0.005, 0.995, 397)
    for position, (name, method) in enumerate(methods.items()):
        remembered = cache(procedure(method))
        shares = [models.coverage(remembered, rate, trials, level) for rate in rates]
        axes.plot(rates, shares, label=name, linewidth=1.4, **line_style(position))
    axes.axhline(level, color=INK, linewidth=1, label=f"stated level: {display.percent(level)}")
    axes.set(xlim=(0, 1), ylim=(max(0, level - 0.3), 1.005))
    axes.set(title=f"Surveys of {trials}", xlabel="true proportion", ylabel="coverage")


@chart
def expected_loss(axes: "Axes", losses: Losses, belief: Belief) -> None:
    """Each action's expected loss, with the best one marked."""
    expected = models.expected_loss(losses, belief)
    best = min(expected, key=expected.__getitem__)
    actions, heights = list(expected), list(expected.values())
    if any(isinstance(action, str) for action in actions):
        axes.bar(list(map(str, actions)), heights, 0.6, color=BLUE, alpha=0.6)
        place = actions.index(best)
    else:
        axes.plot(actions, heights, ".-", color=BLUE)
        place = best
    name = best if isinstance(best, str) else display.figure(best, 4)
    axes.plot(place, expected[best], "*", color=RED, markersize=15, label=f"best: {name}")
    axes.set(xlabel="action", ylabel="expected loss")
