"""A second opinion."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import diagnosis
from bayesbook.course.screens import RARE_CONDITIONS, SCREEN_STORY, SCREENS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import DiagnosticTest

retest = Exercise(
    "retest",
    "A second opinion",
    SCREEN_STORY + " One {item} is flagged, checked again, and flagged again. Take the two results "
    "to be independent, given the truth about that {item}.",
    topic=topics.DISCRETE_BAYES,
    move=Move.POSTERIOR,
    given={"prevalence": 0.04, "sensitivity": 0.9, "specificity": 0.88},
    vary=RARE_CONDITIONS,
    settings=SCREENS,
)


@retest.asks(
    Probability(),
    traps=diagnosis.AFTER_POSITIVE,
    hints=[
        "A flag is either a true alarm or a false one. How common is each?",
        "True alarms are prevalence times sensitivity. Divide by true and false alarms together.",
    ],
)
def retest_once(prevalence: float, sensitivity: float, specificity: float) -> float:
    """After the first flag alone, what is the probability that the {item} is {ill}?"""
    return DiagnosticTest(prevalence, sensitivity, specificity).after_positive()


@misconception(title="Started again from the first prior", idea=ideas.SEQUENTIAL)
def restarted_from_first_prior(once: float) -> float:
    """This is where one flag left you. What did you believe just before the second result?"""
    return once


@misconception(title="Multiplied two posterior probabilities together", idea=ideas.SEQUENTIAL)
def posteriors_multiplied(once: float) -> float:
    """This is the first answer squared. Should a second flag make you *less* suspicious?"""
    return once**2


@misconception(title="Treated two test results as two separate chances", idea=ideas.SEQUENTIAL)
def results_as_separate_chances(once: float) -> float:
    """This treats the flags as two separate chances of being {ill}, but there is only one {item}.
    What is your prior for the second check?"""
    return 1 - (1 - once) ** 2


@retest.asks(
    Probability(),
    traps=[
        restarted_from_first_prior,
        posteriors_multiplied,
        results_as_separate_chances,
        diagnosis.conditional_reversed.computed_by(lambda sensitivity: sensitivity**2).saying(
            "This is the chance of two flags, given that the {item} is {ill}. Which of those facts "
            "do you know, and which are you asking about?"
        ),
    ],
    hints=[
        "The posterior after one result is the prior for the next.",
        "Repeat the calculation, with your unrounded first answer in place of the prevalence.",
    ],
)
def retest_twice(once: float, sensitivity: float, specificity: float) -> float:
    """What is it after both flags?"""
    return DiagnosticTest(once, sensitivity, specificity).after_positive()


@retest.asks(
    Choice(
        Option(
            "dependence_ignored",
            "About right",
            "If a false alarm tends to repeat, how surprising is the second one?",
            title="Treated linked test results as independent",
            idea=ideas.DEPENDENCE,
        ),
        Option("overstates_evidence", "Too high"),
        Option(
            "dependence_adds_evidence",
            "Too low",
            "Picture a second check that just copies the first. How much would it teach you?",
            title="Thought that linked results give extra evidence",
            idea=ideas.DEPENDENCE,
        ),
    ),
    hints=[
        "Go to the extreme, where the second result always repeats the first.",
        "Where would your belief stand then, compared with your last answer?",
    ],
)
def retest_quirk() -> str:
    """Now suppose that false alarms come from a lasting quirk of the {item}, and so tend to repeat.
    Is your answer for two flags then about right, too high or too low?"""
    return "overstates_evidence"
