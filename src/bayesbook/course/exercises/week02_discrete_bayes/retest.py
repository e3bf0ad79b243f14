"""Update on two positive results."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import diagnosis
from bayesbook.course.screens import RARE_CONDITIONS, SCREEN_STORY, SCREENS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import DiagnosticTest

retest = Exercise(
    "retest",
    "A second test",
    SCREEN_STORY
    + " One {item} is tested twice, and both results are positive. Assume that the two results "
    "are independent, given whether the {item} is {ill}.",
    topic=topics.DISCRETE_BAYES,
    move=Move.POSTERIOR,
    given={"prevalence": 0.04, "sensitivity": 0.9, "specificity": 0.88},
    vary=RARE_CONDITIONS,
    settings=SCREENS,
    section="A second test",
)


@retest.asks(
    Probability(),
    traps=diagnosis.AFTER_POSITIVE,
    hints=[
        "A positive is either a true positive or a false positive. Find the probability of each.",
        "For a true positive, multiply the prevalence by the sensitivity. For a false positive, "
        "multiply 1 minus the prevalence by 1 minus the specificity.",
        "Divide the probability of a true positive by the total of the two.",
    ],
    reason="Bayes' rule divides the probability of a true positive by the probability of any "
    "positive, true or false.",
    section="The same calculation, as Bayes' rule",
    steps=[
        r"True positive: ${prevalence} \times {sensitivity} = "
        "{found := prevalence * sensitivity}$.",
        r"False positive: $(1 - {prevalence}) \times (1 - {specificity}) = "
        "{alarms := (1 - prevalence) * (1 - specificity)}$.",
        r"Divide the first by their total: $\frac{found}{= found + alarms} \approx "
        "{= found / (found + alarms):.3g}$.",
    ],
)
def retest_once(prevalence: float, sensitivity: float, specificity: float) -> float:
    """After the first positive alone, what is the probability that the {item} is {ill}?"""
    return DiagnosticTest(prevalence, sensitivity, specificity).after_positive()


@misconception(title="Started again from the first prior", idea=ideas.SEQUENTIAL)
def restarted_from_first_prior(once: float) -> float:
    """This is the probability after only one positive. Update again, with this number as the prior
    in place of the prevalence."""
    return once


@misconception(title="Multiplied two posterior probabilities together", idea=ideas.SEQUENTIAL)
def posteriors_multiplied(once: float) -> float:
    """This is the first answer times itself, which is smaller. A second positive should raise the
    probability. Use the first answer as the prior in a new update."""
    return once**2


@misconception(title="Treated two test results as two separate chances", idea=ideas.SEQUENTIAL)
def results_as_separate_chances(once: float) -> float:
    """This treats the two results as two separate chances of being {ill}, but there is only one
    {item}. Use the first answer as the prior in a new update."""
    return 1 - (1 - once) ** 2


@retest.asks(
    Probability(),
    traps=[
        restarted_from_first_prior,
        posteriors_multiplied,
        results_as_separate_chances,
        diagnosis.conditional_reversed.computed_by(lambda sensitivity: sensitivity**2).saying(
            "This is the probability of two positives, given that the {item} is {ill}. The "
            "question is the other way around: you know the results."
        ),
    ],
    hints=[
        "The posterior after one result is the prior for the next.",
        "Repeat the calculation, with your unrounded first answer in place of the prevalence.",
    ],
    reason="The posterior after the first result is the prior for the second. The same "
    "sensitivity and specificity apply again because the results are independent.",
    steps=[
        "The prior is now the first answer, {once:.4g}.",
        r"True positive: ${once:.4g} \times {sensitivity} \approx "
        "{found := once * sensitivity:.4g}$.",
        r"False positive: $(1 - {once:.4g}) \times (1 - {specificity}) \approx "
        "{alarms := (1 - once) * (1 - specificity):.4g}$.",
        r"Divide the first by their total: $\frac{found:.4g}{= found + alarms:.4g} \approx "
        "{= found / (found + alarms):.3g}$.",
    ],
)
def retest_twice(once: float, sensitivity: float, specificity: float) -> float:
    """What is that probability after both positives?"""
    return DiagnosticTest(once, sensitivity, specificity).after_positive()


@retest.asks(
    Choice(
        Option(
            "dependence_ignored",
            "About right",
            "Your calculation assumed independent results. If false positives tend to repeat, "
            "that assumption is false, and the answer changes.",
            title="Treated linked test results as independent",
            idea=ideas.DEPENDENCE,
        ),
        Option("overstates_evidence", "Too high"),
        Option(
            "dependence_adds_evidence",
            "Too low",
            "This gives the second result extra weight. A result that tends to copy the first "
            "one cannot tell you more than an independent result does.",
            title="Thought that linked results give extra evidence",
            idea=ideas.DEPENDENCE,
        ),
    ),
    hints=[
        "Take the extreme case, in which the second result always repeats the first.",
        "In that case the second test tells you nothing new. Compare your answers for one "
        "positive and for two.",
    ],
    reason="If errors repeat, a second positive is partly the same information again. Treating "
    "it as independent counts that information twice.",
)
def retest_quirk() -> str:
    """Now suppose that false positives are caused by something permanent about the {item}, so they
    tend to repeat. Is your answer for two positives then about right, too high or too low?"""
    return "overstates_evidence"
