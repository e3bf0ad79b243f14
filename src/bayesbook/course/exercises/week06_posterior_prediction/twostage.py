"""Simulate new counts in two steps."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import simulation
from bayesbook.course.stories import ARRIVALS, RATE_POSTERIOR_STORY
from bayesbook.marking.declare import Draws, Exercise, Move, Probability, Sampling, misconception
from bayesbook.models import Discrete, Gamma, Poisson

twostage = Exercise(
    "twostage",
    "Simulate new counts in two steps",
    RATE_POSTERIOR_STORY + r"Given $\lambda$, the count in one {unit} is Poisson.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Gamma(13, 2), "cutoff": 3},
    vary={
        "posterior": [Gamma(shape, rate) for rate in (1, 2) for shape in range(5 * rate, 20)],
        "cutoff": lambda posterior: [int(posterior.predictive().ppf(q)) for q in (0.1, 0.2)],
    },
    settings=[setting for setting in ARRIVALS if setting["unit"] != "hour"],
    section="Worked example: the clinic's next hours",
)


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Gamma) -> Discrete:
    r"""These counts vary too little. You seem to have used one value of $\lambda$ for all of them.
    Draw a new value from the posterior for each count."""
    return Poisson(posterior.mean())


@misconception(title="Mixed up a Gamma's rate and its scale", idea=ideas.RATE_OR_SCALE)
def scale_for_rate(posterior: Gamma) -> Discrete | None:
    """These counts are far too large. NumPy's Gamma takes a *scale*, $1/r$, and you seem to have
    given it the rate. The workbook's `{posterior}` takes the rate."""
    return Gamma(posterior.shape, 1 / posterior.rate).predictive() if posterior.rate > 1 else None


@twostage.asks(
    Draws(),
    traps=[plug_in_prediction, scale_for_rate],
    against=lambda posterior: {"posterior for the mean": posterior},
    hints=[
        r"Use two lines. First draw 10,000 values of $\lambda$ from the posterior, with "
        "`.rvs(10000)`.",
        "`stats.poisson.rvs(rates)` draws one count for each entry of `rates`.",
    ],
    reason=r"The first step carries your uncertainty about $\lambda$. The second step adds the "
    "chance variation in a count.",
    steps=[
        r"Draw values of $\lambda$: `rates = {posterior}.rvs(10000)`.",
        "Draw one count for each: `new_counts = stats.poisson.rvs(rates)`.",
        "These are draws from the posterior predictive, {= posterior.predictive()}.",
    ],
)
def twostage_draws(posterior: Gamma) -> Discrete:
    """Simulate 10,000 counts for the next {unit} from the posterior predictive, with any seed."""
    return posterior.predictive()


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_left_out(draws: Discrete, cutoff: int) -> float:
    """This is the proportion *below* {cutoff}. It leaves out the counts of exactly {cutoff}. Use
    `<=`."""
    return draws.cdf(cutoff - 1)


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(draws: Discrete, cutoff: int) -> float:
    """This is the proportion *above* {cutoff}. The question asks for {cutoff} or fewer."""
    return draws.sf(cutoff)


@twostage.asks(
    Probability(),
    traps=[boundary_left_out, wrong_tail, simulation.count_for_share],
    sampling=Sampling("draws", simulation.spread_of_probability),
    hints=[
        "Find the proportion of your draws in which this happens.",
        "`np.mean(values <= 50)` is the proportion of `values` that are 50 or less.",
    ],
    reason="Each draw is one possible future count. So the proportion of draws in which "
    "something happens estimates its probability.",
    steps=[
        "Call the draws `new_counts`. Then `new_counts <= {cutoff}` is True or False for each one.",
        "`np.mean(new_counts <= {cutoff})` is the proportion that are True. It is near "
        "{= draws.cdf(cutoff):.3g}.",
    ],
)
def twostage_quiet(draws: Discrete, cutoff: int) -> float:
    """From your draws, estimate the probability of {cutoff} or fewer {events} in the next
    {unit}."""
    return draws.cdf(cutoff)
