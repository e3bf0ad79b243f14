"""The rate, or what happens next?"""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import ARRIVALS
from bayesbook.marking.declare import Exercise, Move, Option, Selection, Sentence

whatabout = Exercise(
    "whatabout",
    "The rate, or what happens next?",
    "You have a posterior for the long-run mean number of {events} per {unit} at {place}, and the "
    "posterior predictive that follows from it. People bring you questions.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    settings=ARRIVALS,
)


@whatabout.asks(
    Selection(
        Option(
            "predictive_for_posterior",
            "Is the long-run mean above four per {unit}?",
            "No single {unit} could settle this. Is it about a count, or about what lies behind?",
            title="Used predictions of new data to describe the parameter",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "next_count",
            "Will there be more than four {events} in the next {unit}?",
            if_missed="Which questions could you settle just by waiting and counting?",
            missed_title="Missed a question that needs the posterior predictive",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "future_average",
            "Will the next three {unit}s average more than four {events}?",
            if_missed="Is an average of a few future counts a parameter, or is it data?",
            missed_title="Missed a question that needs the posterior predictive",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "past_data_predicted",
            "Were there more than four {events} in the last {unit} that you recorded?",
            "That count is in your notes. Is anything about it uncertain?",
            title="Tried to predict data that were already recorded",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "empty_period",
            "Will the next {unit} pass with no {events} at all?",
            if_missed="Is a count of zero something that could be observed?",
            missed_title="Missed a question that needs the posterior predictive",
            idea=ideas.PARAMETER_OR_DATA,
        ),
    ),
    hints=[
        "The predictive describes things that have not been observed yet, but could be.",
        "For each one, ask whether you could know the answer for sure quite soon, but not now.",
    ],
)
def whatabout_predictive() -> set[str]:
    """Select every question that calls for the posterior predictive."""
    return {"next_count", "future_average", "empty_period"}


@whatabout.asks(
    Sentence(
        "To decide how many {events} to be ready for in the next {unit}, use ___, because ___.",
        [
            Option(
                "posterior_for_predictive",
                "a credible interval for the mean",
                "With years of data this would be very narrow. Would the counts stop varying?",
                title="Used the parameter's posterior to describe new data",
                idea=ideas.PARAMETER_OR_DATA,
            ),
            Option(
                "estimate_without_interval",
                "the posterior mean alone",
                "How often will the count be above its mean?",
                title="Relied on one estimate, with no uncertainty",
                idea=ideas.BARE_ESTIMATE,
            ),
            Option("predictive_interval", "a predictive interval"),
        ],
        [
            Option("counts_vary", "counts scatter even when their mean is known"),
            Option(
                "rate_called_known",
                "the data have settled what the mean is",
                "Has the posterior shrunk to one point? And would that settle the next count?",
                title="Treated an estimated rate as known",
                idea=ideas.PLUG_IN,
            ),
            Option(
                "narrowest_is_best",
                "the narrowest answer is the most useful",
                "How useful is a narrow range that the count keeps falling outside?",
                title="Preferred an answer for being the narrowest",
                idea=ideas.BARE_ESTIMATE,
            ),
        ],
    ),
    hints=[
        "What will you have to cope with: a mean, or a count?",
        "Imagine that you knew the mean exactly. What would still be uncertain?",
    ],
)
def whatabout_advice() -> tuple[str, ...]:
    """Build your advice."""
    return "predictive_interval", "counts_vary"
