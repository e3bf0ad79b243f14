"""The probability of the condition after a negative."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.screens import ACCURACIES, SCREEN_STORY, SCREENS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import DiagnosticTest

allclear = Exercise(
    "allclear",
    "What does a negative result mean?",
    SCREEN_STORY + " One {item} tests **negative**.",
    topic=topics.DISCRETE_BAYES,
    move=Move.POSTERIOR,
    given={"prevalence": 0.3, "sensitivity": 0.75, "specificity": 0.94},
    vary={**ACCURACIES, "prevalence": (0.15, 0.2, 0.3, 0.35, 0.4)},
    settings=SCREENS,
    section="After a negative result",
)


@allclear.derives
def allclear_test(prevalence: float, sensitivity: float, specificity: float) -> DiagnosticTest:
    return DiagnosticTest(prevalence, sensitivity, specificity)


@misconception(title="Reversed a conditional probability", idea=ideas.CONDITIONING)
def conditional_reversed(sensitivity: float) -> float:
    """This is the probability of a negative result, given that the {item} is {ill}. The question is
    the other way around: you know the result, and want the probability of being {ill}."""
    return 1 - sensitivity


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(test: DiagnosticTest) -> float:
    """This is the probability that the {item} is *not* {ill}. The question asks for the
    opposite."""
    return 1 - test.after_negative()


@misconception(title="Used a joint probability as a conditional one", idea=ideas.CONDITIONING)
def joint_for_conditional(test: DiagnosticTest) -> float:
    """This is the proportion of *all* {items} that are both {ill} and negative. You know that the
    result is negative, so divide by the probability of a negative."""
    return test.table().false_negatives


@misconception(title="Used the opposite result to the one observed", idea=ideas.OPPOSITE_EVENT)
def opposite_outcome(test: DiagnosticTest) -> float:
    """This is the probability after a *positive* result. This result was negative."""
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
        "Imagine testing a large number of {items}, and split them into the four groups. Keep "
        "the two that test negative.",
        "Divide the false negatives by all the negatives.",
    ],
    reason="After a negative result, only the negatives count. The ones that have the condition "
    "are the false negatives.",
    steps=[
        r"Find the probability of being {ill} and negative: ${prevalence} \times (1 - "
        "{sensitivity}) = {missed := prevalence * (1 - sensitivity)}$.",
        r"Find the probability of being not {ill} and negative: $(1 - {prevalence}) \times "
        "{specificity} = {cleared := (1 - prevalence) * specificity}$.",
        "Add them to get the probability of a negative: {negative := missed + cleared}.",
        r"Divide: $\frac{missed}{negative} \approx {= missed / negative:.3g}$.",
    ],
)
def allclear_missed(test: DiagnosticTest) -> float:
    """What is the probability that this {item} is {ill} anyway?"""
    return test.after_negative()


@allclear.asks(
    Choice(
        Option("raise_sensitivity", "A sensitivity of 100%"),
        Option(
            "specificity_rules_out",
            "A specificity of 100%",
            "That removes the false *positives*. It changes nothing for the {items} that are "
            "{ill}, so some would still be missed.",
            title="Thought that high specificity makes a negative sure",
            idea=ideas.TEST_RATES,
        ),
        Option(
            "sample_size_fixes_test",
            "Testing ten times as many {items}",
            "Testing more does not improve the test. Every group would be ten times as large, so "
            "the proportions would stay the same.",
            title="Thought that testing more cases improves a test",
            idea=ideas.TEST_RATES,
        ),
    ),
    hints=[
        "One of the four groups holds the negative results that are wrong. Find it.",
        "Look for the change that would leave that group empty.",
    ],
    reason="A negative result is wrong only when the test misses a real case. A test that finds "
    "every real case has no false negatives.",
)
def allclear_remedy() -> str:
    """Which change would let you trust a negative result completely?"""
    return "raise_sensitivity"
