"""Comparing two models of the same data."""

from dataclasses import dataclass

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import display
from bayesbook.models.fit import Fit, require_scorable
from bayesbook.models.inputs import Array


@dataclass(frozen=True, repr=False, eq=False)
class LeaveOneOut(display.Summarised):
    """How well a model predicts each observation when it is fitted to the others."""

    scores: Array

    @property
    def elpd(self) -> float:
        """The total log predictive density. Higher is better."""
        return float(self.scores.sum())

    @property
    def standard_error(self) -> float:
        return float(self.scores.std(ddof=1) * np.sqrt(len(self.scores)))

    def summary(self) -> display.Summary:
        return display.Summary(
            "Leave-one-out score (higher is better)",
            ["elpd", "Standard error", "Observations"],
            [[f"{self.elpd:.2f}", f"{self.standard_error:.2f}", f"{len(self.scores):,}"]],
        )


def leave_one_out(fit: Fit, minus: Fit | None = None) -> LeaveOneOut:
    """The leave-one-out score of a fit, or its lead over the fit given as `minus`."""
    if minus is not None:
        _require_same_data(fit, minus)
    scores = require_scorable(fit).held_out_scores()
    if len(scores) < 2:
        raise UserError("Leaving one out needs two or more observations.")
    return LeaveOneOut(scores if minus is None else scores - leave_one_out(minus).scores)


def bayes_factor(first: Fit, second: Fit) -> float:
    """How many times more probable the data are under the first model than under the second."""
    _require_same_data(first, second)
    for fit in map(require_scorable, (first, second)):
        if fit.default_priors:
            raise UserError(
                "A Bayes factor depends heavily on the priors, and these were left to defaults: "
                f"{', '.join(fit.default_priors)}. State every prior in both models, or compare "
                "them with leave_one_out(first, minus=second)."
            )
    gap = require_scorable(first).log_evidence - require_scorable(second).log_evidence
    with np.errstate(over="ignore"):
        return float(np.exp(gap))


def _require_same_data(first: Fit, second: Fit) -> None:
    if not require_scorable(first).shares_data_with(require_scorable(second)):
        raise UserError(
            "Two models can be compared only on the same data. Fit both with the same function, "
            "to the same outcome and the same rows. A line can be compared only with a line."
        )
