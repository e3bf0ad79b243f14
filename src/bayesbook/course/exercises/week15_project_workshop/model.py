"""Stating a model for the student's own project. Any coherent one is right."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.nudges.reports import MODEL_STATEMENT
from bayesbook.marking.declare import AnyPrior, Choice, Exercise, Move, Option, Support

model = Exercise(
    "model",
    "State your own model",
    "Think of {subject}, and of one thing that you would record for it. Any model is right here, "
    "as long as its prior and likelihood fit the data and each other.",
    topic=topics.REPORTING,
    move=Move.LIKELIHOOD,
    settings=[
        {"subject": "your own project"},
        {"subject": "a question about a sport or hobby"},
        {"subject": "a question about your trip to campus"},
        {"subject": "a question about the weather"},
    ],
    section="Choosing a model",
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
            "signed_measurements", "Measurements that can be negative, such as a change in score"
        ),
        Option("positive_measurements", "Measurements well above zero, such as heights"),
    ),
    hints=[
        "Picture one row of your data.",
        "Decide whether that entry is a yes or no, a count, or a measurement.",
    ],
    reason="Any of these can make a project. The kind of data comes first, because it decides the "
    "rest of the model.",
)
def model_data() -> Iterator[str]:
    """What kind of data would you have?"""
    yield from _LIKELIHOOD_FOR


@model.asks(
    Choice(
        Option(
            "normal_likelihood",
            "Normal",
            "A Normal likelihood does not suit the data that you chose. It is for measurements, "
            "which can have decimals.",
            title="Chose a Normal likelihood for data that it does not suit",
            idea=ideas.CHOOSING_A_FAMILY,
        ),
        Option(
            "prior_as_likelihood",
            "Beta",
            "A Beta is a *prior* for a proportion. The likelihood describes the observations.",
            title="Mixed up the prior's family and the likelihood's",
            idea=ideas.CHOOSING_A_FAMILY,
        ),
        Option(
            "binomial_likelihood",
            "Binomial",
            "A Binomial likelihood does not suit the data that you chose. It counts the yeses in "
            "a fixed number of cases.",
            also=("Bernoulli",),
            title="Chose a Binomial likelihood for data that it does not suit",
            idea=ideas.CHOOSING_A_FAMILY,
        ),
        Option(
            "poisson_likelihood",
            "Poisson",
            "A Poisson likelihood does not suit the data that you chose. It is for counts with no "
            "upper limit.",
            title="Chose a Poisson likelihood for data that it does not suit",
            idea=ideas.CHOOSING_A_FAMILY,
        ),
    ),
    hints=[
        "The likelihood describes the data, so it must be able to produce your data.",
        "For each family, ask whether it gives whole numbers, and whether it has an upper limit.",
    ],
    reason="A likelihood must be able to produce the values that you record, and should not "
    "expect values that are impossible.",
)
def model_likelihood(data: str) -> str:
    """Which likelihood suits those data?"""
    return _LIKELIHOOD_FOR[data]


@model.asks(
    AnyPrior(),
    hints=[
        "The prior describes the parameter of your likelihood: a proportion, a rate or a mean.",
        "List the values that the parameter can take. Pick a family that covers those values, "
        "with numbers that you could defend.",
    ],
    reason="A prior describes the parameter, so it must put its probability on values that the "
    "parameter can take.",
)
def model_prior(likelihood: str, data: str) -> Iterator[Support]:
    """Give a prior for the parameter (a proportion, a rate or a mean), with numbers of your
    own."""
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
    "Write your model as one sentence, for the top of your report.",
    review=[
        "Did I name the data, the parameter, the likelihood and the prior?",
        "Did I give a reason for each choice?",
    ],
    nudges=MODEL_STATEMENT,
)
