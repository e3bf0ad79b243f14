"""Edit a claim."""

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
    "the procedure produces an interval that catches the truth",
    "That describes the method's track record, which is the confidence reading. What is a "
    "posterior a distribution *of*?",
    title="Described a credible interval as a confidence interval",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
MODEL_IS_RIGHT = Option(
    "about_the_model",
    "the model is correct",
    "The calculation takes the model for granted. Can it also give the chance that it is right?",
    title="Read an interval's level as the chance that the model is right",
    idea=ideas.INTERVAL_SUBJECT,
)

caught = Exercise(
    "caught",
    "Edit a claim",
    'A draft report on {subject} says: "Our {level:.0%} credible interval means that there is a '
    '{level:.0%} chance that the procedure caught the true value."',
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
    given={"level": 0.9},
    vary={"level": LEVELS},
    settings=[
        {"subject": "study hours and exam scores", "unknown": "slope"},
        {"subject": "arrivals at a clinic", "unknown": "arrival rate"},
        {"subject": "how long students sleep", "unknown": "mean"},
        {"subject": "late buses", "unknown": "share of late buses"},
    ],
)


@caught.asks(
    Sentence(
        "___, ___ that ___.",
        [DATA_AND_MODEL, REPEATED_SAMPLES, ANY_MODEL],
        [
            Option(
                "certainty_claimed",
                "it is certain",
                "Some of the posterior lies outside the interval. How much?",
                title="Claimed certainty for an interval",
                idea=ideas.BARE_ESTIMATE,
            ),
            Option(
                "confidence_wording",
                "we are {level:.0%} confident",
                "Classical statistics says *confident* because it may not say *probable*. Are you "
                "under that rule?",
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
                "The next study will have noise of its own. Is this interval a prediction?",
                title="Read an interval as a prediction of the next sample",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option(
                "share_of_the_data",
                "an observation falls in this interval",
                "More data would narrow the interval. Would they make observations less varied?",
                title="Read an interval as a range for the observations",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option("about_the_parameter", "the true {unknown} lies in this interval"),
            MODEL_IS_RIGHT,
        ],
    ),
    hints=[
        "In the draft, the procedure is the uncertain thing. Is that what you are unsure of?",
        "State what you conditioned on, then make a direct claim about the unknown.",
    ],
)
def caught_sentence() -> tuple[str, ...]:
    """Build a sentence to replace it."""
    return "given_data_and_model", "probability_stated", "about_the_parameter"


caught.asks_in_words(
    "Rewrite the claim as you would in your own report.", review=INTERVAL_REVIEW, nudges=CREDIBLE
)
