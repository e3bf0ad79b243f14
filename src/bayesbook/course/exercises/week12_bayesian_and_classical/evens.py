"""The probability of a null hypothesis."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.odds_update import ODDS_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Odds, Probability, misconception
from bayesbook.models import Beta, BinomialData, evidence, exact_p_value, from_odds, odds

HALF = 0.5


evens = Exercise(
    "evens",
    "The probability of a null hypothesis",
    r"Let $\theta$ be the proportion of {who} who {do}. The *null hypothesis* says that $\theta$ "
    r"is exactly 0.5. The *alternative* says that $\theta$ is unknown, with the prior {prior}. "
    "Before the data, you give the null a probability of {chance}. Then you take a random sample "
    "of $n = {trials}$, and find that $y = {successes}$ of them {do}.",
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
    section="The Bayes factor",
)


@evens.derives
def evens_data(successes: int, trials: int) -> BinomialData:
    return BinomialData(successes, trials)


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(prior: Beta, data: BinomialData) -> float:
    """This ratio is upside down. The probability of the data under the null goes on top."""
    return 1 / evens_factor(prior, data)


@misconception(title="Used the likelihood's peak as the evidence", idea=ideas.EVIDENCE)
def best_fit_for_evidence(data: BinomialData, successes: int, trials: int) -> float:
    r"""For the alternative, you used the one value of $\theta$ that fits the data best. Use the
    evidence, $f(y)$, which averages over the whole prior."""
    return data.likelihood(HALF) / data.likelihood(successes / trials)


@misconception(title="Gave a p-value in place of a Bayes factor", idea=ideas.P_VALUES)
def p_value_for_bayes_factor(successes: int, trials: int) -> float:
    """This is the p-value, which uses only the null. A Bayes factor compares the null with the
    alternative."""
    return exact_p_value(successes, trials, HALF)


@evens.asks(
    Odds(),
    traps=[ratio_upside_down, best_fit_for_evidence, p_value_for_bayes_factor],
    hints=[
        "Find the probability of exactly {successes} under the null. Then find it under the "
        "alternative.",
        "Use `stats.binom.pmf` for the null and `stats.betabinom.pmf` for the alternative. "
        "Divide the first by the second.",
    ],
    reason="A Bayes factor compares how well two hypotheses predicted the data. It is the "
    "probability of the data under one, divided by the probability under the other.",
    steps=[
        "Under the null, the probability of the data is "
        "`stats.binom.pmf({successes}, {trials}, 0.5)`, which is "
        "{top := stats.binom.pmf(successes, trials, 0.5):.4g}.",
        "Under the alternative, it is `stats.betabinom.pmf({successes}, {trials}, {prior.alpha}, "
        "{prior.beta})`, which is "
        "{bottom := stats.betabinom.pmf(successes, trials, prior.alpha, prior.beta):.4g}.",
        "Divide the first by the second: "
        r"${top:.4g} / {bottom:.4g} \approx {= top / bottom:.3g}$.",
    ],
)
def evens_factor(prior: Beta, data: BinomialData) -> float:
    """Give the Bayes factor for the null over the alternative, to three significant figures."""
    return data.likelihood(HALF) / evidence(prior, data)


@evens.asks(
    Probability(),
    traps=ODDS_UPDATE,
    hints=[
        "Turn {chance} into odds. Multiply by the Bayes factor to get the posterior odds.",
        "A probability `p` has odds `p / (1 - p)`. To turn odds back into a probability, use "
        "`odds / (1 + odds)`.",
    ],
    reason="Posterior odds are prior odds times the Bayes factor. So the probability of a "
    "hypothesis depends on how plausible it was before the data, too.",
    steps=[
        r"Turn the prior probability into odds: ${chance} / {= 1 - chance:.3g} \approx "
        "{before := chance / (1 - chance):.4g}$.",
        r"Multiply by the Bayes factor: ${before:.4g} \times {factor:.4g} \approx "
        "{after := before * factor:.4g}$.",
        r"Turn the odds back into a probability: ${after:.4g} / (1 + {after:.4g}) \approx "
        "{= after / (1 + after):.3g}$.",
    ],
)
def evens_null(factor: float, chance: float) -> float:
    """Give the posterior probability of the null hypothesis."""
    return from_odds(factor * odds(chance))
