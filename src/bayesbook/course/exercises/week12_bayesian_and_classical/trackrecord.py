"""How often is it caught?"""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import Beta, coverage, wald_interval

trackrecord = Exercise(
    "trackrecord",
    "How often is it caught?",
    "Suppose that the share of {who} who {do} is really {rate}. Survey after survey samples "
    "{trials} of them, and each reports a 95% interval. A method's *coverage* is the probability "
    "that its interval holds the true share.",
    topic=topics.CLASSICAL,
    move=Move.PREDICTION,
    given={"prior": Beta(1, 1), "rate": 0.12, "trials": 16},
    vary={
        "prior": [Beta(1, 1), Beta(2, 2), Beta(6, 4), Beta(12, 12)],
        "rate": (0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.75, 0.85),
        "trials": range(10, 31),
    },
    settings=SURVEYS[::-1],
)
LEVEL = 0.95


@misconception(title="Gave the stated level in place of the actual coverage", idea=ideas.COVERAGE)
def level_for_coverage() -> float:
    """This is the level on the label. Does the method live up to it, at this share and size?"""
    return LEVEL


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(method: Beta, rate: float, trials: int) -> float:
    """This is how often the interval *misses*. Which counts did you add up?"""
    return 1 - coverage(method, rate, trials, LEVEL)


@misconception(title="Treated every possible count as equally likely", idea=ideas.WEIGHTED_AVERAGE)
def counts_not_weighted(trials: int, rate: float) -> float:
    """This is the share of possible counts whose interval works. Are all counts equally likely?"""
    intervals = [wald_interval(count, trials, LEVEL) for count in range(trials + 1)]
    return sum(low <= rate <= high for low, high in intervals) / len(intervals)


@trackrecord.asks(
    Probability(),
    traps=[
        level_for_coverage,
        counts_not_weighted,
        complement_given.computed_by(
            lambda rate, trials: 1 - coverage("wald", rate, trials, LEVEL)
        ),
    ],
    hints=[
        "List every count that a survey could give, and the interval that each leads to.",
        "Add up the Binomial probabilities of the counts whose interval holds {rate}.",
    ],
)
def trackrecord_wald(rate: float, trials: int) -> float:
    """Give the exact coverage of the Wald interval, to three significant figures."""
    return coverage("wald", rate, trials, LEVEL)


@trackrecord.asks(
    Probability(),
    traps=[level_for_coverage, complement_given.using(method="prior")],
    hints=[
        "Only the lines for the two ends change. Each count has a posterior of its own.",
        "`stats.beta.interval(level, first_shapes, second_shapes)` takes whole arrays of shapes.",
    ],
)
def trackrecord_bayes(prior: Beta, rate: float, trials: int) -> float:
    """Do the same for the equal-tailed credible interval from the prior {prior}."""
    return coverage(prior, rate, trials, LEVEL)


@trackrecord.asks(
    Choice(
        Option(
            "confidence_called_exact",
            "A confidence interval always has exactly its stated coverage.",
            "Look at your first answer. Is the Wald formula exact, or an approximation?",
            title="Thought that a confidence interval's coverage is always exact",
            idea=ideas.COVERAGE,
        ),
        Option(
            "credible_called_exact",
            "A credible interval has its stated coverage at every true share.",
            "Look at your second answer. What would a strong prior, far from the truth, do?",
            title="Thought that a credible interval's coverage is always exact",
            idea=ideas.COVERAGE,
        ),
        Option(
            "coverage_called_classical_only",
            "Coverage means nothing for a credible interval.",
            "You have just computed it. Can't any recipe be tried on repeated samples?",
            title="Thought that credible intervals have no coverage",
            idea=ideas.COVERAGE,
        ),
        Option("coverage_must_be_checked", "Either kind can stray from its label, so check."),
    ),
    hints=["Compare each answer with the label.", "Try your code at another true share."],
)
def trackrecord_moral() -> str:
    """What should you take from this?"""
    return "coverage_must_be_checked"
