"""A p-value and a posterior."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import areas
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Option, Probability, Sentence, misconception
from bayesbook.models import Beta, Binomial, beta_binomial, exact_p_value

HALF = 0.5

halfway = Exercise(
    "halfway",
    "A p-value and a posterior",
    "Is the share of {who} who {do} different from one half? In a random sample of {trials}, "
    "{successes} do.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"prior": Beta(4, 4), "successes": 15, "trials": 21, "threshold": HALF},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(16, 36),
        "successes": lambda trials: [trials // 2 + gap for gap in (-5, -4, -3, 3, 4, 5)],
    },
    settings=SURVEYS[3:],
)


@halfway.derives
def halfway_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@misconception(title="Counted one tail of a two-sided test", idea=ideas.TAILS)
def one_tail_only(successes: int, trials: int) -> float:
    """This covers one tail. Would a count as far out on the other side be as surprising?"""
    return exact_p_value(successes, trials, HALF) / 2


@misconception(title="Gave the chance of one count in place of a tail", idea=ideas.TAILS)
def point_for_tail(successes: int, trials: int) -> float:
    """This is the chance of exactly {successes}. Which other counts are at least as extreme?"""
    return Binomial(trials, HALF).pmf(successes)


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_left_out(successes: int, trials: int) -> float:
    """This counts only results *more* extreme than yours. Does {successes} itself belong?"""
    return 2 * Binomial(trials, HALF).sf(max(successes, trials - successes))


@halfway.asks(
    Probability(),
    traps=[one_tail_only, point_for_tail, boundary_left_out],
    hints=[
        "Suppose that the share is one half. Which counts are at least as far out as {successes}?",
        "Add up both tails of that Binomial, or use `stats.binomtest(successes, trials).pvalue`.",
    ],
)
def halfway_pvalue(successes: int, trials: int) -> float:
    """Give the exact two-sided Binomial p-value, to three significant figures."""
    return exact_p_value(successes, trials, HALF)


@misconception(title="Read a p-value as the probability of a hypothesis", idea=ideas.P_VALUES)
def p_value_as_posterior(pvalue: float) -> Iterator[float]:
    """This comes from the p-value, which *assumes* a share of one half. Which distribution gives
    probabilities about the share?"""
    yield from (pvalue, 1 - pvalue)


@halfway.asks(
    Probability(),
    traps=[p_value_as_posterior, areas.wrong_tail, areas.prior_for_posterior],
    hints=["Find the posterior first.", "A distribution's `.sf(x)` is its area above `x`."],
)
def halfway_above(posterior: Beta) -> float:
    """From the prior {prior}, give the posterior probability that the share is above one half."""
    return posterior.sf(HALF)


@halfway.asks(
    Sentence(
        "The p-value is the probability ___, supposing that ___.",
        [
            Option(
                "p_value_as_posterior",
                "that the share is one half",
                "That is a probability about a hypothesis. Did a prior go into the p-value?",
                title="Read a p-value as the probability of a hypothesis",
                idea=ideas.P_VALUES,
            ),
            Option("tail_of_the_data", "of a count at least as extreme as ours"),
            Option(
                "p_value_as_replication",
                "that a second study would disagree",
                "That would depend on the true share. Did you calculate anything of the kind?",
                title="Read a p-value as the chance that a repeat disagrees",
                idea=ideas.P_VALUES,
            ),
        ],
        [
            Option(
                "conditional_reversed",
                "we saw these data",
                "A posterior starts from the data. What did you assume to get your Binomial?",
                title="Reversed a conditional probability",
                idea=ideas.CONDITIONING,
            ),
            Option(
                "alternative_assumed",
                "the share differs from one half",
                "Which share did you put into the Binomial?",
                title="Thought that a p-value assumes the alternative",
                idea=ideas.P_VALUES,
            ),
            Option("null_assumed", "the share is exactly one half"),
        ],
    ),
    hints=["Retrace your calculation.", "What did you hold fixed, and what did you add up?"],
)
def halfway_meaning() -> tuple[str, ...]:
    """Say what the p-value means."""
    return "tail_of_the_data", "null_assumed"
