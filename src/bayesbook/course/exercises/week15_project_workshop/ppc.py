"""A posterior-predictive check of a survey model."""

from bayesbook.course import ideas, topics
from bayesbook.course.cases import BIKE
from bayesbook.course.nudges.prediction import CHECK
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Choice, Draws, Exercise, Move, Option, Order, misconception
from bayesbook.models import Beta, Binomial, Distribution, beta_binomial

ppc = Exercise(
    "ppc",
    "Check a model against its own predictions",
    "You saw that {successes} of {trials} {who} {do}, and your posterior for the share is "
    "{posterior}. Could this model have produced data like yours?",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"prior": BIKE.prior, "successes": BIKE.successes, "trials": BIKE.trials},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(15, 41),
        "successes": lambda trials: range(4, trials - 3),
    },
    settings=SURVEYS,
)


@ppc.derives
def ppc_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@ppc.asks(
    Order(
        Option(
            "draw_a_count",
            "For each share, draw a count out of {trials}.",
            if_missed="What you observed is a count. Will you have anything of that kind?",
            missed_title="Left a step out of the predictive check",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "compares_parameter",
            "See whether the drawn shares are close to the posterior mean.",
            "They are bound to be, since that is their mean. What in the real world can a model "
            "be held against?",
            title="Checked parameter values in place of simulated data",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "compare_with_observed",
            "See where the observed {successes} falls among the counts.",
            if_missed="When do the real data come in?",
            missed_title="Left a step out of the predictive check",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "plug_in_prediction",
            "Fix the share at its posterior mean.",
            "That treats the share as known. What becomes of your doubt about it?",
            title="Fixed the unknown at one value when predicting",
            idea=ideas.PLUG_IN,
        ),
        Option(
            "draw_a_share",
            "Draw many shares from the posterior.",
            if_missed="Simulating data takes a value for the unknown. Where will yours come from?",
            missed_title="Left a step out of the predictive check",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "prior_predictive",
            "Draw many shares from the prior.",
            "That tests what you believed beforehand. Which distribution is the fitted model?",
            title="Simulated data from the prior, before any update",
            idea=ideas.DATA_IGNORED,
        ),
    ),
    hints=[
        "A check sets made-up data beside real data. What does it take to make some up?",
        "Three of the steps belong: they go from the parameter, to data, to a comparison.",
    ],
)
def ppc_steps() -> tuple[str, ...]:
    """Pick the steps of a posterior-predictive check, and put them in order."""
    return "draw_a_share", "draw_a_count", "compare_with_observed"


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Beta, trials: int) -> Distribution:
    """These counts vary too little, as if one share had been used for them all. Did each get a
    draw of its own from the posterior?"""
    return Binomial(trials, posterior.mean())


@misconception(title="Simulated data from the prior, before any update", idea=ideas.DATA_IGNORED)
def prior_predictive(prior: Beta, trials: int) -> Distribution:
    """These look like predictions from the prior. Which distribution has learnt from the data?"""
    return prior.predictive(trials)


@misconception(title="Simulated data sets of the wrong size", idea=ideas.SIMULATION_STEPS)
def replicate_of_wrong_size(posterior: Beta) -> Distribution:
    """These counts come from a smaller group than you observed. To be compared with your data, how
    large must each replicate be?"""
    return posterior.predictive(BIKE.class_size)


@ppc.asks(
    Draws(),
    traps=[plug_in_prediction, prior_predictive, replicate_of_wrong_size],
    against=lambda successes: {"observed count": successes},
    hints=[
        "Work in two lines: first 10,000 shares, then one count for each.",
        "`stats.binom.rvs(50, shares)` draws one count out of 50 for each entry of `shares`.",
    ],
)
def ppc_replicates(posterior: Beta, trials: int) -> Distribution:
    """Now do it. Simulate 10,000 replicated counts, with any seed."""
    return posterior.predictive(trials)


@ppc.asks(
    Choice(
        Option(
            "blames_the_data",
            "The data are faulty, so drop the observations that don't fit.",
            "The data happened; the model is your invention. Which of them is on trial?",
            title="Blamed the data for a failed check",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "more_draws_will_fix_it",
            "The simulation is too short, so draw more replicates.",
            "More draws make the same histogram smoother. Would they move it?",
            title="Thought that more draws would mend a failed check",
            idea=ideas.SIMULATION_ERROR,
        ),
        Option(
            "revise_the_model",
            "The model misses something, so rethink its prior or likelihood and check again.",
        ),
        Option(
            "mismatch_is_fine",
            "Nothing is wrong, since Bayes' rule gives the correct posterior whatever the data.",
            "It is correct *given the model*. What has the check just told you about that?",
            title="Saw no problem in a failed check",
            idea=ideas.FAILED_CHECK,
        ),
    ),
    hints=[
        "The replicates show what the world would look like if the model were true.",
        "If the real world looks nothing like that, which of the two can you change?",
    ],
)
def ppc_conclusion() -> str:
    """Suppose that the observed count had fallen far outside the replicates. What would follow?"""
    return "revise_the_model"


ppc.asks_in_words(
    "Describe the check in your own words, and say what a bad mismatch would mean.",
    review=[
        "Did I say what is simulated, and from what?",
        "Did I compare like with like?",
        "Did I say what I would do next?",
    ],
    nudges=CHECK,
)
