"""A p-value and a posterior probability."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import areas
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Option, Probability, Sentence, misconception
from bayesbook.models import Beta, Binomial, beta_binomial, exact_p_value

HALF = 0.5

halfway = Exercise(
    "halfway",
    "A p-value and a posterior probability",
    r"Let $\theta$ be the proportion of {who} who {do}. You want to know whether $\theta$ is "
    "different from 0.5. In a random sample of $n = {trials}$, $y = {successes}$ do.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"prior": Beta(4, 4), "successes": 15, "trials": 21, "threshold": HALF},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(16, 36),
        "successes": lambda trials: [trials // 2 + gap for gap in (-5, -4, -3, 3, 4, 5)],
    },
    settings=SURVEYS[3:],
    section="P-values and posterior probabilities",
)


@halfway.derives
def halfway_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@misconception(title="Counted one tail of a two-sided test", idea=ideas.TAILS)
def one_tail_only(successes: int, trials: int) -> float:
    """This counts only one tail. A two-sided p-value also counts results that are equally far from
    the middle on the other side."""
    return exact_p_value(successes, trials, HALF) / 2


@misconception(title="Gave the chance of one count in place of a tail", idea=ideas.TAILS)
def point_for_tail(successes: int, trials: int) -> float:
    """This is the probability of exactly {successes}. A p-value also includes every count that is
    more extreme."""
    return Binomial(trials, HALF).pmf(successes)


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_left_out(successes: int, trials: int) -> float:
    """This leaves out {successes} itself. A p-value includes the count that was seen, and the
    matching count on the other side."""
    return 2 * Binomial(trials, HALF).sf(max(successes, trials - successes))


@halfway.asks(
    Probability(),
    traps=[one_tail_only, point_for_tail, boundary_left_out],
    hints=[
        r"Suppose that $\theta = 0.5$. You need the probability of a count at least as far from "
        "the middle as {successes}, on either side.",
        "`stats.binomtest(y, n, 0.5).pvalue` adds up both tails. Put in your own $y$ and $n$.",
    ],
    reason="A two-sided test looks for a difference in either direction. So its p-value adds "
    "both tails of the Binomial distribution, including the count that was seen.",
    steps=[
        r"If $\theta = 0.5$, the middle count is ${trials} / 2 = {= trials / 2:g}$.",
        "The counts at least as far from it as ours are "
        "{low := min(successes, trials - successes)} or fewer, and {= trials - low} or more.",
        "The lower tail is `stats.binom.cdf({low}, {trials}, 0.5)`, which is "
        "{tail := stats.binom.cdf(low, trials, 0.5):.4g}. The upper tail is the same size.",
        "Add the two tails to get {= 2 * tail:.3g}. "
        "`stats.binomtest({successes}, {trials}, 0.5).pvalue` does all of this in one line.",
    ],
)
def halfway_pvalue(successes: int, trials: int) -> float:
    r"""The null hypothesis is $\theta = 0.5$. Give the exact two-sided p-value, to three
    significant figures."""
    return exact_p_value(successes, trials, HALF)


@misconception(title="Read a p-value as the probability of a hypothesis", idea=ideas.P_VALUES)
def p_value_as_posterior(pvalue: float) -> Iterator[float]:
    r"""This comes from the p-value, which *assumes* that $\theta = 0.5$. A probability about
    $\theta$ has to come from the posterior."""
    yield from (pvalue, 1 - pvalue)


@halfway.asks(
    Probability(),
    traps=[p_value_as_posterior, areas.wrong_tail, areas.prior_for_posterior],
    hints=[
        r"First find the posterior, $\text{Beta}(\alpha + y, \beta + n - y)$.",
        "Save it as `posterior`. Then `posterior.sf(x)` is the area above `x`.",
    ],
    reason=r"A probability about $\theta$ is an area under the posterior. This area is one-sided, "
    "so it does not answer the same question as a two-sided p-value.",
    steps=[
        r"Add the successes to $\alpha$: ${prior.alpha} + {successes} = "
        "{first := prior.alpha + successes}$.",
        r"Add the failures to $\beta$: ${prior.beta} + {= trials - successes} = "
        "{second := prior.beta + trials - successes}$.",
        "The area above 0.5 is `Beta({first}, {second}).sf(0.5)`, which is "
        "{= Beta(first, second).sf(0.5):.3g}.",
    ],
)
def halfway_above(posterior: Beta) -> float:
    r"""Now use the prior {prior}. Give the posterior probability that $\theta$ is above 0.5."""
    return posterior.sf(HALF)


@halfway.asks(
    Sentence(
        "The p-value is the probability ___, supposing that ___.",
        [
            Option(
                "p_value_as_posterior",
                "that the proportion is one half",
                "A p-value is not the probability of a hypothesis. That would need a prior, and "
                "a p-value uses none.",
                title="Read a p-value as the probability of a hypothesis",
                idea=ideas.P_VALUES,
                also=("that the share is one half",),
            ),
            Option("tail_of_the_data", "of a count at least as extreme as ours"),
            Option(
                "p_value_as_replication",
                "that a second study would disagree",
                "A p-value does not predict a second study. What a second study finds depends on "
                "the true proportion, which is unknown.",
                title="Read a p-value as the chance that a repeat disagrees",
                idea=ideas.P_VALUES,
            ),
        ],
        [
            Option(
                "conditional_reversed",
                "we saw these data",
                "A posterior takes the data as given. A p-value does the reverse: it takes a "
                "hypothesis as given.",
                title="Reversed a conditional probability",
                idea=ideas.CONDITIONING,
            ),
            Option(
                "alternative_assumed",
                "the proportion differs from one half",
                "A p-value does not assume the alternative. Look at the value that you put into "
                "the Binomial.",
                title="Thought that a p-value assumes the alternative",
                idea=ideas.P_VALUES,
                also=("the share differs from one half",),
            ),
            Option(
                "null_assumed",
                "the proportion is exactly one half",
                also=("the share is exactly one half",),
            ),
        ],
    ),
    hints=[
        "Look back at how you calculated the p-value.",
        r"You fixed one value of $\theta$. Then you added up the probabilities of some results.",
    ],
    reason="A p-value starts by assuming the null hypothesis, and then gives a probability about "
    "data. So it cannot also tell you how probable the null hypothesis is.",
)
def halfway_meaning() -> tuple[str, ...]:
    """Say what the p-value means."""
    return "tail_of_the_data", "null_assumed"
