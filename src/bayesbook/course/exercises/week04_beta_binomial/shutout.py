"""A sample with no successes."""

from bayesbook.course import ideas, topics
from bayesbook.course.beta_updates import asks_for_update
from bayesbook.course.mistakes import beta_update, means
from bayesbook.course.stories import BETA_MEAN_STEPS, BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability
from bayesbook.models import Beta, beta_binomial

shutout = Exercise(
    "shutout",
    "A sample with no successes",
    SHARE_PRIOR_STORY + "In a random sample of {trials} {who}, **none** {do}.",
    topic=topics.BETA_BINOMIAL,
    move=Move.POSTERIOR,
    given={"prior": Beta(2, 6), "successes": 0, "trials": 15},
    vary={"prior": BETA_PRIORS[:10], "trials": range(7, 26)},
    settings=SURVEYS,
    section="How much do the data count?",
)


@asks_for_update(
    shutout,
    traps=[
        beta_update.no_update.saying(
            "This is still the prior. Failures are data too, so they must be added."
        ),
        beta_update.shapes_swapped,
        beta_update.flat_prior,
        beta_update.data_counted_twice,
    ],
    section="Worked example: bike to campus",
)
def shutout_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    r"""Write the posterior, $f(\theta \mid y)$."""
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
        "You need only the two shapes of the posterior.",
        "Divide the first shape by the total of both.",
    ],
    reason="The posterior mean counts the prior's successes as well as the sample's. So it lies "
    "between the prior mean and the raw rate.",
    steps=BETA_MEAN_STEPS,
)
def shutout_mean(posterior: Beta) -> float:
    """What is the posterior mean?"""
    return posterior.mean()


@shutout.asks(
    Choice(
        Option(
            "unseen_means_impossible",
            "The proportion is zero, since there were no successes.",
            "The data do not show that. A small proportion above zero could easily give a "
            "sample with no successes.",
            title="Took something never seen to be impossible",
            idea=ideas.ZERO_PROBABILITY,
        ),
        Option("small_but_possible", "The proportion is probably lower than you had thought."),
        Option(
            "failures_teach_nothing",
            "Nothing has been learned, since there were no successes to count.",
            "You have learned something, because failures are data too. Compare the prior "
            "mean with the posterior mean.",
            title="Thought that nothing is learned without a success",
            idea=ideas.DATA_IGNORED,
        ),
        Option(
            "success_is_due",
            "A success is overdue, so the next one is more likely to be a success.",
            "Earlier failures do not make a success more likely. They are evidence that "
            "successes are rare.",
            title="Thought that a success is due after many failures",
            idea=ideas.DEPENDENCE,
        ),
    ),
    hints=[
        "Write down the prior mean, the posterior mean and the raw rate.",
        "See which way the mean moved, and whether it reached the raw rate.",
    ],
    reason=r"Each failure moves belief toward smaller values of $\theta$. No sample of failures "
    "rules out a small value above zero.",
)
def shutout_reading() -> str:
    """What should you conclude, under this model?"""
    return "small_but_possible"


shutout.asks_in_words(
    "A classmate's estimate is 0 out of {trials}, which is 0. Explain why yours differs.",
    review=["Did I say what the prior adds?", "Did I say what more failures would do?"],
)
