"""What can each analyst say?"""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Option, Selection

whosays = Exercise(
    "whosays",
    "What can each analyst say?",
    r"Two analysts study $\theta$, the proportion of {who} who {do}. The classical analyst "
    "reports a {level:.0%} confidence interval and a p-value. The Bayesian analyst reports a "
    "{level:.0%} credible interval. Some of the statements below are wrong for both of them.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"level": 0.95},
    vary={"level": (0.9, 0.98, 0.99)},
    settings=SURVEYS,
    section="What each interval means",
)
STATEMENTS = Selection(
    Option(
        "probability_of_parameter",
        r"Given the data and my model, $\theta$ is in my interval with probability {level:.0%}.",
        r"This gives a probability for $\theta$ itself. A classical analysis gives probabilities "
        "only for samples.",
        "You left out a statement that the posterior supports. Look for one about a range of "
        r"values for $\theta$.",
        title="Took a classical result for a probability about the unknown",
        missed_title="Missed a statement that the method supports",
        idea=ideas.CREDIBLE_OR_CONFIDENCE,
    ),
    Option(
        "share_of_the_data",
        "My interval holds {level:.0%} of the individual observations.",
        r"Both intervals are about $\theta$, and not about single observations. Each observation "
        "is just a yes or a no.",
        title="Read an interval as a range for the observations",
        idea=ideas.INTERVAL_SUBJECT,
    ),
    Option(
        "long_run_reading",
        r"Whatever $\theta$ is, my method is designed to contain it in {level:.0%} of repeated "
        "samples.",
        "This describes a method over repeated samples. A posterior describes what to believe "
        "after this one sample.",
        "You left out a statement that the confidence interval supports. Think about what its "
        "level describes.",
        title="Read a posterior probability as a long-run frequency",
        missed_title="Missed a statement that the method supports",
        idea=ideas.CREDIBLE_OR_CONFIDENCE,
    ),
    Option(
        "tail_under_null",
        r"I can say how often $\theta = 0.5$ would give data at least as extreme as mine.",
        "This describes a p-value, which counts data that were not seen. A posterior uses only "
        "the data that were seen.",
        "You left out a statement that the p-value supports. Think about how a p-value is "
        "calculated.",
        title="Took a tail area under the null for a posterior statement",
        missed_title="Left out a statement that the method allows",
        idea=ideas.P_VALUES,
    ),
    Option(
        "about_the_next_sample",
        "The next sample's raw rate has a {level:.0%} chance of landing in my interval.",
        r"Both intervals are about $\theta$. Neither predicts the next sample, which has random "
        "variation of its own.",
        title="Read an interval as a prediction of the next sample",
        idea=ideas.INTERVAL_SUBJECT,
    ),
    Option(
        "probability_of_hypothesis",
        r"I can say how probable it is that $\theta$ is above 0.5.",
        r"This gives a probability for a claim about $\theta$. A p-value does not do that, and "
        "neither does a confidence interval.",
        "You left out a statement that the posterior supports. A posterior gives other areas "
        "besides an interval.",
        title="Took a classical result for a hypothesis's probability",
        missed_title="Left out a statement that the method allows",
        idea=ideas.P_VALUES,
    ),
)


@whosays.asks(
    STATEMENTS,
    hints=[
        r"A classical analysis treats $\theta$ as one fixed number. Only the sample is random.",
        "Look for statements about what would happen in many samples. Then check that the "
        "interval or the p-value really says it.",
    ],
    reason=r"Classical probabilities describe the samples that a fixed $\theta$ could produce. A "
    "confidence level and a p-value are both probabilities of that kind.",
)
def whosays_classical() -> set[str]:
    """Select every statement that the confidence interval or the p-value supports."""
    return {"long_run_reading", "tail_under_null"}


@whosays.asks(
    STATEMENTS,
    hints=[
        r"A Bayesian analysis takes the data as given. The probabilities are about $\theta$.",
        r"An area under the posterior is the probability of a range of values of $\theta$. Look "
        "for statements of that kind.",
    ],
    reason=r"The posterior, $f(\theta \mid y)$, is a distribution for $\theta$. So it gives a "
    r"probability for any range of values of $\theta$, given the data, the prior and the "
    "likelihood.",
)
def whosays_bayesian() -> set[str]:
    """Select every statement that the Bayesian analyst's posterior supports."""
    return {"probability_of_parameter", "probability_of_hypothesis"}


whosays.asks_in_words(
    "A friend says: “The two intervals are nearly equal, so they mean the same thing.” Write a "
    "short reply.",
    review=[
        "Did I say what each interval's probability is about?",
        "Did I say what the Bayesian analyst had to assume?",
    ],
)
