"""Plots for students. Each also takes `title`, `xlabel`, `ylabel`, and `ax` to draw on."""

from bayesbook.plots.beliefs import (
    difference,
    distributions,
    draws,
    interval,
    likelihood,
    ratio,
    sensitivity,
    update,
)
from bayesbook.plots.canvas import switch_off
from bayesbook.plots.checks import (
    calibration,
    overlay,
    predictive_check,
    replicates,
    residuals,
    trace,
)
from bayesbook.plots.choices import coverage, expected_loss
from bayesbook.plots.fits import lines, regression, shrinkage
from bayesbook.plots.sliders import beta_slider, pooling_slider, prior_slider

__all__ = [
    "beta_slider",
    "calibration",
    "coverage",
    "difference",
    "distributions",
    "draws",
    "expected_loss",
    "interval",
    "likelihood",
    "lines",
    "overlay",
    "pooling_slider",
    "predictive_check",
    "prior_slider",
    "ratio",
    "regression",
    "replicates",
    "residuals",
    "sensitivity",
    "shrinkage",
    "switch_off",
    "trace",
    "update",
]
