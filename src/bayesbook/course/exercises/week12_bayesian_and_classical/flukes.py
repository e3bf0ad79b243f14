"""How many findings are flukes?"""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import discrete_bayes

flukes = Exercise(
    "flukes",
    "How many findings are flukes?",
    "{team!c} tests many {ideas}, of which {real:.0%} really work. One that works gives a "
    "significant result with probability {power}. One that doesn't still gives a significant "
    "result with probability {alpha}.",
    topic=topics.CLASSICAL,
    move=Move.POSTERIOR,
    given={"real": 0.12, "power": 0.7, "alpha": 0.05},
    vary={
        "real": (0.02, 0.04, 0.08, 0.15, 0.2, 0.3),
        "power": (0.4, 0.5, 0.6, 0.8),
        "alpha": (0.01, 0.05, 0.1),
    },
    settings=[
        {"team": "a teaching lab", "ideas": "study techniques"},
        {"team": "an online shop", "ideas": "page designs"},
        {"team": "a plant nursery", "ideas": "soil additives"},
    ],
)


@misconception(title="Reversed a conditional probability", idea=ideas.CONDITIONING)
def conditional_reversed(alpha: float) -> float:
    """This is the chance of significance, given a dud. Which way round is the question?"""
    return alpha


@misconception(title="Ignored how common the condition is to begin with", idea=ideas.BASE_RATE)
def base_rate_ignored(power: float, alpha: float) -> float:
    """This treats duds and real effects as equally common. Are they?"""
    return alpha / (alpha + power)


@misconception(title="Used a joint probability as a conditional one", idea=ideas.CONDITIONING)
def joint_for_conditional(real: float, alpha: float) -> float:
    """This is the share of *all* tests that are false alarms. Which tests are you asked about?"""
    return (1 - real) * alpha


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(share: float) -> float:
    """This is the chance that it *does* work. Which was the question about?"""
    return 1 - share


@flukes.asks(
    Probability(),
    traps=[conditional_reversed, base_rate_ignored, joint_for_conditional, complement_given],
    hints=[
        "This is a diagnostic test in disguise. Picture a thousand {ideas}.",
        "Count the significant duds, and divide by all the significant results.",
    ],
)
def flukes_share(real: float, power: float, alpha: float) -> float:
    """A result is significant. What is the probability that the thing tested does *not* work?"""
    return float(discrete_bayes([1 - real, real], [alpha, power])[0])


@flukes.asks(
    Choice(
        Option(
            "fewer_real_more_flukes",
            "It would rise, since there would be fewer real effects to find.",
        ),
        Option(
            "base_rate_ignored",
            "It would stay the same, since the test is the same.",
            "Imagine that none of the {ideas} worked. What would every significant result be?",
            title="Ignored how common the condition is to begin with",
            idea=ideas.BASE_RATE,
        ),
        Option(
            "base_rate_backwards",
            "It would fall, since there would be fewer significant results.",
            "There would be fewer. Which kind would have been lost, true or false?",
            title="Got the effect of a lower base rate backward",
            idea=ideas.BASE_RATE,
        ),
    ),
    hints=["Which of your two counts would shrink?", "Redo the sum with half as many that work."],
)
def flukes_bolder() -> str:
    """The team turns to bolder {ideas}, fewer of which work. The test's two error rates are
    unchanged. What would happen to that probability?"""
    return "fewer_real_more_flukes"
