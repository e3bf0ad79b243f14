"""From a grid to draws."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.mistakes import means, simulation
from bayesbook.course.stories import BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS, prior_and_survey
from bayesbook.marking.declare import Draws, Exercise, Move, Probability, Sampling, misconception
from bayesbook.models import Beta, Distribution, beta_binomial

resample = Exercise(
    "resample",
    "From a grid to draws",
    SHARE_PRIOR_STORY + SAMPLE_STORY + " Do not use the closed form. "
    "Start by finding the posterior's weights on the grid `np.linspace(0, 1, 1001)`.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={"prior": Beta(4, 6), "successes": 15, "trials": 19},
    vary={
        "prior": BETA_PRIORS[4:10],
        "trials": range(12, 26),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS[::-1],
    section="Summarizing with draws",
)


@misconception(title="Drew from the grid without its weights", idea=ideas.WEIGHTED_AVERAGE)
def weights_ignored() -> Beta:
    """These draws are spread evenly from 0 to 1, so the weights were not used. Give them to
    `np.random.choice` with `p=`."""
    return Beta(1, 1)


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(successes: int, trials: int) -> Beta:
    """These draws follow the likelihood alone. Multiply it by the heights of the prior, {prior}."""
    return beta_binomial(Beta(1, 1), successes, trials)


@resample.asks(
    Draws(),
    traps=[weights_ignored, prior_left_out, simulation.prior_sampled],
    against=prior_and_survey,
    hints=[
        "First find the weights: multiply the prior's heights by the likelihoods, and "
        "divide by the total.",
        "`np.random.choice(values, size=500, p=chances)` makes 500 weighted picks from `values`.",
    ],
    reason="Each grid value is picked with its posterior probability. On a fine grid, that is "
    "almost the same as drawing from the exact posterior.",
    steps=[
        "Make the grid: `grid = np.linspace(0, 1, 1001)`.",
        "Multiply: `heights = {prior}.pdf(grid) * stats.binom.pmf({successes}, {trials}, grid)`.",
        "Divide by the total, and draw: `np.random.choice(grid, size=10000, p=heights / "
        "heights.sum())`.",
        "The draws closely follow the closed form, {= beta_binomial(prior, successes, trials)}.",
    ],
)
def resample_draws(prior: Beta, successes: int, trials: int) -> Beta:
    """Use the weights to make 10,000 posterior draws from the grid, with any seed."""
    return beta_binomial(prior, successes, trials)


@resample.asks(
    Probability(),
    traps=[means.raw_rate, means.prior_mean_kept],
    sampling=Sampling("draws", simulation.spread_of_mean),
    hints=[
        "You do not need the weights again. They already decided how often each value was picked.",
        "Take the plain average of your draws, with `np.mean`.",
    ],
    reason="Plausible values appear more often among the draws. So their plain average is "
    "already weighted by the posterior.",
    steps=[
        "Call the draws `values`. Then `np.mean(values)` is near {= draws.mean():.3g}.",
    ],
)
def resample_centre(draws: Distribution) -> float:
    """From your draws, estimate the posterior mean."""
    return draws.mean()
