"""Using a Beta-Binomial posterior: the data's weight, a tail's area, and a sample with no yeses."""

from collections.abc import Iterator

from bayesbook.course import topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.mistakes import beta_update, means
from bayesbook.course.mistakes.areas import UPPER_TAIL
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import (
    Choice,
    Distribution,
    Exercise,
    Move,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Beta, beta_binomial

_PRIOR = "Your prior for the share of {who} who {do} is {prior}. "
_UPDATE_HINTS = (
    "Split the sample into those who {do} and those who don't.",
    "Add the successes to the prior's first shape, and the failures to its second.",
)

tally = Exercise(
    "tally",
    "Add up the tallies",
    _PRIOR + SAMPLE_STORY,
    topic=topics.BETA_BINOMIAL,
    move=Move.POSTERIOR,
    given={"prior": Beta(3, 7), "successes": 17, "trials": 23},
    vary={
        "prior": BETA_PRIORS,
        "trials": range(10, 41),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS,
)


@tally.asks(
    Distribution(Beta), traps=beta_update.BETA_UPDATE, against=prior_and_survey, hints=_UPDATE_HINTS
)
def tally_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    """Write the posterior."""
    return beta_binomial(prior, successes, trials)


@misconception
def weight_on_wrong_term(prior: Beta, trials: int) -> float:
    """This is the prior's part of the say. Which of the two is the question about?"""
    return prior.weight / (prior.weight + trials)


@misconception
def successes_as_sample_size(prior: Beta, successes: int, trials: int) -> float:
    """Only the {successes} successes have been given a say. Are failures data too?"""
    return successes / (prior.weight + trials)


@misconception
def unweighted_average() -> float:
    """That gives the prior and the data an equal say. How many observations is each worth?"""
    return 0.5


@misconception
def estimate_for_weight(prior: Beta, successes: int, trials: int) -> Iterator[float]:
    """This estimates the share itself. How much *say* do {trials} observations get, whichever way
    they came out?"""
    yield successes / trials
    yield beta_binomial(prior, successes, trials).mean()


@tally.asks(
    Probability(),
    traps=[weight_on_wrong_term, successes_as_sample_size, unweighted_average, estimate_for_weight],
    hints=[
        "The prior is worth as many observations as its shapes add up to.",
        "Of all the observations, real and imagined, what fraction are real?",
    ],
)
def tally_weight(prior: Beta, trials: int) -> float:
    """The posterior mean is a weighted average of the prior mean and the raw rate. What weight,
    from 0 to 1, does the raw rate get?"""
    return trials / (prior.weight + trials)


exceeds = Exercise(
    "exceeds",
    "Is it above the line?",
    _PRIOR + SAMPLE_STORY + " A plan depends on whether the share is above {threshold}.",
    topic=topics.BETA_BINOMIAL,
    move=Move.SUMMARY,
    given={"prior": Beta(3, 2), "successes": 19, "trials": 27, "threshold": 0.6},
    vary={
        "prior": BETA_PRIORS[:10],
        "threshold": (0.3, 0.4, 0.5, 0.6, 0.7),
        "trials": range(20, 41),
        "successes": lambda trials, threshold: [
            round(trials * threshold) + step for step in (-3, -2, 2, 3)
        ],
    },
    settings=SURVEYS,
)


@exceeds.asks(
    Distribution(Beta), traps=beta_update.BETA_UPDATE, against=prior_and_survey, hints=_UPDATE_HINTS
)
def exceeds_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    """Write the posterior."""
    return beta_binomial(prior, successes, trials)


@exceeds.asks(
    Probability(),
    traps=UPPER_TAIL,
    hints=[
        "You want the area under the posterior to the right of {threshold}.",
        "`.cdf({threshold})` gives the area to the left, and the whole area is 1.",
    ],
)
def exceeds_chance(posterior: Beta, threshold: float) -> float:
    """What is the posterior probability that the share is above {threshold}?"""
    return float(posterior.sf(threshold))


@exceeds.asks(
    Choice(
        Option(
            "density_cannot_pass_one",
            "Something has gone wrong, since a probability cannot pass 1.",
            "A probability cannot. Is the curve's height a probability?",
        ),
        Option(
            "not_normalised",
            "The curve has yet to be divided by the evidence.",
            "Every Beta already has area 1. How tall must a narrow curve be to manage that?",
        ),
        Option("area_is_probability", "Belief is packed tightly there; only areas are chances."),
        Option(
            "density_for_probability",
            "The height is the chance, in percent, of exactly that share.",
            "There are infinitely many shares near the peak. Could each have that chance?",
        ),
    ),
    hints=[
        "Picture a rectangle of area 1 on a very narrow base.",
        "What did you measure to get a probability in the last part?",
    ],
)
def exceeds_height() -> str:
    """At its peak, the posterior curve is well over 1 high. What does that tell you?"""
    return "area_is_probability"


shutout = Exercise(
    "shutout",
    "Not a single one",
    _PRIOR + "In a random sample of {trials} {who}, **none** {do}.",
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
    hints=_UPDATE_HINTS,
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
        ),
        Option("small_but_possible", "The share is probably lower than you had thought."),
        Option(
            "failures_teach_nothing",
            "Nothing has been learned, since there were no successes to count.",
            "Compare the prior mean with the posterior mean. Did you learn nothing?",
        ),
        Option(
            "success_is_due",
            "A success is overdue, so the next is likelier to be one.",
            "The observations keep no score. Which way has your estimate moved?",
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
