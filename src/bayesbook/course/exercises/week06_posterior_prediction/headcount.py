"""The mean and spread of a new count."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.stories import ROUND_POSTERIORS, SHARE_POSTERIOR_STORY, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception
from bayesbook.models import Beta, Binomial

headcount = Exercise(
    "headcount",
    "The mean and spread of a new count",
    SHARE_POSTERIOR_STORY + "You want to predict how many in a new {group} of {size} will {do}.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Beta(9, 16), "size": 20},
    vary={
        "posterior": ROUND_POSTERIORS,
        "size": (15, 20, 25, 30, 40),
    },
    settings=SURVEYS,
    section="Worked example: the next class",
)


@misconception(title="Mixed up the parameter and new observations", idea=ideas.PARAMETER_OR_DATA)
def parameter_for_data(posterior: Beta) -> float:
    """This is a proportion, and the question asks for a count out of {size}."""
    return posterior.mean()


@misconception(title="Used the mode where another summary was wanted", idea=ideas.CENTERS)
def mode_for_mean(posterior: Beta, size: int) -> float:
    """This uses the posterior's mode. An average count comes from the posterior's mean."""
    return size * posterior.mode()


@headcount.asks(
    Number(),
    traps=[parameter_for_data, mode_for_mean],
    hints=[
        "Each of the {size} has the same probability of being a success.",
        "Multiply the size of the {group} by the posterior mean.",
    ],
    reason="The probability of each success is the posterior mean. So the expected count is "
    "that mean times the number of trials.",
    steps=[
        r"The posterior mean is $\frac{posterior.alpha}{posterior.weight} = "
        "{each := posterior.mean()}$.",
        r"Multiply by the size: ${size} \times {each} = {= size * each}$.",
    ],
)
def headcount_expected(posterior: Beta, size: int) -> float:
    """Give the mean of the posterior predictive for that count, to three significant figures."""
    return posterior.predictive(size).mean()


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Beta, size: int) -> float:
    r"""This is the standard deviation of a Binomial with $\theta$ fixed at its posterior mean. It
    leaves out your uncertainty about $\theta$."""
    return Binomial(size, posterior.mean()).std()


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(posterior: Beta, size: int) -> Iterator[float]:
    r"""This measures only your uncertainty about $\theta$. It leaves out the chance variation from
    one {group} to the next."""
    yield posterior.std()
    yield size * posterior.std()


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(posterior: Beta, size: int) -> float:
    """This is the variance. The standard deviation is its square root."""
    return posterior.predictive(size).var()


@headcount.asks(
    Number(),
    traps=[plug_in_prediction, posterior_for_predictive, variance_for_sd],
    hints=[
        "You need the posterior predictive distribution, which is a Beta-Binomial.",
        "`{posterior}.predictive({size})` builds it. Then use `.std()`.",
    ],
    reason=r"A new count is uncertain for two reasons. You are unsure of $\theta$, and samples "
    "vary by chance. The posterior predictive includes both.",
    steps=[
        "Build the posterior predictive: `new_count = {posterior}.predictive({size})`.",
        "`new_count.std()` gives {= posterior.predictive(size).std():.3g}.",
    ],
)
def headcount_spread(posterior: Beta, size: int) -> float:
    """Give the standard deviation of that count, to three significant figures."""
    return posterior.predictive(size).std()


@headcount.asks(
    Choice(
        Option(
            "data_remove_all_noise",
            "It would shrink almost to zero.",
            r"Knowing $\theta$ does not remove chance variation. You know a fair coin's "
            "probability exactly, but not how many of {size} tosses will be heads.",
            title="Thought that enough data remove all spread from a prediction",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
        Option(
            "prediction_ignores_data",
            "It would stay as it is, since the {group} is no bigger than before.",
            r"It would not stay the same. Part of it comes from being unsure of $\theta$, "
            "and more data reduce that part.",
            title="Thought that more data leave a prediction unchanged",
            idea=ideas.DATA_IGNORED,
        ),
        Option("noise_remains", "It would shrink to a Binomial's, and no further."),
        Option(
            "more_data_more_spread",
            "It would grow, since a larger survey turns up more unusual cases.",
            r"It would not grow. A larger survey makes you more sure of $\theta$, and adds "
            "no uncertainty.",
            title="Thought that more data widen a prediction",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
    ),
    hints=[
        "The spread has two sources. A survey can reduce only one of them.",
        "Try the last part again, with both shapes multiplied by a thousand.",
    ],
    reason=r"More data reduce your uncertainty about $\theta$. They do not reduce the chance "
    "variation in a new sample.",
    section="Why not plug in the mean?",
)
def headcount_limit() -> str:
    """Suppose that the same posterior mean had come from a huge survey. What would happen to that
    standard deviation?"""
    return "noise_remains"


headcount.asks_in_words(
    "A colleague wants to plan for exactly the expected count. What would you tell them?",
    review=[
        "Did I give a range as well as a center?",
        "Did I name both reasons to be unsure?",
    ],
)
