"""Posterior or posterior predictive?"""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import ARRIVALS, RATE_STORY
from bayesbook.marking.declare import Exercise, Move, Option, Selection, Sentence

whatabout = Exercise(
    "whatabout",
    "Posterior or posterior predictive?",
    RATE_STORY + r"You have a posterior for $\lambda$, and a posterior predictive for new "
    "counts. Each answers a different kind of question.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    settings=ARRIVALS,
    section="Posterior or posterior predictive?",
)


@whatabout.asks(
    Selection(
        Option(
            "predictive_for_posterior",
            "Is the long-run mean above four per {unit}?",
            r"The long-run mean is the parameter, $\lambda$, and not a new count. A question "
            "about it needs the posterior.",
            title="Used predictions of new data to describe the parameter",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "next_count",
            "Will there be more than four {events} in the next {unit}?",
            missed_title="Missed a question that needs the posterior predictive",
            idea=ideas.PARAMETER_OR_DATA,
            if_missed="You left out a question about data that have not been seen yet. Look "
            "for any that you could answer by waiting and counting.",
        ),
        Option(
            "future_average",
            "Will the next three {unit}s average more than four {events}?",
            missed_title="Missed a question that needs the posterior predictive",
            idea=ideas.PARAMETER_OR_DATA,
            if_missed="You left out a question about new data. An average of a few future "
            "counts is data too, and not a parameter.",
        ),
        Option(
            "past_data_predicted",
            "Were there more than four {events} in the last {unit} that you recorded?",
            "A count that you have already recorded needs no prediction. You can look it up.",
            title="Tried to predict data that were already recorded",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "empty_period",
            "Will the next {unit} pass with no {events} at all?",
            missed_title="Missed a question that needs the posterior predictive",
            idea=ideas.PARAMETER_OR_DATA,
            if_missed="You left out a question about new data. Zero is a count that you "
            "could observe, like any other.",
        ),
    ),
    hints=[
        "The posterior predictive describes data that you have not seen yet.",
        r"For each question, decide whether it is about $\lambda$, about past counts, or "
        "about future counts.",
    ],
    reason="The posterior predictive is for anything worked out from future data. The posterior "
    "is for the parameter, and past data are already known.",
)
def whatabout_predictive() -> set[str]:
    """Select every question that needs the posterior predictive."""
    return {"next_count", "future_average", "empty_period"}


@whatabout.asks(
    Sentence(
        "To decide how many {events} to be ready for in the next {unit}, use ___, because ___.",
        [
            Option(
                "posterior_for_predictive",
                "a credible interval for the mean",
                r"A credible interval is about $\lambda$, and not about one count. With years of "
                "data it would be very narrow, but the counts would still vary.",
                title="Used the parameter's posterior to describe new data",
                idea=ideas.PARAMETER_OR_DATA,
            ),
            Option(
                "estimate_without_interval",
                "the posterior mean alone",
                "One number is not enough to plan with. The count will often be above its mean.",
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
                "The data have not settled the mean, since the posterior still has some spread. "
                "Even a known mean would not settle the next count.",
                title="Treated an estimated rate as known",
                idea=ideas.PLUG_IN,
            ),
            Option(
                "narrowest_is_best",
                "the narrowest answer is the most useful",
                "A narrow range is not useful if the count often falls outside it.",
                title="Preferred an answer for being the narrowest",
                idea=ideas.BARE_ESTIMATE,
            ),
        ],
    ),
    hints=[
        "Decide whether you must be ready for a mean or for one count.",
        r"Suppose that you knew $\lambda$ exactly. Think about what would still be uncertain.",
    ],
    reason="You must be ready for the count that actually happens. Only the posterior "
    "predictive includes the chance variation in that count.",
)
def whatabout_advice() -> tuple[str, ...]:
    """Complete the sentence."""
    return "predictive_interval", "counts_vary"
