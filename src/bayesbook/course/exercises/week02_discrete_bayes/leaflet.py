"""What sensitivity and specificity mean."""

from bayesbook.course import ideas, topics
from bayesbook.course.screens import ACCURACIES, SCREENS
from bayesbook.marking.declare import Exercise, Move, Option, Probability, Sentence, misconception

leaflet = Exercise(
    "leaflet",
    "What a test's two rates mean",
    'A company sells {tool} that looks for {ill} {items}. Its label says: "Sensitivity '
    '{sensitivity:.0%}, specificity {specificity:.0%}."',
    topic=topics.DISCRETE_BAYES,
    move=Move.LIKELIHOOD,
    given={"sensitivity": 0.8, "specificity": 0.93},
    vary=ACCURACIES,
    settings=SCREENS,
    section="Three numbers describe a test problem",
)


@leaflet.asks(
    Sentence(
        "Among ___, {sensitivity:.0%} are ___.",
        [
            Option(
                "conditional_reversed",
                "the {items} that test positive",
                "This starts from the test's result. Sensitivity starts from what is really true "
                "of the {item}.",
                also=("the patients that are flagged",),
                title="Reversed a conditional probability",
                idea=ideas.CONDITIONING,
            ),
            Option(
                "joint_for_conditional",
                "all the {items} tested",
                "Sensitivity is not measured on all the {items}. It is measured on only one kind.",
                also=("all the patients checked",),
                title="Used a joint probability as a conditional one",
                idea=ideas.CONDITIONING,
            ),
            Option("among_the_affected", "the {items} that are {ill}"),
        ],
        [
            Option("share_flagged", "given a positive result", also=("flagged",)),
            Option(
                "truth_for_result",
                "truly {ill}",
                "This describes the {item} itself. Sensitivity counts one of the test's *results*.",
                title="Mixed up the true state and the test's result",
                idea=ideas.CONDITIONING,
            ),
            Option(
                "misses_for_hits",
                "given a negative result",
                "A high sensitivity means that a test misses few cases. With this ending, it "
                "would mean that the test misses many.",
                also=("cleared",),
                title="Described the misses in place of the detections",
                idea=ideas.OPPOSITE_EVENT,
            ),
        ],
    ),
    hints=[
        "Imagine measuring the sensitivity in a laboratory. Decide which {items} you would "
        "collect.",
        "The first gap is the group that you start with. The second is what you count in that "
        "group.",
    ],
    reason="Sensitivity starts from the truth and gives the probability of a result. It does not "
    "say how many of the positive results are right.",
)
def leaflet_sentence() -> tuple[str, ...]:
    """Say what the sensitivity means."""
    return "among_the_affected", "share_flagged"


@misconception(
    title="Gave the false-negative rate for the false-positive rate", idea=ideas.TEST_RATES
)
def false_negative_for_false_positive(sensitivity: float) -> float:
    """This is how often the test misses {items} that *are* {ill}. Use the rate that is about
    {items} that are not {ill}."""
    return 1 - sensitivity


@misconception(title="Used the specificity as the false-positive rate", idea=ideas.TEST_RATES)
def specificity_as_false_positive_rate(specificity: float) -> float:
    """This is the specificity, the probability that this {item} tests *negative*. The question asks
    for the probability of a positive."""
    return specificity


@leaflet.asks(
    Probability(),
    traps=[specificity_as_false_positive_rate, false_negative_for_false_positive],
    hints=[
        "Only one of the two rates is about {items} that are not {ill}.",
        "Each of those tests either negative or positive, so the two probabilities add up to 1.",
    ],
    reason="Without the condition, a result is either a true negative or a false positive. So "
    "the false-positive rate is 1 minus the specificity.",
    steps=[
        "The {item} is not {ill}, so use the specificity. The probability of a negative is "
        "{specificity}.",
        "Subtract that from 1: $1 - {specificity} = {= 1 - specificity}$.",
    ],
)
def leaflet_false_alarm(specificity: float) -> float:
    """One {item} is not {ill}. What is the probability that this {item} tests positive anyway?"""
    return 1 - specificity
