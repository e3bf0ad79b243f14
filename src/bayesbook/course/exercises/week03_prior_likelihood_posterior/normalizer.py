"""Bayes' rule at one point of a curve, and what the normalizing constant does there."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY, chances_of
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Number,
    Option,
    Selection,
    misconception,
)
from bayesbook.models import Beta, BinomialData, evidence

normalizer = Exercise(
    "normalizer",
    "Bayes' rule at one point on a curve",
    PROPORTION_STORY
    + "Your prior is {prior}. "
    + SAMPLE_STORY
    + r" At $\theta = {value}$, the three pieces of Bayes' rule are $f(\theta) = {height}$, "
    r"$L(\theta \mid y) = {likelihood}$ and $f(y) = {constant}$.",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={"prior": Beta(3, 4), "successes": 11, "trials": 16, "value": 0.6},
    vary={
        "prior": [Beta(alpha, beta) for alpha in range(2, 6) for beta in range(2, 6)],
        "trials": range(8, 19),
        "successes": lambda trials: range(3, trials - 2),
        "value": lambda successes, trials: [
            n / 20 for n in range(4, 17) if abs(n / 20 - successes / trials) < 0.3
        ],
    },
    settings=SURVEYS,
    section="From a table to a curve",
)


def _as_printed(number: float) -> float:
    return float(f"{number:.3g}")


@normalizer.derives
def normalizer_height(prior: Beta, value: float) -> float:
    return _as_printed(float(prior.pdf(value)))


@normalizer.derives
def normalizer_likelihood(value: float, successes: int, trials: int) -> float:
    return _as_printed(chances_of([value], successes, trials)[0])


@normalizer.derives
def normalizer_constant(prior: Beta, successes: int, trials: int) -> float:
    return _as_printed(evidence(prior, BinomialData(successes, trials)))


@misconception(title="Did not divide by the normalizing constant", idea=ideas.NORMALIZING)
def not_normalised(height: float, likelihood: float) -> float:
    """This is likelihood times prior, so one step is missing. Divide by the normalizing
    constant."""
    return height * likelihood


@misconception(title="Multiplied by the normalizing constant", idea=ideas.NORMALIZING)
def constant_multiplied(height: float, likelihood: float, constant: float) -> float:
    """All three numbers were multiplied. Bayes' rule *divides* by $f(y)$."""
    return height * likelihood * constant


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(likelihood: float, constant: float) -> float:
    r"""This is the likelihood divided by $f(y)$. It also has to be multiplied by the prior,
    $f(\theta)$."""
    return likelihood / constant


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(height: float, likelihood: float, constant: float) -> float:
    """The likelihood and $f(y)$ were swapped. The likelihood goes on top of the fraction."""
    return height * constant / likelihood


@normalizer.asks(
    Number(),
    traps=[not_normalised, constant_multiplied, prior_left_out, ratio_upside_down],
    hints=[
        "Bayes' rule works at each point of a curve, just as it does in each column of a table.",
        "Multiply the likelihood by the prior. Then divide by the normalizing constant.",
    ],
    reason="Bayes' rule holds at every point of the curve. The result is a height and not a "
    "probability, so it is allowed to be above 1.",
    steps=[
        r"Multiply the likelihood by the prior: ${likelihood} \times {height} = "
        "{product := likelihood * height}$.",
        r"Divide by $f(y)$: $\frac{product}{constant} \approx {= product / constant:.3g}$.",
    ],
)
def normalizer_posterior(height: float, likelihood: float, constant: float) -> float:
    r"""Use these three numbers to find the height of the posterior, $f(\theta \mid y)$, at
    $\theta = {value}$."""
    return height * likelihood / constant


@normalizer.asks(
    Choice(
        Option(
            "plausibility_rose",
            r"More plausible, because $L(\theta \mid y)$ is above $f(y)$",
            "The likelihood here is not above $f(y)$. Compare the two numbers again.",
            title="Misjudged a value as gaining plausibility",
            idea=ideas.COMBINING,
        ),
        Option(
            "small_likelihood_counts_against",
            r"Less plausible, because $L(\theta \mid y)$ is below 1",
            r"A Binomial likelihood is below 1 for almost every $\theta$, and they cannot all "
            "become less plausible. What matters is how it compares with the average likelihood.",
            title="Judged a likelihood by its size alone",
            idea=ideas.LIKELIHOOD_AS_BELIEF,
        ),
        Option(
            "plausibility_fell",
            r"Less plausible, because $L(\theta \mid y)$ is below $f(y)$",
            "The likelihood here is not below $f(y)$. Compare the two numbers again.",
            title="Misjudged a value as losing plausibility",
            idea=ideas.COMBINING,
        ),
        Option(
            "prior_height_decides",
            r"More plausible, because $f(\theta)$ is above $f(y)$",
            "The prior's height says how plausible the value was *before* the data. It does not "
            "say which way the data moved it.",
            title="Judged the effect of the data from the prior's height",
            idea=ideas.COMBINING,
        ),
    ),
    hints=[
        "Compare the height of the posterior with the height of the prior.",
        "To get from the prior to the posterior, you multiplied by one number and divided by "
        "another. Compare those two.",
    ],
    reason=r"The posterior is the prior times $L(\theta \mid y) / f(y)$. So a value gains when it "
    "makes the data more probable than they are on average, and otherwise it loses.",
)
def normalizer_direction(likelihood: float, constant: float) -> str | None:
    r"""Did the data make values of $\theta$ near {value} more plausible or less plausible, and
    why?"""
    if abs(likelihood / constant - 1) < 0.1:
        return None
    return "plausibility_rose" if likelihood > constant else "plausibility_fell"


@normalizer.asks(
    Selection(
        Option(
            "prior_height_varies",
            r"$f(\theta)$",
            if_missed=r"One more of these is a curve, whose height depends on $\theta$.",
            missed_title="Took a function of the parameter for a constant",
            idea=ideas.CONSTANT,
        ),
        Option(
            "constant_varies",
            "$f(y)$",
            r"This is the area under a whole curve, so it already covers every $\theta$. It is "
            "one number for the whole problem.",
            title="Thought that the normalizing constant depends on the parameter",
            idea=ideas.CONSTANT,
        ),
        Option(
            "likelihood_varies",
            r"$L(\theta \mid y)$",
            if_missed=r"One more of these is a curve, whose height depends on $\theta$, even "
            "though the data stay the same.",
            missed_title="Took a function of the parameter for a constant",
            idea=ideas.CONSTANT,
        ),
    ),
    hints=[
        "Think about how each of the three numbers is worked out.",
        "A height on a curve depends on where you look. The area under a whole curve does not.",
    ],
    reason=r"The normalizing constant is the same for every $\theta$. It changes the scale of the "
    r"posterior and not its shape, which is why $\propto$ can leave it out.",
    section='What "proportional to" means',
)
def normalizer_changing() -> set[str]:
    r"""Next you want the posterior's height at a different $\theta$, with the same prior and data.
    Which numbers must you work out again? Choose all that you must."""
    return {"prior_height_varies", "likelihood_varies"}
