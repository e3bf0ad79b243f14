"""Correct a friend."""

from bayesbook.course import ideas, topics
from bayesbook.course.interval_claims import (
    ANY_MODEL,
    DATA_AND_MODEL,
    INTERVAL_REVIEW,
    LEVELS,
    REPEATED_SAMPLES,
)
from bayesbook.course.nudges.intervals import CREDIBLE, OTHER_ENDS
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Sentence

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
            title="Accepted a claim about the procedure for a credible interval",
            idea=ideas.CREDIBLE_OR_CONFIDENCE,
        ),
        Option(
            "describes_a_confidence_interval",
            "It describes a method's success rate, as one would for a confidence interval.",
        ),
        Option(
            "no_probability_allowed",
            "No probability can be given: the true share is either inside or it isn't.",
            "That is the classical objection. What does a Bayesian use probability to describe?",
            title="Said that a fixed unknown can have no probability",
            idea=ideas.PROBABILITY_AS_BELIEF,
        ),
        Option(
            "share_of_the_data",
            "The {level:.0%} should refer to the share of observations inside the interval.",
            "Each observation here is a yes or a no. Can one lie between {lower:.2f} and "
            "{upper:.2f}?",
            title="Read an interval as a range for the observations",
            idea=ideas.INTERVAL_SUBJECT,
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
                title="Read an interval as a prediction of the next sample",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option(
                "about_the_estimate",
                "the posterior mean",
                "You already know that it is {centre:.2f}. What are you still unsure of?",
                title="Put the probability on the estimate itself",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option(
                "share_of_the_data",
                "any one observation",
                "An observation is a yes or a no. What does the posterior describe?",
                title="Read an interval as a range for the observations",
                idea=ideas.INTERVAL_SUBJECT,
            ),
        ],
        [
            Option(
                "about_one_point",
                "at exactly {centre:.2f}",
                "How much area sits above a single point of a smooth curve?",
                title="Put an interval's probability on a single value",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option("inside_the_interval", "between {lower:.2f} and {upper:.2f}"),
            Option(
                "one_sided_reading",
                "anywhere at or below {upper:.2f}",
                "The interval leaves out two tails. Which of them have you put back in?",
                title="Read a two-sided interval as one-sided",
                idea=ideas.INTERVAL_SUBJECT,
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


credible.asks_in_words(
    "Now put your friend right, in your own words.",
    review=INTERVAL_REVIEW,
    nudges=[*CREDIBLE, OTHER_ENDS],
)
