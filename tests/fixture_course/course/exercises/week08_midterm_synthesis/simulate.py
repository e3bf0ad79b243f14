from bayesbook.course import shared, topics
from bayesbook.marking.declare import Draws, Exercise, Interval, Move, Order, Probability, Sampling
from bayesbook.models import Beta

simulate = Exercise(
    "simulate",
    "Simulate, then check",
    "The posterior is {posterior}.",
    topic=topics.SIMULATION,
    move=Move.PREDICTION,
    given={"posterior": Beta(10, 18)},
    vary={"posterior": [Beta(n, 25) for n in range(8, 20)]},
)


@simulate.asks(
    Order(
        *shared.members(
            compare_with_closed_form="Compare",
            prior_sampled="Draw from the prior",
            standard_error_interval="Take a standard error",
            draw_from_posterior="Draw from the posterior",
            expects_exact_match="Change the seed",
            take_quantiles="Take quantiles",
        )
    ),
    hints=shared.HINTS,
)
def simulate_steps():
    """Put the steps that belong in order."""
    return "draw_from_posterior", "take_quantiles", "compare_with_closed_form"


@simulate.asks(Draws(), hints=shared.HINTS)
def simulate_draws(posterior):
    """Make 10,000 draws."""
    return posterior


@simulate.asks(
    Interval(Probability()),
    sampling=Sampling("draws", lambda draws: 2.5 * draws.std()),
    hints=shared.HINTS,
)
def simulate_interval(draws):
    """Work out the 90% interval from your draws."""
    return draws.interval(0.9)


simulate.asks_in_words("How would you check it?", review=shared.REVIEW)
