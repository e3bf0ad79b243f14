"""A one-sided question, answered both ways."""

import math
from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import Beta, Binomial, beta_binomial, exact_p_value

SIGNIFICANCE = 0.05


def _counts_near_significance(trials: int, null: float) -> range:
    expected, sd = trials * null, math.sqrt(trials * null * (1 - null))
    return range(math.ceil(expected + sd), math.ceil(expected + 2.7 * sd))


onesided = Exercise(
    "onesided",
    "A one-sided question, answered both ways",
    r"Let $\theta$ be the proportion of {who} who {do}. A report claims that $\theta$ is *above* "
    "{null}. In a random sample of $n = {trials}$, $y = {successes}$ do.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"prior": Beta(2, 4), "null": 0.3, "trials": 35, "successes": 15},
    vary={
        "prior": [Beta(1, 1), Beta(2, 2), Beta(2, 3), Beta(3, 3), Beta(2, 4)],
        "null": (0.2, 0.25, 0.3, 0.4, 0.6),
        "trials": range(25, 71),
        "successes": _counts_near_significance,
    },
    settings=SURVEYS,
    section="P-values and posterior probabilities",
)


@onesided.derives
def onesided_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_left_out(successes: int, trials: int, null: float) -> float:
    """This leaves out {successes} itself. `sf(x)` is the probability of *more than* `x`, so start
    one count lower."""
    return Binomial(trials, null).sf(successes)


@misconception(title="Gave the chance of one count in place of a tail", idea=ideas.TAILS)
def point_for_tail(successes: int, trials: int, null: float) -> float:
    """This is the probability of exactly {successes}. The p-value also includes every higher
    count."""
    return Binomial(trials, null).pmf(successes)


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(successes: int, trials: int, null: float) -> Iterator[float]:
    r"""This is the lower tail. The claim is that $\theta$ is high, so the extreme results are the
    high counts."""
    yield from (Binomial(trials, null).cdf(count) for count in (successes, successes - 1))


@misconception(title="Counted both tails of a one-sided test", idea=ideas.TAILS)
def two_tails_for_one(pvalue: float, successes: int, trials: int, null: float) -> Iterator[float]:
    """This is a two-sided p-value. The claim goes in one direction, so count only one tail."""
    yield from (2 * pvalue, exact_p_value(successes, trials, null))


@onesided.asks(
    Probability(),
    traps=[boundary_left_out, point_for_tail, wrong_tail, two_tails_for_one],
    hints=[
        r"Suppose that $\theta = {null}$. You need the probability of a count of {successes} or "
        "more.",
        "`stats.binom.sf(x, n, theta)` is the probability of *more than* `x`. Choose `x` so that "
        "{successes} is included.",
    ],
    reason="The claim goes in one direction, so only one tail counts as extreme. That tail "
    "starts at the count that was seen.",
    steps=[
        "The claim is about a high proportion, so the extreme counts are {successes} or more.",
        "That is the same as more than {below := successes - 1}.",
        "Run `stats.binom.sf({below}, {trials}, {null})`. The p-value is "
        "{= stats.binom.sf(below, trials, null):.3g}.",
    ],
)
def onesided_pvalue(successes: int, trials: int, null: float) -> float:
    r"""The null hypothesis is $\theta = {null}$. Give the exact one-sided p-value, to three
    significant figures."""
    return Binomial(trials, null).sf(successes - 1)


@misconception(title="Read a p-value as the probability of a hypothesis", idea=ideas.P_VALUES)
def p_value_as_posterior(pvalue: float) -> float:
    r"""This is the p-value, which is a probability about data. A probability about $\theta$ has to
    come from the posterior."""
    return pvalue


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(prior: Beta, null: float) -> float:
    """This is the probability from before the data. Update the prior first."""
    return float(prior.cdf(null))


@onesided.asks(
    Probability(),
    traps=[
        p_value_as_posterior,
        prior_for_posterior,
        wrong_tail.computed_by(lambda posterior, null: posterior.sf(null)).saying(
            "This is the area *above* {null}. The question asks for the area below it."
        ),
    ],
    hints=[
        r"First find the posterior, $\text{Beta}(\alpha + y, \beta + n - y)$.",
        "Save it as `posterior`. Then `posterior.cdf(x)` is the area below `x`.",
    ],
    reason=r"This area is a probability about $\theta$, given the data and the prior. With a mild "
    "prior, it is often near the one-sided p-value, though the two mean different things.",
    steps=[
        r"Add the successes to $\alpha$: ${prior.alpha} + {successes} = "
        "{first := prior.alpha + successes}$.",
        r"Add the failures to $\beta$: ${prior.beta} + {= trials - successes} = "
        "{second := prior.beta + trials - successes}$.",
        "The area below {null} is `Beta({first}, {second}).cdf({null})`, which is "
        "{= Beta(first, second).cdf(null):.3g}.",
    ],
)
def onesided_below(posterior: Beta, null: float) -> float:
    r"""Now use the prior {prior}. Give the posterior probability that the claim is *wrong*, which
    means that $\theta$ is {null} or less."""
    return float(posterior.cdf(null))


@onesided.asks(
    Choice(
        Option(
            "null_rejected",
            r"Reject the null. The data are evidence that $\theta$ is above {null}.",
            "The p-value is not small enough to reject the null. Compare it with 0.05 again.",
            title="Rejected a null with a p-value above the cutoff",
            idea=ideas.P_VALUES,
        ),
        Option(
            "null_called_proven",
            r"Do not reject the null. The data show that $\theta$ equals {null}.",
            r"A test never shows that the null is true. Many other values of $\theta$ would fit "
            "these data too.",
            title="Took a test as proof of the null hypothesis",
            idea=ideas.P_VALUES,
        ),
        Option(
            "null_not_rejected",
            r"Do not reject the null. But $\theta$ could still be above {null}.",
            "The p-value is small enough to reject the null. Compare it with 0.05 again.",
            title="Kept a null with a p-value below the cutoff",
            idea=ideas.P_VALUES,
        ),
        Option(
            "p_value_as_posterior",
            "Reject the null. The probability that it is true is below 0.05.",
            "A classical test gives no probability that the null is true. Its p-value *assumes* "
            "that the null is true.",
            title="Read a p-value as the probability of a hypothesis",
            idea=ideas.P_VALUES,
        ),
    ),
    hints=[
        "Use the p-value, and not the posterior probability.",
        "A p-value below the significance level rejects the null. Then check that the second "
        "sentence claims no more than a test can.",
    ],
    reason="A classical test only compares a probability about data with a cutoff. It never "
    "proves the null hypothesis, and it gives no probability for it.",
)
def onesided_conclusion(pvalue: float) -> str | None:
    """A classical analyst uses a significance level of 0.05. What should that analyst conclude?"""
    if math.isclose(pvalue, SIGNIFICANCE, rel_tol=0.05):
        return None
    return "null_rejected" if pvalue < SIGNIFICANCE else "null_not_rejected"


onesided.asks_in_words(
    "Your first two answers are both small probabilities. Say what each one is the probability of.",
    review=[
        "Did I say what the p-value assumes?",
        r"Did I say which one is about data, and which is about $\theta$?",
    ],
)
