"""One survey, two intervals."""

import math
from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import beta_update, simulation
from bayesbook.course.mistakes.simulation import Ends
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import (
    Exercise,
    Interval,
    Mistake,
    Move,
    NormalInterval,
    Probability,
    misconception,
)
from bayesbook.marking.scope import Scope
from bayesbook.models import Beta, Normal, beta_binomial, wald_interval

twoways = Exercise(
    "twoways",
    "One survey, two intervals",
    r"Let $\theta$ be the proportion of {who} who {do}. In a random sample of $n = {trials}$, "
    "$y = {successes}$ do. One analyst uses classical methods. The other is Bayesian, and uses "
    "the prior {prior}.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"prior": Beta(3, 3), "successes": 20, "trials": 27, "level": 0.95},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(20, 46),
        "successes": lambda trials: range(6, trials - 5),
        "level": (0.9, 0.95),
    },
    settings=SURVEYS[1:],
    section="Worked example: one survey, two intervals",
)


@twoways.derives
def twoways_z(level: float) -> float:
    return round(Normal(0, 1).interval(level)[1], 3)


@twoways.derives
def twoways_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


def _rate_give_or_take(successes: int, trials: int, errors: float) -> Ends:
    rate = successes / trials
    margin = errors * math.sqrt(rate * (1 - rate) / trials)
    return rate - margin, rate + margin


@misconception(
    title="Went one standard deviation each way, whatever the level", idea=ideas.INTERVAL_LEVEL
)
def one_sd_each_side(successes: int, trials: int) -> Ends:
    """This goes only one standard error each way. A {level:.0%} interval goes $z = {z}$ standard
    errors each way."""
    return _rate_give_or_take(successes, trials, 1)


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(successes: int, trials: int, z: float) -> Ends:
    """This interval is too narrow, because the square root was left out of the standard error."""
    rate = successes / trials
    return _rate_give_or_take(successes, trials, z * math.sqrt(rate * (1 - rate) / trials))


@misconception(
    title="Gave the credible interval for the confidence interval",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
def credible_for_confidence(posterior: Beta, level: float) -> Ends:
    """This is the credible interval. The Wald interval uses no prior. It starts from the raw rate,
    $y/n$."""
    return posterior.interval(level)


@twoways.asks(
    NormalInterval(Probability()),
    traps=[one_sd_each_side, variance_for_sd, credible_for_confidence],
    against=lambda successes, trials: {"raw rate": successes / trials},
    hints=[
        "Start from the raw rate, $y/n$. Then go $z$ standard errors down, and $z$ standard "
        "errors up.",
        "Save the raw rate as `rate`. The standard error is then "
        "`np.sqrt(rate * (1 - rate) / {trials})`.",
    ],
    reason="The Wald interval is the raw rate, plus or minus $z$ standard errors. It uses the "
    "data and no prior.",
    steps=[
        r"Find the raw rate: ${successes} / {trials} \approx {rate := successes / trials:.4g}$.",
        r"Find the standard error: $\sqrt{ {rate:.4g} \times {= 1 - rate:.4g} / {trials} } "
        r"\approx {error := math.sqrt(rate * (1 - rate) / trials):.4g}$.",
        "Multiply by $z$ to get the margin: "
        r"${z} \times {error:.4g} \approx {margin := z * error:.4g}$.",
        "Subtract the margin from the raw rate, and then add it. The ends are "
        "{= (rate - margin, rate + margin):.3g}.",
    ],
)
def twoways_wald(successes: int, trials: int, level: float, z: float) -> Iterator[Ends]:
    """Give the {level:.0%} Wald confidence interval. Use $z = {z}$, and give three significant
    figures."""
    yield wald_interval(successes, trials, level)
    yield _rate_give_or_take(successes, trials, z)


@misconception(
    title="Gave the confidence interval for the credible interval",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
def confidence_for_credible(successes: int, trials: int, level: float) -> Ends:
    """This is the Wald confidence interval. A credible interval comes from the posterior, so update
    the prior first."""
    return wald_interval(successes, trials, level)


def _interval_after(mistake: Mistake) -> Mistake:
    """A mistake in the update, as it shows in the interval."""

    def ends(prior: Beta, successes: int, trials: int, level: float) -> Iterator[Ends]:
        survey = Scope({"prior": prior, "successes": successes, "trials": trials}, {})
        yield from (posterior.interval(level) for posterior in mistake.wrong_values(survey))

    return mistake.computed_by(ends)


_UPDATE_MISTAKES = (beta_update.flat_prior, beta_update.data_only, beta_update.trials_as_failures)


@twoways.asks(
    Interval(Probability()),
    traps=[
        confidence_for_credible,
        *map(_interval_after, _UPDATE_MISTAKES),
        simulation.wrong_level.using(draws="posterior"),
    ],
    against=prior_and_survey,
    hints=[
        r"First find the posterior, $\text{Beta}(\alpha + y, \beta + n - y)$.",
        "Save the posterior as `posterior`. Then `posterior.interval({level})` gives both ends.",
    ],
    reason="A credible interval comes from the posterior, so it uses both the prior and the "
    "data. Equal-tailed means that the same probability is left out on each side.",
    steps=[
        r"Add the successes to $\alpha$: ${prior.alpha} + {successes} = "
        "{first := prior.alpha + successes}$.",
        r"Add the failures to $\beta$: ${prior.beta} + {= trials - successes} = "
        "{second := prior.beta + trials - successes}$.",
        "Run `Beta({first}, {second}).interval({level})`. The ends are "
        "{= Beta(first, second).interval(level):.3g}.",
    ],
)
def twoways_bayes(posterior: Beta, level: float) -> Ends:
    r"""Give the {level:.0%} equal-tailed credible interval for $\theta$, to three significant
    figures."""
    return posterior.interval(level)
