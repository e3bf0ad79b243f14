"""A prior with no formula to lean on."""

import numpy as np

from bayesbook import models
from bayesbook.course import ideas, topics
from bayesbook.course.grids import FLAT
from bayesbook.course.mistakes.means import mode_for_mean, prior_mean_kept, raw_rate
from bayesbook.course.mistakes.table_update import prior_left_out
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability
from bayesbook.models import BinomialData, beta_binomial, update

tent = Exercise(
    "tent",
    "A prior with no formula to lean on",
    "An expert sketches a tent-shaped prior for the share of {who} who {do}: straight lines from "
    "zero height at 0, up to a peak at {peak}, and down to zero at 1. Its heights on a grid are "
    "`np.interp(grid, [0, {peak}, 1], [0, 1, 0])`. In a random sample of {trials} {who}, "
    "{successes} {do}.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={"peak": 0.25, "successes": 9, "trials": 13},
    vary={
        "peak": (0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8),
        "trials": range(8, 17),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS[1:],
)


@tent.derives
def tent_prior(peak: float) -> models.Table:
    grid = np.linspace(0, 1, 1001)
    return models.Table.from_weights(grid, np.interp(grid, [0, peak, 1], [0, 1, 0]))


@tent.asks(
    Probability(),
    traps=[
        prior_left_out.computed_by(
            lambda successes, trials: beta_binomial(FLAT, successes, trials).mean()
        ),
        prior_mean_kept,
        raw_rate,
        mode_for_mean.computed_by(
            lambda prior, successes, trials: update(prior, BinomialData(successes, trials)).mode()
        ),
    ],
    hints=[
        "The recipe is the usual one. Only the line for the prior changes.",
        "Multiply the tent's heights by the likelihood, normalise, and add up grid times weights.",
    ],
)
def tent_mean(prior: models.Table, successes: int, trials: int) -> float:
    """Give the posterior mean on the grid `np.linspace(0, 1, 1001)`, to three significant
    figures."""
    return update(prior, BinomialData(successes, trials)).mean()


@tent.asks(
    Choice(
        Option("constant_cancels", "No: dividing by the total cancels any constant factor."),
        Option(
            "prior_scale_matters",
            "Yes: a taller tent would be a stronger prior, and would pull the mean further.",
            "Try it with a peak ten times as high. What happens when you divide by the total?",
            title="Thought that rescaling a prior makes it stronger",
            idea=ideas.CONSTANT,
        ),
        Option(
            "prior_called_irrelevant",
            "No: on a fine enough grid, the prior has no effect.",
            "A finer grid traces the same curve more closely. Would a flat prior give your mean?",
            title="Thought that a fine grid removes the prior's effect",
            idea=ideas.PRIOR_IGNORED,
        ),
    ),
    hints=[
        "Think of what doubling every height does to each weight, and to their total.",
        "Run your code again with the heights doubled.",
    ],
)
def tent_area() -> str:
    """The area under those heights is not 1. Does that spoil the answer?"""
    return "constant_cancels"
