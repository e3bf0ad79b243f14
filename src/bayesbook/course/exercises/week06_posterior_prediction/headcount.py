"""How many, give or take?"""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.stories import ROUND_POSTERIORS, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception
from bayesbook.models import Beta, Binomial

headcount = Exercise(
    "headcount",
    "How many, give or take?",
    "Your posterior for the share of {who} who {do} is {posterior}. You want to predict how many "
    "in a new {group} of {size} will {do}.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": Beta(9, 16), "size": 20},
    vary={
        "posterior": ROUND_POSTERIORS,
        "size": (15, 20, 25, 30, 40),
    },
    settings=SURVEYS,
)


@misconception(title="Mixed up the parameter and new observations", idea=ideas.PARAMETER_OR_DATA)
def parameter_for_data(posterior: Beta) -> float:
    """This is a share, and the question asks for a count. How many is that out of {size}?"""
    return posterior.mean()


@misconception(title="Used the mode where another summary was wanted", idea=ideas.CENTERS)
def mode_for_mean(posterior: Beta, size: int) -> float:
    """This uses the posterior's peak. Which summary of the share gives an *average* count?"""
    return size * posterior.mode()


@headcount.asks(
    Number(),
    traps=[parameter_for_data, mode_for_mean],
    hints=[
        "Each of the {size} has the same chance of being counted.",
        "Multiply the size of the {group} by the posterior mean.",
    ],
)
def headcount_expected(posterior: Beta, size: int) -> float:
    """Give the mean of the posterior predictive, to three significant figures."""
    return posterior.predictive(size).mean()


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Beta, size: int) -> float:
    """This is a Binomial's spread, with the share fixed at its posterior mean. What has become of
    your doubt about the share?"""
    return Binomial(size, posterior.mean()).std()


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(posterior: Beta, size: int) -> Iterator[float]:
    """This measures your doubt about the share alone. If you knew the share exactly, would every
    {group} give the same count?"""
    yield posterior.std()
    yield size * posterior.std()


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(posterior: Beta, size: int) -> float:
    """This is the variance. Which step brings it back to the units of a count?"""
    return posterior.predictive(size).var()


@headcount.asks(
    Number(),
    traps=[plug_in_prediction, posterior_for_predictive, variance_for_sd],
    hints=[
        "A count whose share is itself uncertain follows a Beta-Binomial distribution.",
        "Build it with `stats.betabinom(size, first_shape, second_shape)`, then ask for `.std()`.",
    ],
)
def headcount_spread(posterior: Beta, size: int) -> float:
    """Give its standard deviation, as a count, to three significant figures."""
    return posterior.predictive(size).std()


@headcount.asks(
    Choice(
        Option(
            "data_remove_all_noise",
            "It would shrink almost to zero.",
            "You know a fair coin's chance exactly. Can you say how many of {size} tosses will be "
            "heads?",
            title="Thought that enough data remove all spread from a prediction",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
        Option(
            "prediction_ignores_data",
            "It would stay as it is, since the {group} is no bigger than before.",
            "Part of the spread comes from not knowing the share. What would happen to that part?",
            title="Thought that more data leave a prediction unchanged",
            idea=ideas.DATA_IGNORED,
        ),
        Option("noise_remains", "It would shrink to a Binomial's, and no further."),
        Option(
            "more_data_more_spread",
            "It would grow, since a larger survey turns up more unusual cases.",
            "The survey only sharpens your belief about the share. Can that add doubt?",
            title="Thought that more data widen a prediction",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
    ),
    hints=[
        "The spread has two sources. Which of them can a survey reduce?",
        "Try the last part again with both shapes multiplied by a thousand.",
    ],
)
def headcount_limit() -> str:
    """Suppose that an enormous survey had given the same posterior mean. What would happen to that
    standard deviation?"""
    return "noise_remains"


headcount.asks_in_words(
    "A colleague wants to plan for exactly the expected count. What would you tell them?",
    review=["Did I give a range as well as a centre?", "Did I name both reasons to be unsure?"],
)
