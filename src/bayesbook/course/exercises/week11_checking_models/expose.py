"""Pick a statistic that can fail."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Option

_FLAWS = {
    "checked_curvature": "the trend rises and then levels off",
    "checked_fanning": "the scatter grows as x grows",
    "checked_outliers": "a few cases lie very far from the line, at no particular x",
    "checked_drift": "the measuring device drifted during the study",
}

expose = Exercise(
    "expose",
    "Pick a statistic that can fail",
    "You fit a straight line with Normal noise. The model says that the noise is independent, and "
    "has the same standard deviation everywhere. A colleague suspects that {worry}.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    settings=[{"flaw": flaw, "worry": worry} for flaw, worry in _FLAWS.items()],
    section="Choosing a statistic",
)


@expose.asks(
    Choice(
        Option(
            "checked_curvature",
            "The mean residual at middle values of x, minus that at the two ends.",
            "That statistic finds a bend in the trend. Your colleague suspects something else.",
            title="Checked for a bend when the worry was something else",
            idea=ideas.CHECK_STATISTIC,
        ),
        Option(
            "checked_outliers",
            "The largest residual in size, divided by the residuals' sd.",
            "That statistic finds a point that is very far from the line. Your colleague suspects "
            "something else.",
            title="Checked for outliers when the worry was something else",
            idea=ideas.CHECK_STATISTIC,
        ),
        Option(
            "checked_fanning",
            "The residuals' sd at high x, divided by their sd at low x.",
            "That statistic finds a spread that changes with x. Your colleague suspects something "
            "else.",
            title="Checked for changing spread when the worry was something else",
            idea=ideas.CHECK_STATISTIC,
        ),
        Option(
            "checked_drift",
            "The correlation between the residuals and the order of measurement.",
            "That statistic finds a change over time. Your colleague suspects something else.",
            title="Checked for drift when the worry was something else",
            idea=ideas.CHECK_STATISTIC,
        ),
        Option(
            "checked_only_the_mean",
            "The mean of all the outcomes.",
            "A fitted line matches the overall mean even when the model is wrong, so that "
            "statistic cannot show the flaw.",
            title="Checked only the mean of the outcomes",
            idea=ideas.CHECK_STATISTIC,
        ),
    ),
    hints=[
        "Sketch the residuals as they would look if your colleague were right.",
        "Which statistic would be unusual for your sketch, but ordinary for an even band of "
        "points?",
    ],
    reason="A check can find only a flaw that changes its statistic. So choose the statistic by "
    "the flaw that you suspect.",
)
def expose_statistic(flaw: str) -> str:
    """Which statistic would show that flaw most directly?"""
    return flaw


@expose.asks(
    Choice(
        Option("mean_is_fitted", "Very little: the intercept was fitted to match that mean."),
        Option(
            "check_as_proof",
            "A lot: a model that passes a predictive check is correct.",
            "A pass does not prove a model correct. A straight line through curved data still "
            "gets their mean right.",
            title="Took a passed check as proof of the model",
            idea=ideas.CHECK_AS_PROOF,
        ),
        Option(
            "central_called_suspicious",
            "It is bad news: a good model would put the real data in a tail.",
            "The middle is not a warning. Data that really came from the model would usually fall "
            "there.",
            title="Took agreement with the replicates as bad news",
            idea=ideas.READING_A_CHECK,
        ),
    ),
    hints=[
        "Try to imagine a data set on which this check would fail.",
        "If every outcome went up by ten, what would happen to the fitted line, and to its "
        "replicates?",
    ],
    reason="A model nearly always reproduces a feature that one of its parameters was fitted to. "
    "A pass counts only if the check could have failed, and only for the feature that was checked.",
)
def expose_passed() -> str:
    """You also check the mean of the outcomes. The real mean is in the middle of the replicates'
    means. How much does that tell you about the model?"""
    return "mean_is_fitted"


expose.asks_in_words(
    "Suppose that your chosen check shows nothing unusual. Write the sentence for your report.",
    review=["Did I name the statistic?", "Did I stop short of calling the model true?"],
)
