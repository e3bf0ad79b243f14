"""Stating a model for the student's own project. Any coherent one is right."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.nudges.model_statement import MODEL_STATEMENT
from bayesbook.marking.declare import AnyPrior, Choice, Exercise, Move, Option, Support

model = Exercise(
    "model",
    "State your own model",
    "Think of {subject}, and of one thing that you would record for it. Any model is right here, "
    "so long as its pieces fit the data and each other.",
    topic=topics.REPORTING,
    move=Move.LIKELIHOOD,
    settings=[
        {"subject": "your own project"},
        {"subject": "a question about a sport or hobby"},
        {"subject": "a question about your journey to campus"},
        {"subject": "a question about the weather"},
    ],
)

_LIKELIHOOD_FOR = {
    "yes_or_no": "binomial_likelihood",
    "counts": "poisson_likelihood",
    "signed_measurements": "normal_likelihood",
    "positive_measurements": "normal_likelihood",
}


@model.asks(
    Choice(
        Option("yes_or_no", "Yes or no, for each of a fixed number of cases", also=("binary",)),
        Option("counts", "Counts of events in a stretch of time or space"),
        Option(
            "signed_measurements", "Measurements that can be negative, such as a change in mark"
        ),
        Option("positive_measurements", "Measurements well above zero, such as heights"),
    ),
    hints=["Picture one row of your data.", "Is its entry a yes or no, a tally, or a reading?"],
)
def model_data() -> Iterator[str]:
    """What kind of data would you have?"""
    yield from _LIKELIHOOD_FOR


@model.asks(
    Choice(
        Option(
            "normal_likelihood",
            "Normal",
            "A Normal describes readings on a smooth scale, with fractions. Are yours like that?",
            title="Chose a Normal likelihood for data that it does not suit",
            idea=ideas.CHOOSING_A_FAMILY,
        ),
        Option(
            "prior_as_likelihood",
            "Beta",
            "In this course a Beta describes belief about a share. Which family describes the "
            "observations themselves?",
            title="Mixed up the prior's family and the likelihood's",
            idea=ideas.CHOOSING_A_FAMILY,
        ),
        Option(
            "binomial_likelihood",
            "Binomial",
            "A Binomial counts successes in a fixed number of tries. Do your data have one?",
            also=("Bernoulli",),
            title="Chose a Binomial likelihood for data that it does not suit",
            idea=ideas.CHOOSING_A_FAMILY,
        ),
        Option(
            "poisson_likelihood",
            "Poisson",
            "A Poisson gives whole numbers with no upper limit. Are your data like that?",
            title="Chose a Poisson likelihood for data that it does not suit",
            idea=ideas.CHOOSING_A_FAMILY,
        ),
    ),
    hints=[
        "The likelihood describes the data, so it must be able to produce your data.",
        "For each family, ask whether it gives whole numbers and whether it has a ceiling.",
    ],
)
def model_likelihood(data: str) -> str:
    """Which likelihood suits those data?"""
    return _LIKELIHOOD_FOR[data]


@model.asks(
    AnyPrior(),
    hints=[
        "The prior describes your likelihood's unknown: a share, a rate or a mean.",
        "Which values can that unknown take? Pick a family that lives on those, and numbers that "
        "you could defend.",
    ],
)
def model_prior(likelihood: str, data: str) -> Iterator[Support]:
    """Give a prior for that likelihood's unknown share, rate or mean, with numbers of your own."""
    if likelihood == "binomial_likelihood":
        yield Support.PROPORTION
    if likelihood == "poisson_likelihood" or (
        likelihood == "normal_likelihood" and data == "positive_measurements"
    ):
        yield Support.POSITIVE
    # Last, because the message for a wrong prior describes the first of these.
    if likelihood == "normal_likelihood":
        yield Support.AROUND_POSITIVE if data == "positive_measurements" else Support.ANY


model.asks_in_words(
    "Write your model as one sentence, as it would stand in your report.",
    review=[
        "Did I name the data, the unknown, the likelihood and the prior?",
        "Did I give a reason for each choice?",
    ],
    nudges=MODEL_STATEMENT,
)
