"""The best estimate depends on the loss."""

from bayesbook.course import ideas, topics
from bayesbook.course.losses import COSTS, POSTERIORS
from bayesbook.course.mistakes.costs import costs_ignored, costs_swapped, level_for_quantile
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability
from bayesbook.models import Beta, best_estimate

onefigure = Exercise(
    "onefigure",
    "The best estimate depends on the loss",
    r"Let $\theta$ be the proportion of {who} who {do}. Your posterior is {belief}. A planner "
    r"needs one number for $\theta$. The loss is {too_low} for each percentage point that the "
    "number is too low, and {too_high} for each point that it is too high.",
    topic=topics.DECISIONS,
    move=Move.SUMMARY,
    given={"belief": Beta(5, 13), "too_low": 4, "too_high": 1},
    vary={"belief": POSTERIORS, **COSTS},
    settings=SURVEYS[1:],
    section="Choosing one number for a parameter",
)


@onefigure.asks(
    Probability(),
    traps=[costs_swapped, costs_ignored, level_for_quantile],
    hints=[
        "The best estimate is a quantile of the posterior. The two costs decide which quantile.",
        "Divide the cost of being too low by the total of both costs. Give the result to the "
        "posterior's `.ppf`.",
    ],
    reason="When the loss is a fixed amount for each unit of error, the best estimate is a "
    "quantile. It is on the side that makes the more expensive error less likely.",
    steps=[
        "Divide the cost of being too low by the total of both costs: ${too_low} / ({too_low} + "
        r"{too_high}) \approx {below := too_low / (too_low + too_high):.3g}$.",
        "Find the value with that much of the posterior below it: "
        "`{belief}.ppf({too_low} / ({too_low} + {too_high}))`. It is {= belief.ppf(below):.3g}.",
    ],
)
def onefigure_estimate(belief: Beta, too_low: int, too_high: int) -> float:
    """Which estimate has the lowest expected loss? Give a proportion, to three significant
    figures."""
    return best_estimate(belief, too_low, too_high)


@onefigure.asks(
    Choice(
        Option(
            "mode_for_mean",
            "The posterior mode.",
            "The mode is best when every error costs the same, however large. A squared loss "
            "depends on the size of the error.",
            also=("mode",),
            title="Used the mode where another summary was wanted",
            idea=ideas.CENTERS,
        ),
        Option(
            "median_for_mean",
            "The posterior median.",
            "The median is best when the loss is the plain size of the error. Squaring makes "
            "large errors count for more than that.",
            also=("median",),
            title="Used the median where another summary was wanted",
            idea=ideas.CENTERS,
        ),
        Option("mean_for_squared_loss", "The posterior mean.", also=("mean",)),
    ),
    hints=[
        "Squaring makes large errors count for a lot. Think about which summary is affected most "
        "by values far out in a tail.",
        "Take draws from the posterior. Then compare `np.mean((draws - guess) ** 2)` for each of "
        "the three summaries.",
    ],
    reason="Each loss has its own best estimate. A squared loss is smallest at the point where "
    "the errors above and below average out to zero.",
)
def onefigure_squared() -> str:
    """Now suppose that the loss is the *square* of the error, in either direction. Which estimate
    is best?"""
    return "mean_for_squared_loss"
