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
    "You saw that $y = {successes}$ of $n = {trials}$ {who} {do}. Your posterior for the "
    r"proportion, $\theta$, is {posterior}. You want to know whether this model could produce data "
    "like yours.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"prior": BIKE.prior, "successes": BIKE.successes, "trials": BIKE.trials},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(15, 41),
        "successes": lambda trials: range(4, trials - 3),
    },
    settings=SURVEYS,
    section="Worked example: bike to campus, box by box",
)


@ppc.derives
def ppc_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@ppc.asks(
    Order(
        Option(
            "draw_a_count",
            r"For each value of $\theta$, draw a count out of {trials}.",
            if_missed="You observed a count, but your steps make no counts to compare it with.",
            missed_title="Left a step out of the predictive check",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "compares_parameter",
            r"See whether the values of $\theta$ are close to the posterior mean.",
            "This compares the posterior with itself, so it cannot fail. A check needs the real "
            "data.",
            title="Checked parameter values in place of simulated data",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "compare_with_observed",
            "See where the observed {successes} falls among the counts.",
            if_missed="Your steps never compare anything with the real data.",
            missed_title="Left a step out of the predictive check",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "plug_in_prediction",
            r"Set $\theta$ equal to its posterior mean.",
            r"This treats $\theta$ as known, so the simulated counts would vary too little.",
            title="Fixed the unknown at one value when predicting",
            idea=ideas.PLUG_IN,
        ),
        Option(
            "draw_a_share",
            r"Draw many values of $\theta$ from the posterior.",
            if_missed=r"To simulate data you need values of $\theta$ from the fitted model. "
            "Your steps make none.",
            missed_title="Left a step out of the predictive check",
            idea=ideas.SIMULATION_STEPS,
        ),
        Option(
            "prior_predictive",
            r"Draw many values of $\theta$ from the prior.",
            "This checks what you believed before the data. The question is about the fitted "
            "model.",
            title="Simulated data from the prior, before any update",
            idea=ideas.DATA_IGNORED,
        ),
    ),
    hints=[
        "A check compares simulated data with real data. Think of what you need to simulate a "
        "survey.",
        "Three of the steps belong: they go from the parameter, to data, to a comparison.",
    ],
    reason="A posterior-predictive check compares data with data. It simulates the survey from "
    "the fitted model, and asks whether the real result looks like the simulated ones.",
)
def ppc_steps() -> tuple[str, ...]:
    """Pick the steps of a posterior-predictive check, and put them in order."""
    return "draw_a_share", "draw_a_count", "compare_with_observed"


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Beta, trials: int) -> Distribution:
    r"""These counts vary too little, as if one value of $\theta$ was used for all of them. Give
    each count its own draw from the posterior."""
    return Binomial(trials, posterior.mean())


@misconception(title="Simulated data from the prior, before any update", idea=ideas.DATA_IGNORED)
def prior_predictive(prior: Beta, trials: int) -> Distribution:
    """These counts seem to come from the prior. Use the posterior, which has learned from the
    data."""
    return prior.predictive(trials)


@misconception(title="Simulated data sets of the wrong size", idea=ideas.SIMULATION_STEPS)
def replicate_of_wrong_size(posterior: Beta) -> Distribution:
    """These counts come from a smaller group than yours. Each simulated survey must be the same
    size as the real one."""
    return posterior.predictive(BIKE.class_size)


@ppc.asks(
    Draws(),
    traps=[plug_in_prediction, prior_predictive, replicate_of_wrong_size],
    against=lambda successes: {"observed count": successes},
    hints=[
        r"Use two lines. First draw 10,000 values of $\theta$. Then draw one count for each.",
        "`stats.binom.rvs(50, thetas)` draws one count out of 50 for each value in `thetas`.",
    ],
    reason=r"Each simulated survey has its own $\theta$ from the posterior, and the same size as "
    "the real survey. So the counts show what the fitted model expects.",
    steps=[
        r"Draw values of $\theta$ from the posterior: `thetas = {posterior}.rvs(10000)`.",
        "Draw one count for each, out of the real sample size: `stats.binom.rvs({trials}, "
        "thetas)`.",
        "These are draws from the posterior predictive, which is called {= "
        "posterior.predictive(trials)}.",
    ],
)
def ppc_replicates(posterior: Beta, trials: int) -> Distribution:
    """Now do it. Simulate the counts from 10,000 surveys like yours, with any seed."""
    return posterior.predictive(trials)


@ppc.asks(
    Choice(
        Option(
            "blames_the_data",
            "The data are faulty, so remove the observations that don't fit and run it again.",
            "This blames the data. They are what really happened, and a poor fit is no reason to "
            "remove them.",
            title="Blamed the data for a failed check",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "more_draws_will_fix_it",
            "The simulation is too short, so make many more draws and check again.",
            "More draws will not help. They make the histogram smoother, but they do not move it.",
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
            "Bayes' rule is correct only *if the model is*. The check has just put that in doubt.",
            title="Saw no problem in a failed check",
            idea=ideas.FAILED_CHECK,
        ),
    ),
    hints=[
        "The simulated counts show what data would look like if the model were true.",
        "The real data look nothing like that. Decide which of the two was your own choice.",
    ],
    reason="A model that almost never produces data like yours is a poor description of them. The "
    "model was your choice, so it is the thing to change.",
)
def ppc_conclusion() -> str:
    """Suppose that the observed count was far from all the simulated counts. What would you
    conclude?"""
    return "revise_the_model"


ppc.asks_in_words(
    "Describe the check in your own words, and say what a bad mismatch would mean.",
    review=[
        "Did I say what is simulated, and from what?",
        "Did I compare simulated data with real data?",
        "Did I say what I would do next?",
    ],
    nudges=CHECK,
)
