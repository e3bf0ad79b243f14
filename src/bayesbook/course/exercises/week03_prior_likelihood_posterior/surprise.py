"""Compare two priors by their evidence."""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import (
    SAMPLE_STORY,
    SMALL_SAMPLES,
    Row,
    chances_of,
)
from bayesbook.course.stories import BETA_PRIORS, PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import Beta, Binomial, BinomialData, beta_binomial, evidence
from bayesbook.models.inputs import Array

surprise = Exercise(
    "surprise",
    "Which prior predicted the data better?",
    PROPORTION_STORY
    + "Two forecasters have different priors. The first has {first}, and the second has {second}. "
    + SAMPLE_STORY
    + " Both model the count as Binomial.",
    topic=topics.LIKELIHOOD,
    move=Move.PREDICTION,
    given={"first": Beta(2, 6), "second": Beta(6, 4), "successes": 6, "trials": 14},
    vary={
        "first": BETA_PRIORS[:10],
        "second": lambda first: [prior for prior in BETA_PRIORS[:13] if prior != first],
        **SMALL_SAMPLES,
    },
    settings=SURVEYS,
    section="Comparing two priors by their evidence",
)


def _area(prior: Beta, successes: int, trials: int) -> float:
    """The evidence as a student finds it, on a grid."""
    grid = np.linspace(0, 1, 1001)
    likelihood = chances_of(grid.tolist(), successes, trials)
    return float(np.trapezoid(prior.pdf(grid) * likelihood, grid))


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(first: Beta, second: Beta, successes: int, trials: int) -> Array:
    r"""These are the likelihoods at each prior's mean. The evidence uses every value of $\theta$:
    it is the area under prior times likelihood."""
    return chances_of([first.mean(), second.mean()], successes, trials)


@misconception(title="Used the same data twice", idea=ideas.SEQUENTIAL)
def data_counted_twice(first: Beta, second: Beta, successes: int, trials: int) -> Row:
    """These use the posteriors, which already include the sample. Use each forecaster's prior."""
    data = BinomialData(successes, trials)
    return [evidence(beta_binomial(prior, successes, trials), data) for prior in (first, second)]


@misconception(title="Used the likelihood's peak as the evidence", idea=ideas.EVIDENCE)
def best_fit_for_evidence(successes: int, trials: int) -> Row:
    """This is the height of the likelihood at its peak, which uses neither prior. The evidence is
    the area under prior times likelihood."""
    return [float(Binomial(trials, successes / trials).pmf(successes))] * 2


@surprise.asks(
    Table(Probability(), order="first forecaster first"),
    traps=[plug_in_prediction, data_counted_twice, best_fit_for_evidence],
    hints=[
        "The evidence is the area under prior times likelihood. Work it out once for each prior.",
        "On a grid, multiply the prior's `.pdf(grid)` by the likelihood. Then find the area with "
        "`np.trapezoid`.",
    ],
    reason="The evidence is the likelihood averaged over the prior. It is high when the prior "
    r"favors values of $\theta$ that make the data probable.",
    steps=[
        "Make a grid, `grid = np.linspace(0, 1, 1001)`, and find the likelihood on it: "
        "`heights = stats.binom.pmf({successes}, {trials}, grid)`.",
        "For the first prior, `np.trapezoid({first}.pdf(grid) * heights, grid)` gives "
        "{one := _area(first, successes, trials):.3g}.",
        "For the second, `np.trapezoid({second}.pdf(grid) * heights, grid)` gives "
        "{other := _area(second, successes, trials):.3g}.",
        "The answer is `[{= (one, other):.3g}]`.",
    ],
)
def surprise_evidence(first: Beta, second: Beta, successes: int, trials: int) -> Row:
    """Give the evidence, $f(y)$, for the first forecaster and then for the second. It is the
    probability that each gave to exactly this count, before seeing it."""
    return [evidence(prior, BinomialData(successes, trials)) for prior in (first, second)]


_LESS_SURPRISED = (
    "This forecaster has the smaller $f(y)$, and so gave less probability to the count that was "
    "seen."
)


@surprise.asks(
    Choice(
        Option(
            "first_foresaw_better",
            "The first forecaster",
            _LESS_SURPRISED,
            title="Misread the evidence as favoring the first forecaster",
            idea=ideas.EVIDENCE,
        ),
        Option(
            "second_foresaw_better",
            "The second forecaster",
            _LESS_SURPRISED,
            title="Misread the evidence as favoring the second forecaster",
            idea=ideas.EVIDENCE,
        ),
        Option(
            "constant_in_the_prior",
            "Neither: the evidence is only a constant",
            r"The evidence is called a constant because it is the same for every $\theta$. It "
            "does change when the prior changes.",
            title="Thought that the evidence is the same under every prior",
            idea=ideas.CONSTANT,
        ),
    ),
    hints=[
        "The evidence is the probability that a forecaster gave to the data in advance.",
        "A better prediction gives more probability to what then happens.",
    ],
    reason="A larger $f(y)$ means that the prior gave more probability to the data that were "
    r"seen. It is the same for every $\theta$, but not for every prior.",
)
def surprise_winner(evidence: Row) -> str | None:
    """Whose prior predicted the sample better?"""
    if np.isclose(evidence[0], evidence[1], rtol=0.02):
        return None
    return "first_foresaw_better" if evidence[0] > evidence[1] else "second_foresaw_better"
