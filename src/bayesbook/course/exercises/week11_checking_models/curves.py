"""Read the picture that pp_check draws. tests/data/regression/pictures.R made the pictures."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Option

_BELL, _PEAKS, _SKEW, _OUTLIERS = (
    "seen_as_matching",
    "seen_as_two_groups",
    "seen_as_skewed",
    "seen_as_outliers",
)
_PICTURES = (_SKEW, _BELL, _PEAKS, _OUTLIERS, _PEAKS, _SKEW, _OUTLIERS, _BELL)
_DESCRIPTIONS = {
    _BELL: "rises and falls once, among the light ones",
    _PEAKS: "rises, dips below the light ones, and rises again",
    _SKEW: "rises steeply near zero, above the light ones, and falls slowly",
    _OUTLIERS: "is much taller and thinner than the light ones, with a small bump at each end",
}
_NEXT_STEPS = {
    _BELL: "moved_on",
    _PEAKS: "group_sought",
    _SKEW: "log_tried",
    _OUTLIERS: "records_checked",
}

curves = Exercise(
    "curves",
    "Read the picture from pp_check",
    "A classmate fits a line with Normal noise in R, with `fit <- stan_glm(y ~ x)`. The outcome "
    "is {measured}, and the data are simulated. Then they run `pp_check(fit)`, and R draws this:"
    "\n\n"
    "![Many light curves, each with one rounded peak. One dark curve "
    "{description}.](pp_check_{picture}.png)",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"picture": 1},
    vary={"picture": range(1, len(_PICTURES) + 1)},
    settings=[
        {"measured": "a delivery time in minutes"},
        {"measured": "a plant's height in centimeters"},
        {"measured": "a grocery bill in dollars"},
    ],
    section="Reading the picture from pp_check",
)


@curves.derives
def curves_description(picture: int) -> str:
    return _DESCRIPTIONS[_PICTURES[picture - 1]]


@curves.asks(
    Choice(
        Option(
            "replicate_read_as_posterior",
            "One possible posterior for the slope of the fitted line.",
            "The picture does not show any parameter. Its horizontal axis is in the units of the "
            "outcome.",
            title="Read a replicate's curve as a parameter's posterior",
            idea=ideas.PARAMETER_OR_DATA,
        ),
        Option(
            "replicate_read_as_real_data",
            "The outcomes in one random part of the real data set.",
            "Only the dark curve, labeled $y$, shows real data.",
            title="Read a replicate's curve as real data",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "replicate_read_as_prior",
            "The outcomes in one data set simulated from the priors.",
            "That would be a *prior* predictive check. This model has already been fitted to the "
            "data.",
            title="Read a posterior predictive check as a prior one",
            idea=ideas.READING_A_CHECK,
        ),
        Option("one_replicate", "The outcomes in one data set simulated from the fit."),
    ),
    hints=[
        r"The light curves are labeled $y_{\text{rep}}$. The letters stand for *replicate*.",
        "Recall the steps of a posterior predictive check. Where do the parameters for a "
        "replicate come from?",
    ],
    reason="Each replicate uses one draw of the parameters from the posterior. Together, the "
    "replicates show what data from this model look like.",
)
def curves_light() -> str:
    """What does each light curve show?"""
    return "one_replicate"


@curves.asks(
    Choice(
        Option(
            _BELL,
            "They have about the same shape as the replicates.",
            "The dark curve goes well outside the band of light curves. Look at where it does.",
            title="Overlooked a misfit in the picture",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            _SKEW,
            "They are more lopsided than the replicates are.",
            "Lopsided data have one peak, a short tail on one side, and a long tail on the other. "
            "This dark curve does not.",
            title="Saw lopsided data where the picture shows none",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            _PEAKS,
            "They form two large clumps, and the replicates don't.",
            "Two large clumps would give two high peaks with a deep dip between them. This dark "
            "curve does not have that.",
            title="Saw two clumps where the picture shows none",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            _OUTLIERS,
            "They are bunched tightly, with a few far out on each side.",
            "That would give a thin peak in the middle, far above the light curves, with a long "
            "tail on *both* sides. This dark curve does not have that.",
            title="Saw far-out values on both sides where the picture shows none",
            idea=ideas.READING_A_CHECK,
        ),
    ),
    hints=[
        "Follow the dark curve from left to right. Does it stay among the light ones?",
        "If it leaves them, count its high peaks, and compare its two tails.",
    ],
    reason="The light curves show how much the shape can vary by chance. Only a feature of the "
    "dark curve that none of them has counts against the model.",
)
def curves_shape(picture: int) -> str:
    """What does the picture show about the real outcomes?"""
    return _PICTURES[picture - 1]


@curves.asks(
    Choice(
        Option(
            "group_sought",
            "Look for a missing group, and add it as a predictor.",
            "That is the step for two large clumps, which this picture does not show.",
            title="Looked for a missing group with no sign of one",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "moved_on",
            "Report that this check found no fault, and look at the residuals.",
            "This check did find a fault. The model should be revised before it is used.",
            title="Went on with a model that failed its check",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "log_tried",
            "Fit the line to the log of the outcome, and check again.",
            "That is the step for one long tail on the right, which this picture does not show.",
            title="Took logs with no sign of a long right tail",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "records_checked",
            "Check the lowest and highest records for errors in entry.",
            "That is the step for a few far-out values on both sides, which this picture does not "
            "show.",
            title="Blamed single records for the shape of all the data",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "check_as_proof",
            "Report that the model has now been shown to be correct.",
            "No picture can show that a model is correct. At best, it shows no fault in one "
            "feature of the data.",
            title="Took a passed check as proof of the model",
            idea=ideas.CHECK_AS_PROOF,
        ),
    ),
    hints=[
        "Start from your answer to the last part.",
        "If the model missed a feature of the data, choose the step that deals with that feature.",
    ],
    reason="The way in which a check fails suggests how to revise the model. A pass covers only "
    "the shape of the outcomes, not how they depend on $x$.",
)
def curves_step(picture: int) -> str:
    """What is the best next step?"""
    return _NEXT_STEPS[_PICTURES[picture - 1]]
