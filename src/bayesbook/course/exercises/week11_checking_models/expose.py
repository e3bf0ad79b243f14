"""Pick a statistic that can fail."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Option

_FLAWS = {
    "checked_curvature": "the trend rises and then levels off",
    "checked_fanning": "the scatter grows as x grows",
    "checked_outliers": "a few cases lie wildly far from the line, at no particular x",
    "checked_drift": "the measuring device drifted during the study",
}

expose = Exercise(
    "expose",
    "Pick a statistic that can fail",
    "You fit a straight line with independent Normal noise of constant spread. A colleague "
    "suspects that {worry}.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    settings=[{"flaw": flaw, "worry": worry} for flaw, worry in _FLAWS.items()],
)


@expose.asks(
    Choice(
        Option(
            "checked_curvature",
            "The mean residual at middling x, minus the mean residual at the two ends.",
            "That responds to a bend in the trend. Is a bend the worry here?",
            title="Checked for a bend when the worry was something else",
            idea=ideas.CHECK_STATISTIC,
        ),
        Option(
            "checked_outliers",
            "The largest residual in size, divided by the residuals' sd.",
            "That responds to one extreme point, wherever it is. Is that the worry here?",
            title="Checked for outliers when the worry was something else",
            idea=ideas.CHECK_STATISTIC,
        ),
        Option(
            "checked_fanning",
            "The residuals' sd at high x, divided by their sd at low x.",
            "That responds to spread that changes with x. Is that the worry here?",
            title="Checked for changing spread when the worry was something else",
            idea=ideas.CHECK_STATISTIC,
        ),
        Option(
            "checked_drift",
            "The correlation between the residuals and the order of measurement.",
            "That responds to a change over time. Is that the worry here?",
            title="Checked for drift when the worry was something else",
            idea=ideas.CHECK_STATISTIC,
        ),
        Option(
            "checked_only_the_mean",
            "The mean of all the outcomes.",
            "If your colleague were right, would the fitted line miss the overall mean?",
            title="Checked only the mean of the outcomes",
            idea=ideas.CHECK_STATISTIC,
        ),
    ),
    hints=[
        "Sketch the residuals as they would look if your colleague were right.",
        "Which number would be unusual for your sketch, and ordinary for a well-behaved cloud?",
    ],
)
def expose_statistic(flaw: str) -> str:
    """Which statistic is aimed most directly at that flaw?"""
    return flaw


@expose.asks(
    Choice(
        Option("mean_is_fitted", "Little: the intercept was fitted to match that very feature."),
        Option(
            "check_as_proof",
            "A lot: a model that passes a predictive check is correct.",
            "Could a line through badly curved data still get their mean right?",
            title="Took a passed check as proof of the model",
            idea=ideas.CHECK_AS_PROOF,
        ),
        Option(
            "central_called_suspicious",
            "It is bad news: a sound model would put the real data in a tail.",
            "If the model had made the real data, where would they usually fall among replicates?",
            title="Took agreement with the replicates as bad news",
            idea=ideas.READING_A_CHECK,
        ),
    ),
    hints=[
        "Try to imagine a data set on which this check would fail.",
        "What does the intercept do when every outcome goes up by ten?",
    ],
)
def expose_passed() -> str:
    """The real mean outcome sits in the middle of the replicated means. How reassuring is that?"""
    return "mean_is_fitted"


expose.asks_in_words(
    "Suppose that your chosen check shows nothing unusual. Write the sentence for your report.",
    review=["Did I name the statistic?", "Did I stop short of calling the model true?"],
)
