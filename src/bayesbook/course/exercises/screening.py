"""One result from an imperfect test: which conditional is which, a flag, and an all-clear."""

from dataclasses import astuple

from bayesbook.course import topics
from bayesbook.course.candidates import Row
from bayesbook.course.mistakes import diagnosis
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.screens import ACCURACIES, RARE_CONDITIONS, SCREEN_STORY, SCREENS
from bayesbook.marking.declare import (
    Choice,
    Count,
    Exercise,
    Move,
    Option,
    Probability,
    Sentence,
    Table,
    misconception,
)
from bayesbook.models import DiagnosticTest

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
            ),
            Option(
                "joint_for_conditional",
                "all the {items} checked",
                "Sensitivity is measured on one kind of {item} only. Which kind?",
            ),
            Option("among_the_affected", "the {items} that are {ill}"),
        ],
        [
            Option("share_flagged", "flagged"),
            Option(
                "truth_for_result",
                "truly {ill}",
                "Sensitivity starts from the truth. What does it go on to count?",
            ),
            Option("misses_for_hits", "cleared", "Would a more sensitive test clear more of them?"),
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


@misconception
def false_negative_for_false_positive(sensitivity: float) -> float:
    """This is how often {items} that are {ill} get missed. Which rate is about the sound ones?"""
    return 1 - sensitivity


@misconception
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


screening = Exercise(
    "screening",
    "What does a flag mean?",
    SCREEN_STORY + " Picture {crowd:,} {items} being checked.",
    topic=topics.DISCRETE_BAYES,
    move=Move.POSTERIOR,
    given={"prevalence": 0.03, "sensitivity": 0.85, "specificity": 0.92, "crowd": 10_000},
    vary=RARE_CONDITIONS,
    settings=SCREENS,
)


def _cells(crowd: int, *rates: float) -> Row:
    return [round(cell) for cell in astuple(DiagnosticTest(*rates).table(crowd))]


@misconception
def sensitivity_and_specificity_swapped(
    crowd: int, prevalence: float, sensitivity: float, specificity: float
) -> Row:
    """The two rates seem to have changed places. Which one is about {items} that are {ill}?"""
    return _cells(crowd, prevalence, specificity, sensitivity)


@misconception
def base_rate_ignored(crowd: int, sensitivity: float, specificity: float) -> Row:
    """This splits the {crowd:,} into equal halves. How many of them are {ill}?"""
    return _cells(crowd, 0.5, sensitivity, specificity)


@misconception
def groups_miss_the_total(answer: Row, crowd: int) -> bool:
    """Every {item} belongs to exactly one group. Do your four add up to {crowd:,}?"""
    return round(sum(answer)) != crowd


@screening.asks(
    Table(Count()),
    traps=[sensitivity_and_specificity_swapped, base_rate_ignored, groups_miss_the_total],
    hints=[
        "First split the {crowd:,} into those that are {ill} and those that are not.",
        "Split the first group by the sensitivity, and the second by the specificity.",
    ],
)
def screening_counts(crowd: int, prevalence: float, sensitivity: float, specificity: float) -> Row:
    """How many do you expect in each group? Give four counts, in this order: {ill} and flagged;
    {ill} and cleared; not {ill} and flagged; not {ill} and cleared."""
    return _cells(crowd, prevalence, sensitivity, specificity)


@misconception
def false_positives_left_out(counts: Row, crowd: int) -> float:
    """This counts only the flags that are deserved. Are any other {items} flagged?"""
    return counts[0] / crowd


@misconception
def accuracy_for_positives(counts: Row, crowd: int) -> float:
    """This is how often the result is *right*. Which two groups are flagged?"""
    return (counts[0] + counts[3]) / crowd


@misconception
def count_for_share(counts: Row) -> float:
    """This is the *number* flagged. Out of how many?"""
    return counts[0] + counts[2]


@screening.asks(
    Probability(),
    traps=[false_positives_left_out, accuracy_for_positives, count_for_share],
    hints=[
        "There are two ways to be flagged.",
        "Add the two flagged groups, and divide by the number checked.",
    ],
)
def screening_flagged(counts: Row, crowd: int) -> float:
    """What is the probability that a randomly chosen {item} is flagged?"""
    return (counts[0] + counts[2]) / crowd


@screening.asks(
    Probability(),
    traps=diagnosis.AFTER_POSITIVE,
    hints=[
        "You know the result, so the cleared groups no longer matter.",
        "Of all the flagged {items}, what fraction are {ill}?",
    ],
)
def screening_posterior(counts: Row, crowd: int, flagged: float) -> float:
    """One {item} is flagged. What is the probability that this {item} is {ill}?"""
    return counts[0] / crowd / flagged


screening.asks_in_words(
    "Without a formula, explain why your last answer is not {sensitivity:.0%}.",
    review=["Did I say how rare the problem is?", "Did I compare true alarms with false ones?"],
)

allclear = Exercise(
    "allclear",
    "What does an all-clear mean?",
    SCREEN_STORY + " One {item} is checked, and **cleared**.",
    topic=topics.DISCRETE_BAYES,
    move=Move.POSTERIOR,
    given={"prevalence": 0.3, "sensitivity": 0.75, "specificity": 0.94},
    vary={**ACCURACIES, "prevalence": (0.15, 0.2, 0.3, 0.35, 0.4)},
    settings=SCREENS,
)


@allclear.derives
def allclear_test(prevalence: float, sensitivity: float, specificity: float) -> DiagnosticTest:
    return DiagnosticTest(prevalence, sensitivity, specificity)


@misconception
def conditional_reversed(sensitivity: float) -> float:
    """This is the chance of being cleared, given that the {item} is {ill}. Which of those two
    facts do you know?"""
    return 1 - sensitivity


@misconception
def complement_given(test: DiagnosticTest) -> float:
    """This is the chance that the all-clear is *right*. What does the question ask for?"""
    return 1 - test.after_negative()


@misconception
def joint_for_conditional(test: DiagnosticTest) -> float:
    """This is the share of *all* {items} that are both {ill} and cleared. Which group should you
    divide by?"""
    return test.table().false_negatives


@misconception
def opposite_outcome(test: DiagnosticTest) -> float:
    """This is the update after a flag. Which result came back?"""
    return test.after_positive()


@allclear.asks(
    Probability(),
    traps=[
        conditional_reversed,
        complement_given,
        joint_for_conditional,
        opposite_outcome,
        no_update.using(prior="prevalence"),
    ],
    hints=[
        "Picture a large crowd again, and keep only those that are cleared.",
        "Divide the number that are {ill} and cleared by the number cleared in all.",
    ],
)
def allclear_missed(test: DiagnosticTest) -> float:
    """What is the probability that this {item} is {ill} all the same?"""
    return test.after_negative()


@allclear.asks(
    Choice(
        Option("raise_sensitivity", "A sensitivity of 100%"),
        Option(
            "specificity_rules_out",
            "A specificity of 100%",
            "That ends false alarms. Does it stop anything from slipping through?",
        ),
        Option(
            "sample_size_fixes_test",
            "Checking ten times as many {items}",
            "Every group would grow tenfold. Would any fraction change?",
        ),
    ),
    hints=[
        "Which of the four groups makes an all-clear untrustworthy?",
        "Find the change that would empty that group.",
    ],
)
def allclear_remedy() -> str:
    """Which change would let you trust an all-clear completely?"""
    return "raise_sensitivity"
