"""From four counts to the probability of the condition after a positive."""

from dataclasses import astuple

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import Row
from bayesbook.course.mistakes import diagnosis
from bayesbook.course.screens import RARE_CONDITIONS, SCREEN_STORY, SCREENS
from bayesbook.marking.declare import Count, Exercise, Move, Probability, Table, misconception
from bayesbook.models import DiagnosticTest

screening = Exercise(
    "screening",
    "What does a positive result mean?",
    SCREEN_STORY + " Imagine that {crowd:,} {items} are tested.",
    topic=topics.DISCRETE_BAYES,
    move=Move.POSTERIOR,
    given={"prevalence": 0.03, "sensitivity": 0.85, "specificity": 0.92, "crowd": 10_000},
    vary=RARE_CONDITIONS,
    settings=SCREENS,
    section="Worked example: count the four groups",
)


def _cells(crowd: int, *rates: float) -> Row:
    return [round(cell) for cell in astuple(DiagnosticTest(*rates).table(crowd))]


@misconception(title="Swapped the sensitivity and the specificity", idea=ideas.TEST_RATES)
def sensitivity_and_specificity_swapped(
    crowd: int, prevalence: float, sensitivity: float, specificity: float
) -> Row:
    """The sensitivity and the specificity were swapped. The sensitivity is about {items} that are
    {ill}, and the specificity is about those that are not."""
    return _cells(crowd, prevalence, specificity, sensitivity)


@misconception(title="Ignored how common the condition is to begin with", idea=ideas.BASE_RATE)
def base_rate_ignored(crowd: int, sensitivity: float, specificity: float) -> Row:
    """This splits the {crowd:,} into equal halves. Only {prevalence:.0%} of them are {ill}."""
    return _cells(crowd, 0.5, sensitivity, specificity)


@misconception(title="Split the cases into groups that miss the total", idea=ideas.TEST_RATES)
def groups_miss_the_total(answer: Row, crowd: int) -> bool:
    """Your four counts do not add up to {crowd:,}. They must, because every {item} is in exactly
    one group."""
    return round(sum(answer)) != crowd


@screening.asks(
    Table(Count()),
    traps=[sensitivity_and_specificity_swapped, base_rate_ignored, groups_miss_the_total],
    hints=[
        "First split the {crowd:,} into those that are {ill} and those that are not.",
        "Multiply the first group by the sensitivity to get its positives. Multiply the second "
        "by the specificity to get its negatives. Subtract to find the other two counts.",
    ],
    reason="The prevalence says how many have the condition. The sensitivity applies only to "
    "that group, and the specificity only to the rest.",
    steps=[
        r"Count those that are {ill}: ${crowd:,} \times {prevalence} = "
        "{affected := round(crowd * prevalence)}$. The other {others := crowd - affected:,} are "
        "not.",
        r"Of those that are {ill}, ${affected} \times {sensitivity} = "
        "{found := round(affected * sensitivity)}$ test positive. The other "
        "{missed := affected - found} test negative.",
        r"Of those that are not, ${others:,} \times {specificity} = "
        "{cleared := round(others * specificity):,}$ test negative. The other "
        "{alarms := others - cleared:,} test positive.",
        "In the order asked for, the counts are `[{= (found, missed, alarms, cleared)}]`.",
    ],
)
def screening_counts(crowd: int, prevalence: float, sensitivity: float, specificity: float) -> Row:
    """How many do you expect in each group? Give four counts, in this order: {ill} and positive;
    {ill} and negative; not {ill} and positive; not {ill} and negative."""
    return _cells(crowd, prevalence, sensitivity, specificity)


@misconception(title="Left the false positives out of the total", idea=ideas.TEST_RATES)
def false_positives_left_out(counts: Row, crowd: int) -> float:
    """This counts only the true positives. Some {items} that are not {ill} also test positive."""
    return counts[0] / crowd


@misconception(title="Gave the test's accuracy for its rate of positives", idea=ideas.TEST_RATES)
def accuracy_for_positives(counts: Row, crowd: int) -> float:
    """This is how often the result is *right*. Add the two groups whose result is *positive*."""
    return (counts[0] + counts[3]) / crowd


@misconception(title="Gave a count where a share was wanted", idea=ideas.COUNT_OR_SHARE)
def count_for_share(counts: Row) -> float:
    """This is the *number* that test positive. For a probability, divide it by the number
    tested."""
    return counts[0] + counts[2]


@screening.asks(
    Probability(),
    traps=[false_positives_left_out, accuracy_for_positives, count_for_share],
    hints=[
        "Two of the four groups test positive.",
        "Add those two groups, and divide by the number tested.",
    ],
    reason="A positive result is either a true positive or a false positive, so both groups "
    "count. This probability is $f(y)$, the bottom of Bayes' rule.",
    steps=[
        "Add the true positives and the false positives: ${counts[0]} + {counts[2]} = "
        "{positives := counts[0] + counts[2]}$.",
        r"Divide by the number tested: $\frac{positives}{crowd:,} \approx "
        "{= positives / crowd:.3g}$.",
    ],
)
def screening_flagged(counts: Row, crowd: int) -> float:
    """What is the probability that a randomly chosen {item} tests positive?"""
    return (counts[0] + counts[2]) / crowd


@screening.asks(
    Probability(),
    traps=diagnosis.AFTER_POSITIVE,
    hints=[
        "You know that the result is positive, so leave out the two negative groups.",
        "Divide the true positives by all the positives.",
    ],
    reason="Once you know the result, only the positives count. When a condition is rare, a "
    "small false-positive rate applies to a very large group, so many of the positives are false.",
    steps=[
        "Count all the positives: ${counts[0]} + {counts[2]} = "
        "{positives := counts[0] + counts[2]}$.",
        r"Divide the true positives by that total: $\frac{counts[0]}{positives} \approx "
        "{= counts[0] / positives:.3g}$.",
    ],
)
def screening_posterior(counts: Row, crowd: int, flagged: float) -> float:
    """One {item} tests positive. What is the probability that this {item} is {ill}?"""
    return counts[0] / crowd / flagged


screening.asks_in_words(
    "Without a formula, explain why your last answer is not {sensitivity:.0%}.",
    review=[
        "Did I say how rare the condition is?",
        "Did I compare the true positives with the false positives?",
    ],
)
