"""One Beta-Binomial update, from the posterior to why its mean lands where it does."""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.cases import BIKE
from bayesbook.course.mistakes.beta_update import BETA_UPDATE
from bayesbook.course.mistakes.means import BETA_MEAN
from bayesbook.course.nudges.updating import POSTERIOR_MEAN
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import Choice, Distribution, Exercise, Move, Option, Probability
from bayesbook.models import Beta, beta_binomial

bikers = Exercise(
    "bikers",
    "Update a Beta prior",
    "Your prior for the share of {who} who {do} is {prior}. In a fresh sample of {trials} {who}, "
    "{successes} do.",
    topic=topics.BETA_BINOMIAL,
    move=Move.POSTERIOR,
    given={"prior": BIKE.prior, "successes": 5, "trials": 12},
    vary={
        "prior": BETA_PRIORS,
        "trials": range(8, 31),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS,
)


@bikers.asks(
    Distribution(Beta),
    traps=BETA_UPDATE,
    against=prior_and_survey,
    hints=[
        "Think of a Beta's two shapes as running tallies. What does each one count?",
        "Split the sample into those who {do} and those who don't.",
        "Add the successes to the prior's first shape, and the failures to its second.",
    ],
)
def bikers_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    """Write the posterior for that share."""
    return beta_binomial(prior, successes, trials)


@bikers.asks(
    Probability(),
    traps=BETA_MEAN,
    hints=[
        "The posterior's two shapes are all that you need.",
        "Divide the first shape by the total of both, with brackets round the total.",
    ],
)
def bikers_mean(posterior: Beta) -> float:
    """Give the posterior mean, to three significant figures or as a calculation."""
    return posterior.mean()


@bikers.asks(
    Choice(
        Option(
            "nearer_raw_rate",
            "raw rate",
            "Put the three numbers on a line. Which of the two gaps is shorter?",
            also=("data", "sample rate", "sample proportion", "observed rate"),
            title="Misjudged the posterior mean as nearer the raw rate",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "nearer_prior_mean",
            "prior mean",
            "Work out the gap from the posterior mean to each of the two. Which is shorter?",
            title="Misjudged the posterior mean as nearer the prior mean",
            idea=ideas.WEIGHTS,
        ),
    ),
    hints=[
        "Write the raw rate and the prior mean as decimals.",
        "Subtract each from the posterior mean, and compare the sizes of the two gaps.",
    ],
)
def bikers_closer_to(mean: float, prior: Beta, successes: int, trials: int) -> str | None:
    """Is the posterior mean closer to the sample's raw rate, or to the prior mean?"""
    to_data, to_prior = abs(mean - successes / trials), abs(mean - prior.mean())
    if math.isclose(to_data, to_prior):
        return None
    return "nearer_raw_rate" if to_data < to_prior else "nearer_prior_mean"


@bikers.asks(
    Choice(
        Option(
            "data_always_win",
            "Real observations always count for more than a prior, however strong it is.",
            "Picture a prior built on a thousand earlier cases. Would {trials} more overturn it?",
            title="Thought that data always outweigh any prior",
            idea=ideas.PRIOR_IGNORED,
        ),
        Option(
            "prior_outweighs_sample",
            "The prior is worth more observations than the sample holds.",
            "A Beta prior is worth as many observations as its shapes add up to. How does that "
            "compare with {trials}?",
            title="Overrated the prior's weight against the sample",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "sample_outweighs_prior",
            "The sample holds more observations than the prior is worth.",
            "Add up the prior's two shapes to see what it is worth. Is {trials} more than that?",
            title="Overrated the sample's weight against the prior",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "prior_discarded",
            "Once data arrive, the prior plays no further part.",
            "If that were so, the posterior mean would equal the raw rate exactly. Does it?",
            title="Thought that the prior plays no part once data arrive",
            idea=ideas.PRIOR_IGNORED,
        ),
        Option(
            "direction_decides_weight",
            "It depends on whether the raw rate is above or below the prior mean.",
            "That decides which way the mean moves. What decides how *far* it moves?",
            title="Thought that the direction of the data sets their weight",
            idea=ideas.WEIGHTS,
        ),
    ),
    hints=[
        "The posterior mean is a weighted average. What sets the weights?",
        "Compare the total of the prior's shapes with the size of the sample.",
    ],
)
def bikers_reason(prior: Beta, trials: int) -> str | None:
    """Why does it land there?"""
    weight = prior.alpha + prior.beta
    if weight == trials:
        return None
    return "sample_outweighs_prior" if trials > weight else "prior_outweighs_sample"


bikers.asks_in_words(
    "Explain to a classmate, in a sentence or two, where the posterior mean lands and why.",
    review=[
        "Did I say what the prior is worth, in observations?",
        "Would my reason still hold if the sample were tiny?",
    ],
    nudges=POSTERIOR_MEAN,
)
