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
    r"Let $\theta$ be the proportion of {who} who {do}. Your prior, $f(\theta)$, is {prior}. In a "
    "new sample of $n = {trials}$ {who}, $y = {successes}$ do.",
    topic=topics.BETA_BINOMIAL,
    move=Move.POSTERIOR,
    given={"prior": BIKE.prior, "successes": 5, "trials": 12},
    vary={
        "prior": BETA_PRIORS,
        "trials": range(8, 31),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS,
    section="Worked example: bike to campus",
)


@bikers.asks(
    Distribution(Beta),
    traps=BETA_UPDATE,
    against=prior_and_survey,
    hints=[
        r"A Beta has two shapes. The first, $\alpha$, counts successes. The second, $\beta$, "
        "counts failures.",
        "Split the sample into those who {do}, $y$, and those who don't, $n - y$.",
        r"The posterior is $\text{Beta}(\alpha + y, \beta + n - y)$.",
    ],
    reason=r"The posterior is proportional to $L(\theta \mid y) \, f(\theta)$. With a Beta prior "
    r"and a Binomial likelihood, that product adds the successes to $\alpha$ and the failures to "
    r"$\beta$.",
    steps=[
        "Count the failures: $n - y = {trials} - {successes} = {failures := trials - successes}$.",
        r"Add the successes to $\alpha$: ${prior.alpha} + {successes} = "
        "{first := prior.alpha + successes}$.",
        r"Add the failures to $\beta$: ${prior.beta} + {failures} = "
        "{second := prior.beta + failures}$.",
        "The posterior is {= Beta(first, second)}.",
    ],
)
def bikers_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    r"""Write the posterior, $f(\theta \mid y)$."""
    return beta_binomial(prior, successes, trials)


@bikers.asks(
    Probability(),
    traps=BETA_MEAN,
    hints=[
        "You need only the two shapes of the posterior.",
        r"The mean of $\text{Beta}(\alpha, \beta)$ is $\frac{\alpha}{\alpha + \beta}$. In Python, "
        "put parentheses around the sum.",
    ],
    reason=r"A Beta's mean is $\frac{\alpha}{\alpha + \beta}$. For the posterior, that is all the "
    "successes divided by all the trials, counting the prior's as well as the sample's.",
    steps=[
        "Add the posterior's two shapes: ${posterior.alpha} + {posterior.beta} = "
        "{both := posterior.alpha + posterior.beta}$.",
        r"Divide the first shape by that total: $\frac{posterior.alpha}{both} \approx "
        "{= posterior.alpha / both:.3g}$.",
    ],
)
def bikers_mean(posterior: Beta) -> float:
    r"""Give the posterior mean of $\theta$, to three significant figures or as a calculation."""
    return posterior.mean()


@bikers.asks(
    Choice(
        Option(
            "nearer_raw_rate",
            "raw rate",
            "The gap to the raw rate is the longer one. Work out both gaps as decimals.",
            also=("data", "sample rate", "sample proportion", "observed rate"),
            title="Misjudged the posterior mean as nearer the raw rate",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "nearer_prior_mean",
            "prior mean",
            "The gap to the prior mean is the longer one. Work out both gaps as decimals.",
            title="Misjudged the posterior mean as nearer the prior mean",
            idea=ideas.WEIGHTS,
        ),
    ),
    hints=[
        "Write the raw rate and the prior mean as decimals.",
        "Subtract each from the posterior mean, and compare the sizes of the two gaps.",
    ],
    reason="The posterior mean is a weighted average of the prior mean and the raw rate. So it "
    "lies between them, closer to the one with more weight.",
)
def bikers_closer_to(mean: float, prior: Beta, successes: int, trials: int) -> str | None:
    """Is the posterior mean closer to the sample's raw rate, $y/n$, or to the prior mean?"""
    to_data, to_prior = abs(mean - successes / trials), abs(mean - prior.mean())
    if math.isclose(to_data, to_prior):
        return None
    return "nearer_raw_rate" if to_data < to_prior else "nearer_prior_mean"


@bikers.asks(
    Choice(
        Option(
            "data_always_win",
            "Real observations always count for more than a prior, however strong it is.",
            "Data do not always count for more. A prior based on a thousand earlier cases would "
            "hardly move after {trials} more.",
            title="Thought that data always outweigh any prior",
            idea=ideas.PRIOR_IGNORED,
        ),
        Option(
            "prior_outweighs_sample",
            "The prior is worth more observations than the sample holds.",
            r"This overrates the prior. A Beta prior is worth $\alpha + \beta$ observations. "
            "Compare that with $n = {trials}$.",
            title="Overrated the prior's weight against the sample",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "sample_outweighs_prior",
            "The sample holds more observations than the prior is worth.",
            r"This underrates the prior. A Beta prior is worth $\alpha + \beta$ observations. "
            "Compare that with $n = {trials}$.",
            title="Overrated the sample's weight against the prior",
            idea=ideas.WEIGHTS,
        ),
        Option(
            "prior_discarded",
            "Once data arrive, the prior plays no further part.",
            "The prior still counts. If it did not, the posterior mean would equal the raw rate.",
            title="Thought that the prior plays no part once data arrive",
            idea=ideas.PRIOR_IGNORED,
        ),
        Option(
            "direction_decides_weight",
            "It depends on whether the raw rate is above or below the prior mean.",
            "That decides which way the mean moves. It does not decide how *far* it moves.",
            title="Thought that the direction of the data sets their weight",
            idea=ideas.WEIGHTS,
        ),
    ),
    hints=[
        "The posterior mean is a weighted average. The weights are numbers of observations.",
        r"Compare the prior's $\alpha + \beta$ with the sample size, $n$.",
    ],
    reason=r"The prior's weight is $\alpha + \beta$, and the sample's weight is $n$. The posterior "
    "mean is closer to whichever has the larger weight.",
)
def bikers_reason(prior: Beta, trials: int) -> str | None:
    """Why is it closer to that one?"""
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
