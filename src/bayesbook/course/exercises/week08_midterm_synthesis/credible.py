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
    r"Let $\theta$ be the proportion of {who} who {do}. You report a posterior mean of "
    "{centre:.2f}, and a {level:.0%} credible interval from {lower:.2f} to {upper:.2f}. A friend "
    'says: "So there is a {level:.0%} chance that the procedure is right. That is what '
    "{level:.0%} means: over repeated samples, {level:.0%} of such intervals catch the true "
    'value."',
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
    given={"centre": 0.40, "half_width": 0.09, "level": 0.9},
    vary={
        "centre": [n / 100 for n in range(30, 71)],
        "half_width": (0.06, 0.08, 0.11),
        "level": LEVELS,
    },
    settings=SURVEYS,
    section="What a credible interval means",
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
            "Nothing is wrong. That is the usual meaning of a credible interval.",
            "Your friend's {level:.0%} is about a procedure that is used many times. A posterior "
            "probability is not about a procedure.",
            title="Accepted a claim about the procedure for a credible interval",
            idea=ideas.CREDIBLE_OR_CONFIDENCE,
        ),
        Option(
            "describes_a_confidence_interval",
            "It gives a method's success rate, which is how a confidence interval is read.",
        ),
        Option(
            "no_probability_allowed",
            r"No probability can be given, because $\theta$ is either inside the interval or "
            "outside it.",
            "That is the classical view. A Bayesian uses probability to say how sure we are, so a "
            "fixed but unknown number can have one.",
            title="Said that a fixed unknown can have no probability",
            idea=ideas.PROBABILITY_AS_BELIEF,
        ),
        Option(
            "share_of_the_data",
            "The {level:.0%} should be the percentage of the observations that lie inside the "
            "interval.",
            "The interval is not about observations. Each one is a yes or a no, so none lies "
            "between {lower:.2f} and {upper:.2f}.",
            title="Read an interval as a range for the observations",
            idea=ideas.INTERVAL_SUBJECT,
        ),
    ),
    hints=[
        r"Decide what your friend's {level:.0%} is about: $\theta$, the data, or the method.",
        "Your first statistics course had another kind of interval. Recall how that one is read.",
    ],
    reason="A confidence interval is judged by how often its procedure works over many samples. A "
    "credible interval makes no claim about other samples.",
)
def credible_error() -> str:
    """What is wrong with that remark?"""
    return "describes_a_confidence_interval"


@credible.asks(
    Sentence(
        "___, there is a {level:.0%} probability that ___ lies ___.",
        [REPEATED_SAMPLES, ANY_MODEL, DATA_AND_MODEL],
        [
            Option("about_the_parameter", r"the true proportion, $\theta$,"),
            Option(
                "about_the_next_sample",
                "the proportion in the next sample",
                "This reads the interval as a prediction. A new sample also varies by chance, and "
                "this interval does not allow for that.",
                title="Read an interval as a prediction of the next sample",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option(
                "about_the_estimate",
                "the posterior mean",
                "The posterior mean is not uncertain. You know that it is {centre:.2f}.",
                title="Put the probability on the estimate itself",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option(
                "share_of_the_data",
                "any one observation",
                "The interval is not about observations. Each one is a yes or a no.",
                title="Read an interval as a range for the observations",
                idea=ideas.INTERVAL_SUBJECT,
            ),
        ],
        [
            Option(
                "about_one_point",
                "at exactly {centre:.2f}",
                "This puts all the probability on one value. Probability is area under the curve, "
                "and one value has no area.",
                title="Put an interval's probability on a single value",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            Option("inside_the_interval", "between {lower:.2f} and {upper:.2f}"),
            Option(
                "one_sided_reading",
                "anywhere at or below {upper:.2f}",
                "This counts the lower tail too. The interval leaves out a tail at each end.",
                title="Read a two-sided interval as one-sided",
                idea=ideas.INTERVAL_SUBJECT,
            ),
        ],
    ),
    hints=[
        "The three gaps say what is assumed, what is unknown, and where it might be.",
        "The interval holds {level:.0%} of the area under the posterior curve. Think of what is "
        "on the horizontal axis.",
    ],
    reason=r"A credible interval comes from the posterior, $f(\theta \mid y)$. So its probability "
    "is about the parameter, and it depends on the data, the prior and the likelihood.",
)
def credible_sentence() -> tuple[str, ...]:
    """Build what your friend should have said."""
    return "given_data_and_model", "about_the_parameter", "inside_the_interval"


credible.asks_in_words(
    "Now correct your friend, in your own words.",
    review=INTERVAL_REVIEW,
    nudges=[*CREDIBLE, *OTHER_ENDS],
)
