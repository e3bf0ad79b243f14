"""Who may say that?"""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Option, Selection

whosays = Exercise(
    "whosays",
    "Who may say that?",
    "Two analysts study the share of {who} who {do}. The classical one reports a {level:.0%} "
    "confidence interval and a p-value. The Bayesian reports a {level:.0%} credible interval. Some "
    "of the statements below are open to neither of them.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"level": 0.95},
    vary={"level": (0.9, 0.98, 0.99)},
    settings=SURVEYS,
)
STATEMENTS = Selection(
    Option(
        "probability_of_parameter",
        "Given the data and my model, the share is in my interval with probability {level:.0%}.",
        "This puts a probability on the share itself. Does a classical analysis ever do that?",
        "Which statement says where the share probably is?",
        title="Took a classical result for a probability about the unknown",
        missed_title="Missed a statement that the method supports",
        idea=ideas.CREDIBLE_OR_CONFIDENCE,
    ),
    Option(
        "share_of_the_data",
        "My interval holds {level:.0%} of the individual observations.",
        "Each observation is a yes or a no. Can it lie inside either interval?",
        title="Read an interval as a range for the observations",
        idea=ideas.INTERVAL_SUBJECT,
    ),
    Option(
        "long_run_reading",
        "Whatever the true share, my method is built to catch it in {level:.0%} of samples.",
        "This is a promise about samples that were never taken. Is a posterior built to keep it?",
        "Which statement is about a method's record over many samples?",
        title="Read a posterior probability as a long-run frequency",
        missed_title="Missed a statement that the method supports",
        idea=ideas.CREDIBLE_OR_CONFIDENCE,
    ),
    Option(
        "tail_under_null",
        "I can say how often a share of one half would give data at least this extreme.",
        "This counts data more extreme than those seen. Does a posterior use unseen data?",
        "Which statement describes a p-value?",
        title="Took a tail area under the null for a posterior statement",
        missed_title="Left out a statement that the method allows",
        idea=ideas.P_VALUES,
    ),
    Option(
        "about_the_next_sample",
        "The next sample's raw rate has a {level:.0%} chance of landing in my interval.",
        "The next sample has noise of its own. Is either interval a prediction?",
        title="Read an interval as a prediction of the next sample",
        idea=ideas.INTERVAL_SUBJECT,
    ),
    Option(
        "probability_of_hypothesis",
        "I can say how probable it is that the share is above one half.",
        "To this analyst the share is a fixed number. What is random in a classical analysis?",
        "What else can be read off a posterior, besides an interval?",
        title="Took a classical result for a hypothesis's probability",
        missed_title="Left out a statement that the method allows",
        idea=ideas.P_VALUES,
    ),
)


@whosays.asks(
    STATEMENTS,
    hints=[
        "To a classical analyst the share is fixed, and the sample is random.",
        "Look for probabilities that are about samples, and that the method really supplies.",
    ],
)
def whosays_classical() -> set[str]:
    """Select every statement that the confidence interval or the p-value supports."""
    return {"long_run_reading", "tail_under_null"}


@whosays.asks(
    STATEMENTS,
    hints=[
        "To a Bayesian the data are fixed once seen, and the share is uncertain.",
        "Look for probabilities that are areas under the posterior.",
    ],
)
def whosays_bayesian() -> set[str]:
    """Select every statement that can be read off the Bayesian's posterior."""
    return {"probability_of_parameter", "probability_of_hypothesis"}


whosays.asks_in_words(
    'A friend says: "The two intervals are nearly equal, so they mean the same." Reply.',
    review=["Did I say what is random in each?", "Did I say what the Bayesian had to assume?"],
)
