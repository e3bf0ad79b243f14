"""From a grid to draws."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import means, simulation
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import Draws, Exercise, Move, Probability, Sampling, misconception
from bayesbook.models import Beta, Distribution, beta_binomial

resample = Exercise(
    "resample",
    "From a grid to draws",
    "Your prior for the share of {who} who {do} is {prior}, and {successes} of {trials} do. "
    "Without the conjugate formula, find the posterior's weights on `np.linspace(0, 1, 1001)`.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={"prior": Beta(4, 6), "successes": 15, "trials": 19},
    vary={
        "prior": BETA_PRIORS[4:10],
        "trials": range(12, 26),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS[::-1],
)


@misconception(title="Drew from the grid without its weights", idea=ideas.WEIGHTED_AVERAGE)
def weights_ignored() -> Beta:
    """These draws are spread evenly from 0 to 1. Did you tell `choice` how plausible each grid
    value is?"""
    return Beta(1, 1)


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(successes: int, trials: int) -> Beta:
    """These draws follow the likelihood alone. Where does {prior} come in?"""
    return beta_binomial(Beta(1, 1), successes, trials)


@resample.asks(
    Draws(),
    traps=[weights_ignored, prior_left_out, simulation.prior_sampled],
    against=prior_and_survey,
    hints=[
        "Plausible grid values should come up often, and implausible ones seldom.",
        "`np.random.choice(values, size=500, p=chances)` makes 500 weighted picks from `values`.",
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
        "The weights have already done their work, in how often each value was picked.",
        "Take the plain average of your draws, with `np.mean`.",
    ],
)
def resample_centre(draws: Distribution) -> float:
    """From your draws, estimate the posterior mean."""
    return draws.mean()
