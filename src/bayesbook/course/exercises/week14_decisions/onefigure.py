"""One number, two ways to be wrong."""

from bayesbook.course import ideas, topics
from bayesbook.course.losses import COSTS, POSTERIORS
from bayesbook.course.mistakes.costs import costs_ignored, costs_swapped, level_for_quantile
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability
from bayesbook.models import Beta, best_estimate

onefigure = Exercise(
    "onefigure",
    "One number, two ways to be wrong",
    "Your posterior for the share of {who} who {do} is {belief}. A planner insists on one number. "
    "Each percentage point by which it is too low costs {too_low}, and each point too high costs "
    "{too_high}.",
    topic=topics.DECISIONS,
    move=Move.SUMMARY,
    given={"belief": Beta(5, 13), "too_low": 4, "too_high": 1},
    vary={"belief": POSTERIORS, **COSTS},
    settings=SURVEYS[1:],
)


@onefigure.asks(
    Probability(),
    traps=[costs_swapped, costs_ignored, level_for_quantile],
    hints=[
        "The best estimate is a quantile, on the side that makes the dearer error rarer.",
        "Divide the cost of being too low by the total of both costs, and give that to `.ppf`.",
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
            "The peak is best when only an exact hit counts. Does it notice how big a miss is?",
            title="Used the mode where another summary was wanted",
            idea=ideas.CENTERS,
        ),
        Option(
            "median_for_mean",
            "The posterior median.",
            "The median suits a loss in step with the error. What does squaring do to big misses?",
            title="Used the median where another summary was wanted",
            idea=ideas.CENTERS,
        ),
        Option("mean_for_squared_loss", "The posterior mean."),
    ),
    hints=[
        "Squaring makes far-off values count heavily. Which summary do they pull on?",
        "Make some draws, and work out `np.mean((draws - guess) ** 2)` for each candidate.",
    ],
)
def onefigure_squared() -> str:
    """If the loss were the *square* of the error, in either direction, which would be best?"""
    return "mean_for_squared_loss"
