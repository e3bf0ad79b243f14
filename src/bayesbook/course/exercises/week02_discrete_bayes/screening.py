"""What does a flag mean?"""

from dataclasses import astuple

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row
from bayesbook.course.mistakes import diagnosis
from bayesbook.course.screens import RARE_CONDITIONS, SCREEN_STORY, SCREENS
from bayesbook.marking.declare import Count, Exercise, Move, Probability, Table, misconception
from bayesbook.models import DiagnosticTest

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


@misconception(title="Swapped the sensitivity and the specificity", idea=ideas.TEST_RATES)
def sensitivity_and_specificity_swapped(
    crowd: int, prevalence: float, sensitivity: float, specificity: float
) -> Row:
    """The two rates seem to have changed places. Which one is about {items} that are {ill}?"""
    return _cells(crowd, prevalence, specificity, sensitivity)


@misconception(title="Ignored how common the condition is to begin with", idea=ideas.BASE_RATE)
def base_rate_ignored(crowd: int, sensitivity: float, specificity: float) -> Row:
    """This splits the {crowd:,} into equal halves. How many of them are {ill}?"""
    return _cells(crowd, 0.5, sensitivity, specificity)


@misconception(title="Split the cases into groups that miss the total", idea=ideas.TEST_RATES)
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


@misconception(title="Left the false positives out of the total", idea=ideas.TEST_RATES)
def false_positives_left_out(counts: Row, crowd: int) -> float:
    """This counts only the flags that are deserved. Are any other {items} flagged?"""
    return counts[0] / crowd


@misconception(title="Gave the test's accuracy for its rate of positives", idea=ideas.TEST_RATES)
def accuracy_for_positives(counts: Row, crowd: int) -> float:
    """This is how often the result is *right*. Which two groups are flagged?"""
    return (counts[0] + counts[3]) / crowd


@misconception(title="Gave a count where a share was wanted", idea=ideas.COUNT_OR_SHARE)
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
