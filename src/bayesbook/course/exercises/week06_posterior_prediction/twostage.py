"""Simulate the future in two steps."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import simulation
from bayesbook.course.stories import ARRIVALS
from bayesbook.marking.declare import Draws, Exercise, Move, Probability, Sampling, misconception
from bayesbook.models import Discrete, Gamma, Poisson

twostage = Exercise(
    "twostage",
    "Simulate the future in two steps",
    "Your posterior for the mean number of {events} per {unit} at {place} is {posterior}, written "
    "as shape and rate. Given that mean, a {unit}'s count is Poisson.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Gamma(13, 2), "cutoff": 3},
    vary={
        "posterior": [Gamma(shape, rate) for rate in (1, 2) for shape in range(5 * rate, 20)],
        "cutoff": lambda posterior: [int(posterior.predictive().ppf(q)) for q in (0.1, 0.2)],
    },
    settings=[setting for setting in ARRIVALS if setting["unit"] != "hour"],
)


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Gamma) -> Discrete:
    """These counts vary too little, as if one rate had been used for them all. Did each get a draw
    of its own from the posterior?"""
    return Poisson(posterior.mean())


@misconception(title="Mixed up a Gamma's rate and its scale", idea=ideas.RATE_OR_SCALE)
def scale_for_rate(posterior: Gamma) -> Discrete | None:
    """These counts are far too large. NumPy's Gamma takes a *scale*, which is one over the rate.
    Which of the two did you give it?"""
    return Gamma(posterior.shape, 1 / posterior.rate).predictive() if posterior.rate > 1 else None


@twostage.asks(
    Draws(),
    traps=[plug_in_prediction, scale_for_rate],
    against=lambda posterior: {"posterior for the mean": posterior},
    hints=[
        "Work in two lines: first 10,000 rates, then one count for each.",
        "`stats.poisson.rvs(rates)` draws one count for each entry of `rates`.",
    ],
)
def twostage_draws(posterior: Gamma) -> Discrete:
    """Simulate 10,000 counts for the next {unit} from the posterior predictive, with any seed."""
    return posterior.predictive()


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_left_out(draws: Discrete, cutoff: int) -> float:
    """This is the share *below* {cutoff}. Does exactly {cutoff} count?"""
    return draws.cdf(cutoff - 1)


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(draws: Discrete, cutoff: int) -> float:
    """This is the share of large counts. Which way does your comparison point?"""
    return draws.sf(cutoff)


@twostage.asks(
    Probability(),
    traps=[boundary_left_out, wrong_tail, simulation.count_for_share],
    sampling=Sampling("draws", simulation.spread_of_probability),
    hints=[
        "A probability is the share of simulated futures in which the thing happens.",
        "`np.mean(values <= 50)` is the share of `values` that are 50 or less.",
    ],
)
def twostage_quiet(draws: Discrete, cutoff: int) -> float:
    """From your draws, estimate the probability of a quiet {unit}, with {cutoff} or fewer
    {events}. (To test yourself, hold it against the exact `stats.nbinom` answer.)"""
    return draws.cdf(cutoff)
