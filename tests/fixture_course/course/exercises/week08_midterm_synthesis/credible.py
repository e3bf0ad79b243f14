from bayesbook.course import shared, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Sentence

credible = Exercise(
    "credible",
    "Correct a friend",
    "A friend says that 90% of intervals like this one, around {centre}, hold the share.",
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
    given={"centre": 0.4},
    vary={"centre": [0.3, 0.6, 0.7]},
)


@credible.asks(
    Choice(
        *shared.options(
            friend_is_right="Nothing",
            describes_a_confidence_interval="It is classical",
            no_probability_allowed="The percentage",
        )
    ),
    hints=shared.HINTS,
)
def credible_error():
    """What is wrong?"""
    return "describes_a_confidence_interval"


@credible.asks(
    Sentence(
        "___, ___ is probably ___.",
        shared.options(
            long_run_reading="In the long run",
            model_left_out="Whatever the model",
            given_data_and_model="Given data and model",
        ),
        shared.options(
            about_the_parameter="the true share", about_the_next_sample="the next sample"
        ),
        shared.options(about_one_point="{centre}", inside_the_interval="inside"),
    ),
    hints=shared.HINTS,
)
def credible_sentence():
    """Put it right."""
    return "given_data_and_model", "about_the_parameter", "inside_the_interval"


credible.asks_in_words("Answer your friend.", review=shared.REVIEW)
