"""Simulating future data, and telling it from the parameter."""

from bayesbook.course import topics
from bayesbook.course.mistakes import simulation
from bayesbook.course.stories import ARRIVALS
from bayesbook.marking.declare import (
    Draws,
    Exercise,
    Move,
    Option,
    Probability,
    Sampling,
    Selection,
    Sentence,
    misconception,
)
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


@misconception
def plug_in_prediction(posterior: Gamma) -> Discrete:
    """These counts vary too little, as if one rate had been used for them all. Did each get a draw
    of its own from the posterior?"""
    return Poisson(posterior.mean())


@misconception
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


@misconception
def boundary_left_out(draws: Discrete, cutoff: int) -> float:
    """This is the share *below* {cutoff}. Does exactly {cutoff} count?"""
    return draws.cdf(cutoff - 1)


@misconception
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


whatabout = Exercise(
    "whatabout",
    "The rate, or what happens next?",
    "You have a posterior for the long-run mean number of {events} per {unit} at {place}, and the "
    "posterior predictive that follows from it. People bring you questions.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    settings=ARRIVALS,
)


@whatabout.asks(
    Selection(
        Option(
            "predictive_for_posterior",
            "Is the long-run mean above four per {unit}?",
            "No single {unit} could settle this. Is it about a count, or about what lies behind?",
        ),
        Option(
            "next_count",
            "Will there be more than four {events} in the next {unit}?",
            if_missed="Which questions could you settle just by waiting and counting?",
        ),
        Option(
            "future_average",
            "Will the next three {unit}s average more than four {events}?",
            if_missed="Is an average of a few future counts a parameter, or is it data?",
        ),
        Option(
            "past_data_predicted",
            "Were there more than four {events} in the last {unit} that you recorded?",
            "That count is in your notes. Is anything about it uncertain?",
        ),
        Option(
            "empty_period",
            "Will the next {unit} pass with no {events} at all?",
            if_missed="Is a count of zero something that could be observed?",
        ),
    ),
    hints=[
        "The predictive describes things that have not been observed yet, but could be.",
        "For each one, ask whether you could know the answer for sure quite soon, but not now.",
    ],
)
def whatabout_predictive() -> set[str]:
    """Select every question that calls for the posterior predictive."""
    return {"next_count", "future_average", "empty_period"}


@whatabout.asks(
    Sentence(
        "To decide how many {events} to be ready for in the next {unit}, use ___, because ___.",
        [
            Option(
                "posterior_for_predictive",
                "a credible interval for the mean",
                "With years of data this would be very narrow. Would the counts stop varying?",
            ),
            Option(
                "estimate_without_interval",
                "the posterior mean alone",
                "How often will the count be above its mean?",
            ),
            Option("predictive_interval", "a predictive interval"),
        ],
        [
            Option("counts_vary", "counts scatter even when their mean is known"),
            Option(
                "rate_called_known",
                "the data have settled what the mean is",
                "Has the posterior shrunk to one point? And would that settle the next count?",
            ),
            Option(
                "narrowest_is_best",
                "the narrowest answer is the most useful",
                "How useful is a narrow range that the count keeps falling outside?",
            ),
        ],
    ),
    hints=[
        "What will you have to cope with: a mean, or a count?",
        "Imagine that you knew the mean exactly. What would still be uncertain?",
    ],
)
def whatabout_advice() -> tuple[str, ...]:
    """Build your advice."""
    return "predictive_interval", "counts_vary"
