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
    r"Let $\theta$ be the proportion of {who} who {do}. Its posterior is {posterior}. You want to "
    "find its {level:.0%} credible interval by simulation, with equal tails, and then check that "
    "the simulation worked.",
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
    section="Checking a closed form by simulation",
)


@simulate.derives
def simulate_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@simulate.asks(
    Order(
        Option(
            "compare_with_closed_form",
            "See whether the two ends are close to the closed-form ones.",
            if_missed="Your steps never check the result, so a mistake could go unnoticed.",
            missed_title="Left a step out of the simulation",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "prior_sampled",
            "Draw thousands of values from the prior.",
            "Draws from the prior leave out the data.",
            title="Drew from the prior, which has not seen the data",
            idea=ideas.DATA_IGNORED,
        ),
        Option(
            "standard_error_interval",
            "Take the draws' mean, plus and minus a few standard errors.",
            "A standard error shrinks as you make more draws. A credible interval should not, "
            "because more draws are not more data.",
            title="Built an interval from the standard error of the draws",
            idea=ideas.SIMULATION_ERROR,
        ),
        Option(
            "draw_from_posterior",
            "Draw thousands of values from the posterior.",
            if_missed="Your steps do not make the right values to summarize.",
            missed_title="Left a step out of the simulation",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "expects_exact_match",
            "Change the seed until the two ends equal the closed-form ones.",
            "An exact match is not the aim. Draws are random, so small differences are normal.",
            title="Expected a simulation to match the formula exactly",
            idea=ideas.SIMULATION_ERROR,
        ),
        Option(
            "take_quantiles",
            "Find the two values that cut off equal tails of the draws.",
            if_missed="Your steps never turn the draws into an interval.",
            missed_title="Left a step out of the simulation",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "too_few_draws",
            "Draw a dozen values from the posterior.",
            "A dozen draws are too few. Only about one would land in each tail.",
            title="Used too few draws",
            idea=ideas.SIMULATION_ERROR,
        ),
    ),
    hints=[
        "You need values to summarize, then a summary, then something to compare it with.",
        "Three of the steps belong. Start with the one that needs nothing from the others.",
    ],
    reason="Many draws from a distribution have nearly the same quantiles as the distribution "
    "itself. Where a closed form exists, it tells you whether the simulation worked.",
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
        "To draw from a distribution, put `.rvs(...)` after it. The name is short for random "
        "values.",
        "`Gamma(5, 2).rvs(2000)` makes 2,000 draws from a Gamma. Change the distribution and the "
        "number. Write the number with no comma.",
    ],
    reason=r"Each draw is one plausible value of $\theta$. Values turn up most often where the "
    "posterior curve is highest.",
    steps=[
        r"The question is about $\theta$ after the data, so draw from the posterior.",
        "Run `{posterior}.rvs(10000, random_state=1)`. The seed, `random_state`, can be any whole "
        "number.",
        "These are draws from {= posterior}.",
    ],
)
def simulate_draws(posterior: Beta) -> Beta:
    r"""Now do it. Make 10,000 draws of $\theta$, with any seed."""
    return posterior


@simulate.asks(
    Interval(Probability()),
    traps=simulation.SIMULATED_INTERVAL,
    sampling=Sampling("draws", simulation.spread_of_interval),
    against=prior_and_survey,
    hints=[
        "The interval holds {level:.0%}. Split the rest equally between the two tails.",
        "`np.quantile(values, [0.25, 0.75])` gives the middle half of `values`. Change the two "
        "fractions, and use your draws.",
    ],
    reason="Cutting an equal tail from each end of the draws leaves the middle of the posterior. "
    "The ends differ a little from the closed form, because the draws are random.",
    steps=[
        "Split what is outside between the two tails: $(1 - {level}) / 2 = {tail := (1 - level) / "
        "2:.3g}$.",
        "The upper end has $1 - {tail:.3g} = {top := 1 - tail:.3g}$ of the draws below it.",
        "Run `np.quantile(simulate_draws, [{tail:.3g}, {top:.3g}])`.",
        "The ends are near {= draws.ppf([tail, top]):.3g}.",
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
