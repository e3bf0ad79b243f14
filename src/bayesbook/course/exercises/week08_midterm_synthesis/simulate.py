"""Simulating a posterior, and checking the simulation against the closed form."""

from bayesbook.course import ideas, topics
from bayesbook.course.cases import BIKE
from bayesbook.course.mistakes import simulation
from bayesbook.course.nudges.intervals import SIMULATION
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import (
    Draws,
    Exercise,
    Interval,
    Move,
    Option,
    Order,
    Probability,
    Sampling,
)
from bayesbook.models import Beta, beta_binomial

simulate = Exercise(
    "simulate",
    "Simulate, then check",
    "The posterior for the share of {who} who {do} is {posterior}. You want its {level:.0%} "
    "equal-tailed credible interval by simulation, and a way to tell that the simulation worked.",
    topic=topics.SIMULATION,
    move=Move.PREDICTION,
    given={"prior": BIKE.prior, "successes": BIKE.successes, "trials": BIKE.trials, "level": 0.9},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(15, 41),
        "successes": lambda trials: range(3, trials - 2),
        "level": (0.8, 0.9),
    },
    settings=SURVEYS,
)


@simulate.derives
def simulate_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@simulate.asks(
    Order(
        Option(
            "compare_with_closed_form",
            "See whether the two ends are close to the exact Beta quantiles.",
            if_missed="How would you find out that your code had a slip in it?",
            missed_title="Left a step out of the simulation",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "prior_sampled",
            "Draw thousands of values from the prior.",
            "Would those draws know anything about the data?",
            title="Drew from the prior, which has not seen the data",
            idea=ideas.DATA_IGNORED,
        ),
        Option(
            "standard_error_interval",
            "Take the draws' mean, plus and minus a few standard errors.",
            "A standard error shrinks as you draw more. Should your credible interval?",
            title="Built an interval from the standard error of the draws",
            idea=ideas.SIMULATION_ERROR,
        ),
        Option(
            "draw_from_posterior",
            "Draw thousands of values from the posterior.",
            if_missed="What will you have in hand to summarise?",
            missed_title="Left a step out of the simulation",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "expects_exact_match",
            "Change the seed until the two ends equal the exact Beta quantiles.",
            "Draws are random, so small differences are normal. What would a hand-picked seed "
            "prove?",
            title="Expected a simulation to match the formula exactly",
            idea=ideas.SIMULATION_ERROR,
        ),
        Option(
            "take_quantiles",
            "Find the two values that cut off equal tails of the draws.",
            if_missed="How does a pile of numbers become an interval?",
            missed_title="Left a step out of the simulation",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "too_few_draws",
            "Draw a dozen values from the posterior.",
            "How many of a dozen draws would land in each tail?",
            title="Used too few draws",
            idea=ideas.SIMULATION_ERROR,
        ),
    ),
    hints=[
        "You need something to summarise, a summary, and something to hold it against.",
        "Three of the steps belong. Start with the one that needs nothing from the others.",
    ],
)
def simulate_steps() -> tuple[str, ...]:
    """Pick the steps that belong, and put them in order."""
    return "draw_from_posterior", "take_quantiles", "compare_with_closed_form"


@simulate.asks(
    Draws(),
    traps=[
        simulation.prior_sampled,
        simulation.swapped_shapes_sampled,
        simulation.predictive_for_posterior,
    ],
    against=prior_and_survey,
    hints=[
        "Every distribution has a method called `rvs`, short for random values.",
        "`Gamma(5, 2).rvs(2000)` makes 2,000 draws from a Gamma. Change what needs changing.",
    ],
)
def simulate_draws(posterior: Beta) -> Beta:
    """Now do it. Make 10,000 draws, with any seed."""
    return posterior


@simulate.asks(
    Interval(Probability()),
    traps=simulation.SIMULATED_INTERVAL,
    sampling=Sampling("draws", simulation.spread_of_interval),
    against=prior_and_survey,
    hints=[
        "If {level:.0%} is inside, how much is in each tail?",
        "`np.quantile(values, [0.25, 0.75])` gives the middle half of `values`. Change the two "
        "fractions, and use your draws.",
    ],
)
def simulate_interval(draws: Beta, level: float) -> tuple[float, float]:
    """Work out the {level:.0%} interval from your draws."""
    return draws.interval(level)


simulate.asks_in_words(
    "Describe how you simulated the interval, and how you would check it.",
    review=[
        "Did I say what I drew from, and how many times?",
        "Did I say what I would compare, and how close is close enough?",
    ],
    nudges=SIMULATION,
)
