"""Plots for students. Each also takes `title`, `xlabel`, `ylabel`, and `ax` to draw on."""

from bayesbook.plots.beliefs import distributions, draws, interval, likelihood, sensitivity, update
from bayesbook.plots.canvas import switch_off
from bayesbook.plots.choices import coverage, expected_loss
from bayesbook.plots.fits import (
    lines,
    predictive_check,
    regression,
    replicates,
    residuals,
    shrinkage,
)
from bayesbook.plots.sliders import pooling_slider, prior_slider

__all__ = [
    "coverage",
    "distributions",
    "draws",
    "expected_loss",
    "interval",
    "likelihood",
    "lines",
    "pooling_slider",
    "predictive_check",
    "prior_slider",
    "regression",
    "replicates",
    "residuals",
    "sensitivity",
    "shrinkage",
    "switch_off",
    "update",
]
