"""Saying what a credible interval means, and what it doesn't."""

from bayesbook.course import topics
from bayesbook.course.nudges.intervals import CREDIBLE, OTHER_ENDS
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Sentence

LEVELS = (0.9, 0.95, 0.99)  # each reads well after "a"

REPEATED_SAMPLES = Option(
    "long_run_reading",
    "Over many repeated samples",
    "A claim about repeated samples is how *confidence* intervals are judged. How many samples "
    "does a posterior rest on?",
)
DATA_AND_MODEL = Option("given_data_and_model", "Given these data and this model")
ANY_MODEL = Option(
    "model_left_out",
    "Whatever prior and model are assumed",
    "Would a very different prior have given the same interval?",
)
PROCEDURE = Option(
    "confidence_reading",
    "the procedure produces an interval that catches the truth",
    "That describes the method's track record, which is the confidence reading. What is a "
    "posterior a distribution *of*?",
)
MODEL_IS_RIGHT = Option(
    "about_the_model",
    "the model is correct",
    "The calculation takes the model for granted. Can it also give the chance that it is right?",
)

credible = Exercise(
    "credible",
    "Correct a friend",
    "The share of {who} who {do} has posterior mean {centre:.2f}, and a {level:.0%} credible "
    'interval from {lower:.2f} to {upper:.2f}. A friend says: "So there is a {level:.0%} chance '
    'that the procedure gets it right."',
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
    given={"centre": 0.40, "half_width": 0.09, "level": 0.9},
    vary={
        "centre": [n / 100 for n in range(30, 71)],
        "half_width": (0.06, 0.08, 0.11),
        "level": LEVELS,
    },
    settings=SURVEYS,
)


@credible.derives
def credible_lower(centre: float, half_width: float) -> float:
    return centre - half_width


@credible.derives
def credible_upper(centre: float, half_width: float) -> float:
    return centre + half_width


@credible.asks(
    Choice(
        Option(
            "friend_is_right",
            "Nothing: that is what a credible interval means.",
            "Your friend's {level:.0%} is attached to a procedure. Is that a posterior's job?",
        ),
        Option(
            "describes_a_confidence_interval",
            "It describes a method's success rate, as one would for a confidence interval.",
        ),
        Option(
            "no_probability_allowed",
            "No probability can be given: the true share is either inside or it isn't.",
            "That is the classical objection. What does a Bayesian use probability to describe?",
        ),
        Option(
            "share_of_the_data",
            "The {level:.0%} should refer to the share of observations inside the interval.",
            "Each observation here is a yes or a no. Can one lie between {lower:.2f} and "
            "{upper:.2f}?",
        ),
    ),
    hints=[
        "What is the subject of your friend's sentence: the share, the data or something else?",
        "Recall how you read an interval in your first statistics course.",
    ],
)
def credible_error() -> str:
    """What is wrong with that remark?"""
    return "describes_a_confidence_interval"


@credible.asks(
    Sentence(
        "___, there is a {level:.0%} probability that ___ lies ___.",
        [REPEATED_SAMPLES, ANY_MODEL, DATA_AND_MODEL],
        [
            Option("about_the_parameter", "the true share of {who} who {do}"),
            Option(
                "about_the_next_sample",
                "the share who {do} in the next sample of {who}",
                "A new sample brings noise of its own. Does this interval allow for that?",
            ),
            Option(
                "about_the_estimate",
                "the posterior mean",
                "You already know that it is {centre:.2f}. What are you still unsure of?",
            ),
            Option(
                "share_of_the_data",
                "any one observation",
                "An observation is a yes or a no. What does the posterior describe?",
            ),
        ],
        [
            Option(
                "about_one_point",
                "at exactly {centre:.2f}",
                "How much area sits above a single point of a smooth curve?",
            ),
            Option("inside_the_interval", "between {lower:.2f} and {upper:.2f}"),
            Option(
                "one_sided_reading",
                "anywhere at or below {upper:.2f}",
                "The interval leaves out two tails. Which of them have you put back in?",
            ),
        ],
    ),
    hints=[
        "Ask three things: what is assumed, what is unknown, and where it might be.",
        "The interval is a stretch of the posterior's axis, with {level:.0%} of the area above it.",
    ],
)
def credible_sentence() -> tuple[str, ...]:
    """Build what your friend should have said."""
    return "given_data_and_model", "about_the_parameter", "inside_the_interval"


INTERVAL_REVIEW = [
    "What, exactly, is my probability about?",
    "Did I say what it is conditional on?",
    "Would the same sentence do for a confidence interval? It shouldn't.",
]
credible.asks_in_words(
    "Now put your friend right, in your own words.",
    review=INTERVAL_REVIEW,
    nudges=[*CREDIBLE, OTHER_ENDS],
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
            ),
            Option(
                "confidence_wording",
                "we are {level:.0%} confident",
                "Classical statistics says *confident* because it may not say *probable*. Are you "
                "under that rule?",
            ),
            Option("probability_stated", "the probability is {level:.0%}"),
        ],
        [
            PROCEDURE,
            Option(
                "about_the_next_sample",
                "the next study's estimate will fall in this interval",
                "The next study will have noise of its own. Is this interval a prediction?",
            ),
            Option(
                "share_of_the_data",
                "an observation falls in this interval",
                "More data would narrow the interval. Would they make observations less varied?",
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
