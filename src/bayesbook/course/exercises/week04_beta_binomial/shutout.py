"""Not a single one."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import beta_update, means
from bayesbook.course.stories import (
    BETA_PRIORS,
    BETA_UPDATE_HINTS,
    SHARE_PRIOR_STORY,
    SURVEYS,
    prior_and_survey,
)
from bayesbook.marking.declare import Choice, Distribution, Exercise, Move, Option, Probability
from bayesbook.models import Beta, beta_binomial

shutout = Exercise(
    "shutout",
    "Not a single one",
    SHARE_PRIOR_STORY + "In a random sample of {trials} {who}, **none** {do}.",
    topic=topics.BETA_BINOMIAL,
    move=Move.POSTERIOR,
    given={"prior": Beta(2, 6), "successes": 0, "trials": 15},
    vary={"prior": BETA_PRIORS[:10], "trials": range(7, 26)},
    settings=SURVEYS,
)


@shutout.asks(
    Distribution(Beta),
    traps=[
        beta_update.no_update.saying(
            "This is still the prior. Is a run of failures the same as no data at all?"
        ),
        beta_update.shapes_swapped,
        beta_update.flat_prior,
        beta_update.data_counted_twice,
    ],
    against=prior_and_survey,
    hints=BETA_UPDATE_HINTS,
)
def shutout_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    """Write the posterior."""
    return beta_binomial(prior, successes, trials)


@shutout.asks(
    Probability(),
    traps=[
        means.raw_rate,
        means.mode_for_mean,
        means.odds_for_mean,
        means.complement_of_mean,
        means.prior_mean_kept,
    ],
    hints=[
        "The posterior's two shapes are all that you need.",
        "Divide the first shape by the total of both.",
    ],
)
def shutout_mean(posterior: Beta) -> float:
    """What is the posterior mean?"""
    return posterior.mean()


@shutout.asks(
    Choice(
        Option(
            "unseen_means_impossible",
            "The share is zero, since it never happened.",
            "Could a small share, above zero, have given this same sample?",
            title="Took something never seen to be impossible",
            idea=ideas.ZERO_PROBABILITY,
        ),
        Option("small_but_possible", "The share is probably lower than you had thought."),
        Option(
            "failures_teach_nothing",
            "Nothing has been learned, since there were no successes to count.",
            "Compare the prior mean with the posterior mean. Did you learn nothing?",
            title="Thought that nothing is learned without a success",
            idea=ideas.DATA_IGNORED,
        ),
        Option(
            "success_is_due",
            "A success is overdue, so the next is likelier to be one.",
            "The observations keep no score. Which way has your estimate moved?",
            title="Thought that a success is due after many failures",
            idea=ideas.DEPENDENCE,
        ),
    ),
    hints=[
        "Set the posterior mean beside the prior mean, and beside the raw rate.",
        "Has it moved? Has it moved all the way?",
    ],
)
def shutout_reading() -> str:
    """What should you conclude, under this model?"""
    return "small_but_possible"


shutout.asks_in_words(
    "A classmate's estimate is 0 out of {trials}, which is 0. Explain why yours differs.",
    review=["Did I say what the prior adds?", "Did I say what more failures would do?"],
)
