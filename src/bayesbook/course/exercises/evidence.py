"""The pieces of Bayes' rule, in a table and on a curve, with the evidence that rescales them."""

import numpy as np

from bayesbook.course import topics
from bayesbook.course.candidates import (
    PRIOR_STORY,
    PRIOR_TABLES,
    SAMPLE_STORY,
    SHARES,
    SMALL_SAMPLES,
    Row,
    chances_of,
)
from bayesbook.course.mistakes import table_update
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.mistakes.means import raw_rate
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Count,
    Exercise,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import Beta, Binomial, BinomialData, beta_binomial, evidence, normalise
from bayesbook.models.inputs import Array

pieces = Exercise(
    "pieces",
    "Bayes' rule, piece by piece",
    PRIOR_STORY + SAMPLE_STORY + " Model the count as Binomial.",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={"shares": (0.3, 0.6, 0.8), "prior": (0.5, 0.4, 0.1), "successes": 7, "trials": 10},
    vary={"shares": SHARES, "prior": PRIOR_TABLES, **SMALL_SAMPLES},
    settings=SURVEYS,
)


@pieces.derives
def pieces_likelihood(shares: Row, successes: int, trials: int) -> Array:
    return chances_of(shares, successes, trials)


@misconception
def prior_left_out(likelihood: Row) -> Row:
    """These are the likelihoods alone. Where does the prior come in?"""
    return likelihood


@misconception
def normalised_too_soon(prior: Row, likelihood: Row) -> Array:
    """You are a step ahead: these already total 1. What were they before you divided?"""
    return normalise(np.multiply(prior, likelihood))


@pieces.asks(
    Table(Probability(), order="smallest share first"),
    traps=[prior_left_out, normalised_too_soon],
    hints=[
        "Start with each share's likelihood, from `stats.binom.pmf`.",
        "Put the prior in `np.array([...])`. Then `*` multiplies the two, entry by entry.",
    ],
)
def pieces_products(prior: Row, likelihood: Row) -> Array:
    """Give prior times likelihood for each share, in the table's order. Use the full Binomial
    probability, and do not rescale yet."""
    return np.multiply(prior, likelihood)


@misconception
def likelihoods_added(likelihood: Row) -> float:
    """This adds up the bare likelihoods. How much weight should each candidate get?"""
    return sum(likelihood)


@misconception
def constant_is_one() -> float:
    """The posterior totals 1, but only after you divide by this number. Was the sample certain?"""
    return 1


@misconception
def divided_by_count_again(products: Row) -> float:
    """This is the products' average. Hasn't the prior already done the averaging?"""
    return float(np.mean(products))


@pieces.asks(
    Probability(),
    traps=[likelihoods_added, constant_is_one, divided_by_count_again],
    hints=[
        "Each product is the chance of one route to these data.",
        "The data came by one route or another, so add the products up.",
    ],
)
def pieces_evidence(products: Row) -> float:
    """What is the evidence: the probability of this count, before you know the share?"""
    return sum(products)


@pieces.asks(
    Table(Probability(), sums_to_one=True, order="smallest share first"),
    traps=[table_update.not_normalised, table_update.prior_left_out, no_update],
    hints=[
        "You already have the top and the bottom of Bayes' rule.",
        "Divide each product by the evidence. Use your variables, so that nothing gets rounded.",
    ],
)
def pieces_posterior(products: Row, evidence: float) -> Array:
    """Give the three posterior probabilities."""
    return np.divide(products, evidence)


powers = Exercise(
    "powers",
    "Multiply two curves",
    "Let `p` be the share of {who} who {do}. Your prior density is proportional to "
    "`p**{prior_powers[0]} * (1 - p)**{prior_powers[1]}`. " + SAMPLE_STORY,
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={"prior_powers": (3, 6), "successes": 9, "trials": 13},
    vary={
        "prior_powers": [(a, b) for a in range(2, 7) for b in range(2, 7) if a != b],
        "trials": range(9, 21),
        "successes": lambda trials: range(3, trials - 2),
    },
    settings=SURVEYS,
)


@misconception
def trials_as_failures(prior_powers: Row, successes: int, trials: int) -> Row:
    """All {trials} seem to have gone into the power of `1 - p`. How many do *not* {do}?"""
    return prior_powers[0] + successes, prior_powers[1] + trials


@misconception
def powers_multiplied(prior_powers: Row, successes: int, trials: int) -> Row:
    """The powers seem to have been multiplied. Write out `p**2 * p**2 * p` in full. How many times
    does `p` appear, and what did the powers do?"""
    return prior_powers[0] * successes, prior_powers[1] * (trials - successes)


@powers.asks(
    Table(Count(), order="the power of p first"),
    traps=[
        trials_as_failures,
        powers_multiplied,
        prior_left_out.computed_by(
            lambda successes, trials: (successes, trials - successes)
        ).saying("These are the likelihood's powers. Where did the prior go?"),
    ],
    hints=[
        "The likelihood has one factor of `p` for each yes, and one of `1 - p` for each no.",
        "When you multiply powers of the same thing, the powers add.",
    ],
)
def powers_pair(prior_powers: Row, successes: int, trials: int) -> Row:
    """With a Binomial likelihood, the posterior is proportional to `p**a * (1 - p)**b`. Give
    `[a, b]`."""
    return prior_powers[0] + successes, prior_powers[1] + trials - successes


@misconception
def odds_as_probability(pair: Row) -> float:
    """This is one power over the other, which gives odds. A share is a part of what whole?"""
    return pair[0] / pair[1]


@powers.asks(
    Probability(),
    traps=[
        raw_rate.saying(
            "This is where the likelihood peaks. What has the prior done to the curve?"
        ),
        odds_as_probability,
    ],
    hints=[
        "Your curve has the shape of a likelihood for `a` yeses and `b` noes.",
        "Such a likelihood peaks at the yeses divided by the yeses and noes together.",
    ],
)
def powers_peak(pair: Row) -> float:
    """At which share is the posterior highest?"""
    return pair[0] / sum(pair)


surprise = Exercise(
    "surprise",
    "Who saw it coming?",
    "Two forecasters have priors for the share of {who} who {do}. The first has {first}, and the "
    "second has {second}. " + SAMPLE_STORY + " Both model the count as Binomial.",
    topic=topics.LIKELIHOOD,
    move=Move.PREDICTION,
    given={"first": Beta(2, 6), "second": Beta(6, 4), "successes": 6, "trials": 14},
    vary={
        "first": BETA_PRIORS[:10],
        "second": lambda first: [prior for prior in BETA_PRIORS[:13] if prior != first],
        **SMALL_SAMPLES,
    },
    settings=SURVEYS,
)


@misconception
def plug_in_prediction(first: Beta, second: Beta, successes: int, trials: int) -> Array:
    """These are the likelihoods at each prior's mean. Is either forecaster sure of that share?"""
    return chances_of([first.mean(), second.mean()], successes, trials)


@misconception
def data_counted_twice(first: Beta, second: Beta, successes: int, trials: int) -> Row:
    """These forecasts come from the posteriors, which have already seen the sample. What did each
    person believe *beforehand*?"""
    data = BinomialData(successes, trials)
    return [evidence(beta_binomial(prior, successes, trials), data) for prior in (first, second)]


@misconception
def best_fit_for_evidence(successes: int, trials: int) -> Row:
    """This is the likelihood at its peak, a share picked with hindsight. How do the priors come
    in?"""
    return [float(Binomial(trials, successes / trials).pmf(successes))] * 2


@surprise.asks(
    Table(Probability(), order="first forecaster first"),
    traps=[plug_in_prediction, data_counted_twice, best_fit_for_evidence],
    hints=[
        "The evidence is the likelihood averaged over the prior.",
        "On a fine grid of shares, multiply the prior's `.pdf` by the likelihood. Then take the "
        "area with `np.trapezoid`.",
    ],
)
def surprise_evidence(first: Beta, second: Beta, successes: int, trials: int) -> Row:
    """Give the evidence for each: the probability that each gave to exactly this count, before
    seeing it."""
    return [evidence(prior, BinomialData(successes, trials)) for prior in (first, second)]


_LESS_SURPRISED = "Which of the two gave more probability to what then happened?"


@surprise.asks(
    Choice(
        Option("first_foresaw_better", "The first forecaster", _LESS_SURPRISED),
        Option("second_foresaw_better", "The second forecaster", _LESS_SURPRISED),
        Option(
            "constant_in_the_prior",
            "Neither: the evidence is only a constant",
            "It is the same for every *share*. Is it the same for every prior?",
        ),
    ),
    hints=[
        "The evidence scores a forecast made before the data.",
        "The more probability you gave an outcome, the less it surprises you.",
    ],
)
def surprise_winner(evidence: Row) -> str | None:
    """Whose prior foresaw the sample better?"""
    if np.isclose(evidence[0], evidence[1], rtol=0.02):
        return None
    return "first_foresaw_better" if evidence[0] > evidence[1] else "second_foresaw_better"
