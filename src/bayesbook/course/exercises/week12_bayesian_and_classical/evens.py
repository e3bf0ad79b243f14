"""Give the null a probability."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.odds_update import ODDS_UPDATE
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Odds, Probability, misconception
from bayesbook.models import Beta, BinomialData, evidence, exact_p_value, from_odds, odds

HALF = 0.5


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


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(prior: Beta, data: BinomialData) -> float:
    """This is the factor in favour of the alternative. Which view goes on top?"""
    return 1 / evens_factor(prior, data)


@misconception(title="Used the likelihood's peak as the evidence", idea=ideas.EVIDENCE)
def best_fit_for_evidence(data: BinomialData, successes: int, trials: int) -> float:
    """This lets the alternative pick its best share after seeing the data. What did it predict
    *beforehand*, averaged over its prior?"""
    return data.likelihood(HALF) / data.likelihood(successes / trials)


@misconception(title="Gave a p-value in place of a Bayes factor", idea=ideas.P_VALUES)
def p_value_for_bayes_factor(successes: int, trials: int) -> float:
    """This is the p-value, which looks at the null alone. How well did the other view predict?"""
    return exact_p_value(successes, trials, HALF)


@evens.asks(
    Odds(),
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
