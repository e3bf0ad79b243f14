"""A prior that is not a Beta."""

import numpy as np

from bayesbook import models
from bayesbook.course import ideas, topics
from bayesbook.course.grids import FLAT
from bayesbook.course.mistakes.means import mode_for_mean, prior_mean_kept, raw_rate
from bayesbook.course.mistakes.table_update import prior_left_out
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability
from bayesbook.models import BinomialData, beta_binomial, update

tent = Exercise(
    "tent",
    "A prior that is not a Beta",
    PROPORTION_STORY + "An expert draws a prior shaped like a triangle. Its height is zero at 0 "
    "and at 1, and its peak is at {peak}. Its heights on a grid are "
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
    section="A prior of any shape",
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
        "Use the usual grid method. Only the line for the prior changes.",
        "Multiply the triangle's heights by the likelihood, and divide by the total. Then "
        "add up the grid times the weights.",
    ],
    reason="The grid method needs only the prior's height at each grid value. So it works when "
    "there is no closed form.",
    steps=[
        "Make `grid`, and find the prior's heights: `heights = np.interp(grid, [0, {peak}, "
        "1], [0, 1, 0])`.",
        "Multiply by the likelihood: `weights = heights * stats.binom.pmf({successes}, "
        "{trials}, grid)`.",
        "Divide by the total: `weights = weights / weights.sum()`.",
        "`np.sum(grid * weights)` gives "
        "{= update(prior, BinomialData(successes, trials)).mean():.3g}.",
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
            "Yes: a taller triangle would be a stronger prior.",
            "A taller triangle is the same prior. If every height is ten times as large, so "
            "is the total that you divide by.",
            title="Thought that rescaling a prior makes it stronger",
            idea=ideas.CONSTANT,
        ),
        Option(
            "prior_called_irrelevant",
            "No: on a fine enough grid, the prior has no effect.",
            "The prior still has an effect on a fine grid. Try a flat prior, and you will "
            "get a different mean.",
            title="Thought that a fine grid removes the prior's effect",
            idea=ideas.PRIOR_IGNORED,
        ),
    ),
    hints=[
        "Think about what doubling every height does to each product, and to their total.",
        "Run your code again with the heights doubled.",
    ],
    reason="Multiplying every height by one number multiplies the total by that number too. The "
    "weights stay the same, so only the prior's shape matters.",
)
def tent_area() -> str:
    """The area under that triangle is not 1. Does that make the posterior mean wrong?"""
    return "constant_cancels"
