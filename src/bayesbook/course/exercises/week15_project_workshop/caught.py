"""Correct a claim about a credible interval."""

from bayesbook.course import ideas, topics
from bayesbook.course.interval_claims import (
    ANY_MODEL,
    DATA_AND_MODEL,
    INTERVAL_REVIEW,
    LEVELS,
    REPEATED_SAMPLES,
)
from bayesbook.course.nudges.intervals import CREDIBLE
from bayesbook.marking.declare import Exercise, Move, Option, Sentence

PROCEDURE = Option(
    "confidence_reading",
    "the procedure catches the true value",
    "This is about how often a procedure works, which is how a *confidence* interval is read. A "
    "posterior is not about a procedure.",
    title="Described a credible interval as a confidence interval",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
MODEL_IS_RIGHT = Option(
    "about_the_model",
    "the model is correct",
    "The interval assumes that the model is correct. So it cannot give the chance of that.",
    title="Read an interval's level as the chance that the model is right",
    idea=ideas.INTERVAL_SUBJECT,
)

caught = Exercise(
    "caught",
    "Correct a claim",
    'A draft report on {subject} says: "The {level:.0%} credible interval means that there is a '
    '{level:.0%} chance, over repeated samples, that the procedure caught the true value."',
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
    given={"level": 0.9},
    vary={"level": LEVELS},
    settings=[
        {"subject": "study hours and exam scores", "unknown": "slope"},
        {"subject": "arrivals at a clinic", "unknown": "arrival rate"},
        {"subject": "how long students sleep", "unknown": "mean"},
        {"subject": "late buses", "unknown": "proportion of late buses"},
    ],
    section="Writing the conclusion",
)


@caught.asks(
    Sentence(
        "___, ___ that ___.",
        [DATA_AND_MODEL, REPEATED_SAMPLES, ANY_MODEL],
        [
            Option(
                "certainty_claimed",
                "it is certain",
                "It is not certain. Some of the posterior lies outside the interval.",
                title="Claimed certainty for an interval",
                idea=ideas.BARE_ESTIMATE,
            ),
            Option(
                "confidence_wording",
                "we are {level:.0%} confident",
                "*Confident* is the word for a confidence interval, which gives no probability "
                "for the parameter. A posterior lets you say more.",
                title='Used the word "confident" for a credible interval',
                idea=ideas.CREDIBLE_OR_CONFIDENCE,
            ),
            Option("probability_stated", "the probability is {level:.0%}"),
        ],
        [
            PROCEDURE,
            Option(
                "about_the_next_sample",
                "the next study's estimate will fall in this interval",
                "This reads the interval as a prediction. The next study will also vary by "
                "chance, and this interval does not allow for that.",
                title="Read an interval as a prediction of the next sample",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option(
                "share_of_the_data",
                "an observation falls in this interval",
                "The interval is not about single observations. More data would narrow it, but "
                "observations would vary as much as before.",
                title="Read an interval as a range for the observations",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option("about_the_parameter", "the true {unknown} lies in this interval"),
            MODEL_IS_RIGHT,
        ],
    ),
    hints=[
        "The draft gives a probability for the procedure. Decide what you are really unsure about.",
        "First say what you assumed. Then make a direct claim about the unknown.",
    ],
    reason="A credible interval comes from the posterior, so its probability is about the "
    "parameter itself. Like every Bayesian result, it is a statement under a model.",
)
def caught_sentence() -> tuple[str, ...]:
    """Build a sentence to replace it."""
    return "given_data_and_model", "probability_stated", "about_the_parameter"


caught.asks_in_words(
    "Rewrite the claim as you would in your own report.", review=INTERVAL_REVIEW, nudges=CREDIBLE
)
