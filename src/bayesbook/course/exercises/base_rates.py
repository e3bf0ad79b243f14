"""Bayes' rule beyond one test: a second result, the tipping point, and three possible causes."""

import numpy as np

from bayesbook.course import topics
from bayesbook.course.candidates import PRIOR_TABLES, Row
from bayesbook.course.mistakes import diagnosis
from bayesbook.course.mistakes.table_update import TABLE_UPDATE
from bayesbook.course.screens import (
    ACCURACIES,
    ACCURACY_STORY,
    RARE_CONDITIONS,
    SCREEN_STORY,
    SCREENS,
)
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import DiagnosticTest, discrete_bayes, from_odds
from bayesbook.models.inputs import Array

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


@misconception
def restarted_from_first_prior(once: float) -> float:
    """This is where one flag left you. What did you believe just before the second result?"""
    return once


@misconception
def posteriors_multiplied(once: float) -> float:
    """This is the first answer squared. Should a second flag make you *less* suspicious?"""
    return once**2


@misconception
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
        ),
        Option("overstates_evidence", "Too high"),
        Option(
            "dependence_adds_evidence",
            "Too low",
            "Picture a second check that just copies the first. How much would it teach you?",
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


tossup = Exercise(
    "tossup",
    "When is a flag a toss-up?",
    ACCURACY_STORY + " You do not yet know how many of the {items} are {ill}.",
    topic=topics.DISCRETE_BAYES,
    move=Move.PRIOR,
    given={"sensitivity": 0.7, "specificity": 0.96},
    vary=ACCURACIES,
    settings=SCREENS,
)


@misconception
def specificity_as_false_positive_rate(sensitivity: float, specificity: float) -> float:
    """This divides by the chance that a sound {item} is *cleared*. What is its chance of a flag?"""
    return sensitivity / specificity


@misconception
def ratio_upside_down(sensitivity: float, specificity: float) -> float:
    """This ratio is upside down. Should a flag raise the odds, or lower them?"""
    return (1 - specificity) / sensitivity


@tossup.asks(
    Number(),
    traps=[
        specificity_as_false_positive_rate,
        ratio_upside_down,
        diagnosis.sensitivity_and_specificity_swapped.computed_by(
            lambda sensitivity, specificity: specificity / (1 - sensitivity)
        ),
    ],
    hints=[
        "Write down the chance of a flag twice: if the {item} is {ill}, and if not.",
        "Divide the sensitivity by the false-positive rate.",
    ],
)
def tossup_ratio(sensitivity: float, specificity: float) -> float:
    """By what factor does a flag multiply the odds that the {item} is {ill}? This is its likelihood
    ratio."""
    return sensitivity / (1 - specificity)


@misconception
def odds_as_probability(ratio: float) -> float:
    """These are the prior *odds* that you need. What probability has those odds?"""
    return 1 / ratio


@misconception
def complement_given(ratio: float) -> float:
    """This is the share that would have to be sound. What share is {ill}?"""
    return from_odds(ratio)


@misconception
def posterior_for_prior() -> float:
    """One half is where you want to stand *after* the flag. Where must you start?"""
    return 0.5


@tossup.asks(
    Probability(),
    traps=[odds_as_probability, complement_given, posterior_for_prior],
    hints=[
        "Posterior odds are prior odds times the likelihood ratio, and even odds are 1.",
        "Solve for the prior odds, then turn them into a probability: odds / (1 + odds).",
    ],
)
def tossup_prevalence(ratio: float) -> float:
    """What proportion of {items} must be {ill} for a flagged one to be exactly as likely {ill} as
    not?"""
    return from_odds(1 / ratio)


culprit = Exercise(
    "culprit",
    "Where did it come from?",
    "{owner!c} gets all its {goods} from three {source}s.\n\n"
    "| {source!c} | A | B | C |\n|---|---|---|---|\n"
    "| Share of all {goods} | {prior[0]} | {prior[1]} | {prior[2]} |\n"
    "| Chance that one of its {goods} is {flaw} | {likelihood[0]} | {likelihood[1]} "
    "| {likelihood[2]} |",
    topic=topics.DISCRETE_BAYES,
    move=Move.POSTERIOR,
    given={"prior": (0.6, 0.3, 0.1), "likelihood": (0.02, 0.07, 0.11)},
    vary={
        "prior": PRIOR_TABLES,
        "likelihood": [
            (0.02, 0.05, 0.12),
            (0.09, 0.01, 0.04),
            (0.03, 0.15, 0.08),
            (0.2, 0.1, 0.05),
        ],
    },
    settings=[
        {"owner": "a bike shop", "goods": "inner tubes", "source": "supplier", "flaw": "leaky"},
        {"owner": "a canteen", "goods": "eggs", "source": "farm", "flaw": "cracked"},
        {"owner": "a library", "goods": "parcels", "source": "courier", "flaw": "late"},
    ],
)


@misconception
def likelihoods_added(likelihood: Row) -> float:
    """This adds up the three chances as they stand. How much of the stock does each apply to?"""
    return sum(likelihood)


@misconception
def likelihoods_averaged(likelihood: Row) -> float:
    """This is a plain average of the three chances. Does each {source} send the same amount?"""
    return float(np.mean(likelihood))


@culprit.asks(
    Probability(),
    traps=[likelihoods_added, likelihoods_averaged],
    hints=[
        "There are three routes to one that is {flaw}. How probable is each route?",
        "Multiply down each column, then add the three products.",
    ],
)
def culprit_overall(prior: Row, likelihood: Row) -> float:
    """What is the probability that one of the {goods}, picked at random, is {flaw}?"""
    return float(np.dot(prior, likelihood))


@culprit.asks(
    Table(Probability(), sums_to_one=True, order="A, B, C"),
    traps=TABLE_UPDATE,
    hints=[
        "The {source}s are your candidates. Which row is the prior, and which the likelihood?",
        "Divide each column's product by the total of the three products.",
    ],
)
def culprit_posterior(prior: Row, likelihood: Row) -> Array:
    """It is {flaw}. Give the probabilities that it came from A, from B and from C."""
    return discrete_bayes(prior, likelihood)
