"""Read the small print."""

from bayesbook.course import ideas, topics
from bayesbook.course.screens import ACCURACIES, SCREENS
from bayesbook.marking.declare import Exercise, Move, Option, Probability, Sentence, misconception

leaflet = Exercise(
    "leaflet",
    "Read the small print",
    "The leaflet for {tool} that looks for {ill} {items} says: "
    '"Sensitivity {sensitivity:.0%}, specificity {specificity:.0%}."',
    topic=topics.DISCRETE_BAYES,
    move=Move.LIKELIHOOD,
    given={"sensitivity": 0.8, "specificity": 0.93},
    vary=ACCURACIES,
    settings=SCREENS,
)


@leaflet.asks(
    Sentence(
        "Among ___, {sensitivity:.0%} are ___.",
        [
            Option(
                "conditional_reversed",
                "the {items} that are flagged",
                "That group depends on how common the problem is. Could a leaflet know that?",
                title="Reversed a conditional probability",
                idea=ideas.CONDITIONING,
            ),
            Option(
                "joint_for_conditional",
                "all the {items} checked",
                "Sensitivity is measured on one kind of {item} only. Which kind?",
                title="Used a joint probability as a conditional one",
                idea=ideas.CONDITIONING,
            ),
            Option("among_the_affected", "the {items} that are {ill}"),
        ],
        [
            Option("share_flagged", "flagged"),
            Option(
                "truth_for_result",
                "truly {ill}",
                "Sensitivity starts from the truth. What does it go on to count?",
                title="Mixed up the true state and the test's result",
                idea=ideas.CONDITIONING,
            ),
            Option(
                "misses_for_hits",
                "cleared",
                "Would a more sensitive test clear more of them?",
                title="Described the misses in place of the detections",
                idea=ideas.OPPOSITE_EVENT,
            ),
        ],
    ),
    hints=[
        "Imagine measuring a sensitivity in a laboratory. Which {items} would you collect?",
        "The first gap is what is known, and the second is what the test then does.",
    ],
)
def leaflet_sentence() -> tuple[str, ...]:
    """Say what the sensitivity means."""
    return "among_the_affected", "share_flagged"


@misconception(
    title="Gave the false-negative rate for the false-positive rate", idea=ideas.TEST_RATES
)
def false_negative_for_false_positive(sensitivity: float) -> float:
    """This is how often {items} that are {ill} get missed. Which rate is about the sound ones?"""
    return 1 - sensitivity


@misconception(title="Used the specificity as the false-positive rate", idea=ideas.TEST_RATES)
def specificity_as_false_positive_rate(specificity: float) -> float:
    """This is how often a sound {item} is *cleared*. What happens the rest of the time?"""
    return specificity


@leaflet.asks(
    Probability(),
    traps=[specificity_as_false_positive_rate, false_negative_for_false_positive],
    hints=[
        "Only one of the two rates is about {items} that are not {ill}.",
        "Each of those is either cleared or flagged, and the two chances add up to 1.",
    ],
)
def leaflet_false_alarm(specificity: float) -> float:
    """One {item} is not {ill}. What is the probability that this {item} is flagged anyway?"""
    return 1 - specificity
