from bayesbook.course import shared, topics
from bayesbook.marking.declare import Choice, Exercise, Move

wider = Exercise(
    "wider",
    "Which is wider?",
    "Think of a new class of {size}.",
    topic=topics.SUMMARIES,
    move=Move.PREDICTION,
    given={"size": 10},
    vary={"size": range(11, 30)},
)


@wider.asks(
    Choice(*shared.options(posterior_called_wider="posterior", predictive_is_wider="predictive")),
    hints=shared.HINTS,
)
def wider_which():
    """Which is wider?"""
    return "predictive_is_wider"


@wider.asks(
    Choice(*shared.options(adds_sampling_noise="Added noise", wider_by_units="Its units")),
    hints=shared.HINTS,
)
def wider_reason():
    """Why?"""
    return "adds_sampling_noise"


wider.asks_in_words("Explain it.", review=shared.REVIEW)
