"""How often does an interval contain the true value?"""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import Beta, beta_binomial, coverage, wald_interval

trackrecord = Exercise(
    "trackrecord",
    "How often does an interval contain the true value?",
    r"Suppose that the true proportion of {who} who {do} is $\theta = {rate}$. Many studies each "
    "take a sample of $n = {trials}$, and each reports a 95% interval. A method's *coverage* "
    r"is the probability that its interval contains the true $\theta$.",
    topic=topics.CLASSICAL,
    move=Move.PREDICTION,
    given={"prior": Beta(1, 1), "rate": 0.12, "trials": 16},
    vary={
        "prior": [Beta(1, 1), Beta(2, 2), Beta(6, 4), Beta(12, 12)],
        "rate": (0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.75, 0.85),
        "trials": range(10, 31),
    },
    settings=SURVEYS[::-1],
    section="Coverage: testing an interval method",
)
LEVEL = 0.95


def _counts_that_hit(intervals: list[tuple[float, float]], rate: float) -> list[int]:
    return [count for count, (low, high) in enumerate(intervals) if low <= rate <= high]


def _wald_hits(rate: float, trials: int) -> list[int]:
    return _counts_that_hit([wald_interval(y, trials, LEVEL) for y in range(trials + 1)], rate)


def _credible_hits(prior: Beta, rate: float, trials: int) -> list[int]:
    posteriors = (beta_binomial(prior, y, trials) for y in range(trials + 1))
    return _counts_that_hit([posterior.interval(LEVEL) for posterior in posteriors], rate)


@misconception(title="Gave the stated level in place of the actual coverage", idea=ideas.COVERAGE)
def level_for_coverage() -> float:
    r"""This is the stated level. The real coverage can be different, so you have to calculate it
    for this $\theta$ and this $n$."""
    return LEVEL


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(method: Beta, rate: float, trials: int) -> float:
    r"""This is how often the interval *misses* $\theta$. Add up the counts whose interval contains
    it."""
    return 1 - coverage(method, rate, trials, LEVEL)


@misconception(title="Treated every possible count as equally likely", idea=ideas.WEIGHTED_AVERAGE)
def counts_not_weighted(trials: int, rate: float) -> float:
    """This treats every possible count as equally likely. Some counts are much more likely than
    others, so add their Binomial probabilities."""
    return len(_wald_hits(rate, trials)) / (trials + 1)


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
        "List every count that a survey could give, and find the Wald interval for each.",
        "Add the Binomial probabilities of the counts whose interval contains {rate}. The "
        "lesson's code does this once you change `truth` and `n`.",
    ],
    reason=r"Each possible count leads to one interval, which either contains $\theta$ or misses "
    "it. The coverage is the total probability of the counts whose interval contains it.",
    steps=[
        "List every possible count: `counts = np.arange({= trials + 1})`.",
        "Find their probabilities: `chances = stats.binom.pmf(counts, {trials}, {rate})`.",
        "Find each count's Wald interval, as in the lesson. It contains {rate} for these counts: "
        "{hits := _wald_hits(rate, trials)}.",
        "Add the probabilities of those counts, with `chances[holds].sum()`. The coverage is "
        "{= stats.binom.pmf(hits, trials, rate).sum():.3g}.",
    ],
)
def trackrecord_wald(rate: float, trials: int) -> float:
    """Give the coverage of the 95% Wald interval, with $z = 1.96$, to three significant figures.
    You can copy the lesson's code and change its numbers."""
    return coverage("wald", rate, trials, LEVEL)


@trackrecord.asks(
    Probability(),
    traps=[level_for_coverage, complement_given.using(method="prior")],
    hints=[
        "Keep the same counts and probabilities. Only the two ends change, because each count "
        "now has its own posterior.",
        "`stats.beta.interval(0.95, {prior.alpha} + counts, {prior.beta} + n - counts)` gives "
        "the lower and upper ends for all the counts.",
    ],
    reason="A credible interval is also calculated from the count. So its coverage is found in "
    "the same way, and it depends on the prior.",
    steps=[
        "List every possible count: `counts = np.arange({= trials + 1})`.",
        "Find their probabilities: `chances = stats.binom.pmf(counts, {trials}, {rate})`.",
        "Find each count's credible interval: `lower, upper = stats.beta.interval(0.95, "
        "{prior.alpha} + counts, {prior.beta} + {trials} - counts)`.",
        "The interval contains {rate} for {= len(_credible_hits(prior, rate, trials))} of the "
        "possible counts.",
        "Add the probabilities of those counts, with `chances[holds].sum()`. The coverage is "
        "{= stats.binom.pmf(_credible_hits(prior, rate, trials), trials, rate).sum():.3g}.",
    ],
)
def trackrecord_bayes(prior: Beta, rate: float, trials: int) -> float:
    """Give the coverage of the 95% equal-tailed credible interval, with the prior {prior}."""
    return coverage(prior, rate, trials, LEVEL)


@trackrecord.asks(
    Choice(
        Option(
            "confidence_called_exact",
            "A confidence interval always has exactly its stated coverage.",
            "The Wald formula is an approximation, so its coverage can differ from its level. "
            "Compare your first answer with 95%.",
            title="Thought that a confidence interval's coverage is always exact",
            idea=ideas.COVERAGE,
        ),
        Option(
            "credible_called_exact",
            r"A credible interval has its stated coverage at every true $\theta$.",
            r"A credible interval's coverage changes with $\theta$. If a strong prior is far from "
            r"the true $\theta$, most intervals miss it.",
            title="Thought that a credible interval's coverage is always exact",
            idea=ideas.COVERAGE,
        ),
        Option(
            "coverage_called_classical_only",
            "Coverage cannot be calculated for a credible interval.",
            "Any interval method can be tried on repeated samples. The second part did that for "
            "a credible interval.",
            title="Thought that credible intervals have no coverage",
            idea=ideas.COVERAGE,
        ),
        Option(
            "coverage_must_be_checked", "Either method's coverage can differ from its stated level."
        ),
    ),
    hints=[
        "Compare each of your two answers with 95%.",
        r"Look at the lesson's plot, which shows the coverage at every true $\theta$.",
    ],
    reason="The Wald formula is approximate, and a credible interval's level is a posterior "
    r"probability. Neither one guarantees a coverage at one particular $\theta$.",
)
def trackrecord_moral() -> str:
    """Which statement about coverage is true?"""
    return "coverage_must_be_checked"
