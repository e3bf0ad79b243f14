"""P-values, and the posterior probabilities that they are mistaken for."""

from collections.abc import Iterator

from bayesbook.course import topics
from bayesbook.course.mistakes import areas
from bayesbook.course.mistakes.odds_update import ODDS_UPDATE
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    Sentence,
    misconception,
)
from bayesbook.models import (
    Beta,
    Binomial,
    BinomialData,
    beta_binomial,
    discrete_bayes,
    evidence,
    exact_p_value,
    from_odds,
    odds,
)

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


@misconception
def one_tail_only(successes: int, trials: int) -> float:
    """This covers one tail. Would a count as far out on the other side be as surprising?"""
    return exact_p_value(successes, trials, HALF) / 2


@misconception
def point_for_tail(successes: int, trials: int) -> float:
    """This is the chance of exactly {successes}. Which other counts are at least as extreme?"""
    return Binomial(trials, HALF).pmf(successes)


@misconception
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


@misconception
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
            ),
            Option("tail_of_the_data", "of a count at least as extreme as ours"),
            Option(
                "p_value_as_replication",
                "that a second study would disagree",
                "That would depend on the true share. Did you calculate anything of the kind?",
            ),
        ],
        [
            Option(
                "conditional_reversed",
                "we saw these data",
                "A posterior starts from the data. What did you assume to get your Binomial?",
            ),
            Option(
                "alternative_assumed",
                "the share differs from one half",
                "Which share did you put into the Binomial?",
            ),
            Option("null_assumed", "the share is exactly one half"),
        ],
    ),
    hints=["Retrace your calculation.", "What did you hold fixed, and what did you add up?"],
)
def halfway_meaning() -> tuple[str, ...]:
    """Say what the p-value means."""
    return "tail_of_the_data", "null_assumed"


evens = Exercise(
    "evens",
    "Give the null a probability",
    "Two views of the share of {who} who {do} compete. The *null* says that it is exactly one "
    "half. The *alternative* says that it is unknown, with the prior {prior}. You give the null "
    "a probability of {chance}. Then you take a random sample of {trials}, and {successes} do.",
    topic=topics.CLASSICAL,
    move=Move.POSTERIOR,
    given={"prior": Beta(1, 1), "chance": 0.6, "successes": 26, "trials": 40},
    vary={
        "prior": [Beta(1, 1), Beta(2, 2), Beta(3, 3)],
        "chance": (0.2, 0.25, 0.4, 0.6, 0.75, 0.8),
        "trials": range(20, 61, 5),
        "successes": lambda trials: range(trials // 2 - 8, trials // 2 + 9),
    },
    settings=SURVEYS[1:],
)


@evens.derives
def evens_data(successes: int, trials: int) -> BinomialData:
    return BinomialData(successes, trials)


@misconception
def ratio_upside_down(prior: Beta, data: BinomialData) -> float:
    """This is the factor in favour of the alternative. Which view goes on top?"""
    return 1 / evens_factor(prior, data)


@misconception
def best_fit_for_evidence(data: BinomialData, successes: int, trials: int) -> float:
    """This lets the alternative pick its best share after seeing the data. What did it predict
    *beforehand*, averaged over its prior?"""
    return data.likelihood(HALF) / data.likelihood(successes / trials)


@misconception
def p_value_for_bayes_factor(successes: int, trials: int) -> float:
    """This is the p-value, which looks at the null alone. How well did the other view predict?"""
    return exact_p_value(successes, trials, HALF)


@evens.asks(
    Number(),
    traps=[ratio_upside_down, best_fit_for_evidence, p_value_for_bayes_factor],
    hints=[
        "How probable was exactly this count, under each view?",
        "Divide a `stats.binom.pmf` by a `stats.betabinom.pmf`.",
    ],
)
def evens_factor(prior: Beta, data: BinomialData) -> float:
    """Give the Bayes factor for the null over the alternative, to three significant figures."""
    return data.likelihood(HALF) / evidence(prior, data)


@evens.asks(
    Probability(),
    traps=ODDS_UPDATE,
    hints=[
        "Posterior odds are prior odds times the Bayes factor.",
        "Odds are `p / (1 - p)`, and the way back is `odds / (1 + odds)`.",
    ],
)
def evens_null(factor: float, chance: float) -> float:
    """Give the posterior probability of the null."""
    return from_odds(factor * odds(chance))


flukes = Exercise(
    "flukes",
    "How many findings are flukes?",
    "{team!c} tests many {ideas}, of which {real:.0%} really work. One that works gives a "
    "significant result with probability {power}. One that doesn't still gives a significant "
    "result with probability {alpha}.",
    topic=topics.CLASSICAL,
    move=Move.POSTERIOR,
    given={"real": 0.12, "power": 0.7, "alpha": 0.05},
    vary={
        "real": (0.02, 0.04, 0.08, 0.15, 0.2, 0.3),
        "power": (0.4, 0.5, 0.6, 0.8),
        "alpha": (0.01, 0.05, 0.1),
    },
    settings=[
        {"team": "a teaching lab", "ideas": "study techniques"},
        {"team": "an online shop", "ideas": "page designs"},
        {"team": "a plant nursery", "ideas": "soil additives"},
    ],
)


@misconception
def conditional_reversed(alpha: float) -> float:
    """This is the chance of significance, given a dud. Which way round is the question?"""
    return alpha


@misconception
def base_rate_ignored(power: float, alpha: float) -> float:
    """This treats duds and real effects as equally common. Are they?"""
    return alpha / (alpha + power)


@misconception
def joint_for_conditional(real: float, alpha: float) -> float:
    """This is the share of *all* tests that are false alarms. Which tests are you asked about?"""
    return (1 - real) * alpha


@misconception
def complement_given(share: float) -> float:
    """This is the chance that it *does* work. Which was the question about?"""
    return 1 - share


@flukes.asks(
    Probability(),
    traps=[conditional_reversed, base_rate_ignored, joint_for_conditional, complement_given],
    hints=[
        "This is a diagnostic test in disguise. Picture a thousand {ideas}.",
        "Count the significant duds, and divide by all the significant results.",
    ],
)
def flukes_share(real: float, power: float, alpha: float) -> float:
    """A result is significant. What is the probability that the thing tested does *not* work?"""
    return float(discrete_bayes([1 - real, real], [alpha, power])[0])


@flukes.asks(
    Choice(
        Option(
            "fewer_real_more_flukes",
            "It would rise, since there would be fewer real effects to find.",
        ),
        Option(
            "base_rate_ignored",
            "It would stay the same, since the test is the same.",
            "Imagine that none of the {ideas} worked. What would every significant result be?",
        ),
        Option(
            "base_rate_backwards",
            "It would fall, since there would be fewer significant results.",
            "There would be fewer. Which kind would have been lost, true or false?",
        ),
    ),
    hints=["Which of your two counts would shrink?", "Redo the sum with half as many that work."],
)
def flukes_bolder() -> str:
    """The team turns to bolder {ideas}, fewer of which work. The test's two error rates are
    unchanged. What would happen to that probability?"""
    return "fewer_real_more_flukes"
