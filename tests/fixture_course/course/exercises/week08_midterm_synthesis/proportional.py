from bayesbook.course import shared, topics
from bayesbook.marking.declare import Choice, Exercise, Move

proportional = Exercise(
    "proportional",
    'What "proportional to" hides',
    "Bayes' rule has a short form.",
    topic=topics.BELIEF,
    move=Move.LIKELIHOOD,
)


@proportional.asks(
    Choice(
        *shared.options(
            drops_prior="The prior",
            drops_likelihood="The likelihood",
            drops_sampling_error="Noise",
            drops_evidence="The evidence",
        )
    ),
    hints=shared.HINTS,
)
def proportional_drops():
    """What does it leave out?"""
    return "drops_evidence"


@proportional.asks(
    Choice(
        *shared.options(
            constant_is_one="It is one",
            same_for_every_parameter="It is constant",
            constant_is_negligible="It is small",
        )
    ),
    hints=shared.HINTS,
)
def proportional_safe():
    """Why is that safe?"""
    return "same_for_every_parameter"


proportional.asks_in_words("Say so in your own words.", review=shared.REVIEW)
