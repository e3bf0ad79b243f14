"""What does an all-clear mean?"""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.screens import ACCURACIES, SCREEN_STORY, SCREENS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import DiagnosticTest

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


@misconception(title="Reversed a conditional probability", idea=ideas.CONDITIONING)
def conditional_reversed(sensitivity: float) -> float:
    """This is the chance of being cleared, given that the {item} is {ill}. Which of those two
    facts do you know?"""
    return 1 - sensitivity


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(test: DiagnosticTest) -> float:
    """This is the chance that the all-clear is *right*. What does the question ask for?"""
    return 1 - test.after_negative()


@misconception(title="Used a joint probability as a conditional one", idea=ideas.CONDITIONING)
def joint_for_conditional(test: DiagnosticTest) -> float:
    """This is the share of *all* {items} that are both {ill} and cleared. Which group should you
    divide by?"""
    return test.table().false_negatives


@misconception(title="Used the opposite result to the one observed", idea=ideas.OPPOSITE_EVENT)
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
            title="Thought that high specificity makes a negative sure",
            idea=ideas.TEST_RATES,
        ),
        Option(
            "sample_size_fixes_test",
            "Checking ten times as many {items}",
            "Every group would grow tenfold. Would any fraction change?",
            title="Thought that testing more cases improves a test",
            idea=ideas.TEST_RATES,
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
