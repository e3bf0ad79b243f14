"""Decide under two priors."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Mistake,
    Move,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Gamma, Poisson, break_even, gamma_poisson


def _limits_sometimes_passed(prior: Gamma, total: int, hours: int) -> list[int]:
    next_hour = gamma_poisson(prior, total, hours).predictive(1)
    return [int(next_hour.ppf(share)) for share in (0.7, 0.8, 0.9)]


staffing = Exercise(
    "staffing",
    "Decide under two priors",
    r"Let $\lambda$ be the average number of {events} per hour at {place}. Your prior is {prior}, "
    "and the counts are Poisson. In {hours} hours, you count {total} {events} in all. An hour is "
    "*busy* if it has more than {limit} {events}. You can call in another {helper} for the next "
    "hour. Calling for an hour that is not busy loses {false_alarm} dollars. Not calling for a "
    "busy hour loses {miss} dollars. A right decision loses nothing.",
    topic=topics.DECISIONS,
    move=Move.PREDICTION,
    given={
        "prior": Gamma(8, 2),
        "rival": Gamma(21, 3),
        "hours": 3,
        "total": 19,
        "limit": 7,
        "false_alarm": 60,
        "miss": 180,
    },
    vary={
        "prior": [Gamma(mean * worth, worth) for mean in (3, 4, 5, 6) for worth in (1, 2)],
        "rival": lambda prior: [
            Gamma(mean * worth, worth)
            for mean in (2, 3, 5, 7, 8)
            for worth in (3, 4)
            if mean != prior.mean()
        ],
        "hours": (3, 4, 5),
        "total": lambda hours: range(3 * hours, 7 * hours),
        "limit": _limits_sometimes_passed,
        "false_alarm": (30, 40, 50, 60, 80),
        "miss": range(150, 451, 30),
    },
    settings=[
        {"place": "a help desk", "events": "calls", "helper": "operator"},
        {"place": "a pharmacy", "events": "prescriptions", "helper": "pharmacist"},
        {"place": "a bike shop", "events": "repairs", "helper": "mechanic"},
        {"place": "a pizza shop", "events": "delivery orders", "helper": "driver"},
    ],
    section="Worked example: call in another nurse?",
)


@staffing.derives
def staffing_ours(prior: Gamma, total: int, hours: int) -> Gamma:
    return gamma_poisson(prior, total, hours)


@staffing.derives
def staffing_theirs(rival: Gamma, total: int, hours: int) -> Gamma:
    return gamma_poisson(rival, total, hours)


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(posterior: Gamma, limit: int) -> float:
    r"""This is the probability that the *average* rate, $\lambda$, is above {limit}. One hour's
    count varies around $\lambda$, so use the posterior predictive."""
    return float(posterior.sf(limit))


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Gamma, limit: int) -> float:
    r"""This treats $\lambda$ as if it were exactly its posterior mean. Use the posterior
    predictive, which includes your uncertainty about $\lambda$."""
    return Poisson(posterior.mean()).sf(limit)


@misconception(title="Put the cutoff itself on the wrong side", idea=ideas.TAILS)
def boundary_counted(posterior: Gamma, limit: int) -> float:
    """This counts an hour with exactly {limit} {events} as busy. A busy hour has *more than*
    {limit}."""
    return posterior.predictive(1).sf(limit - 1)


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(posterior: Gamma, limit: int) -> float:
    """This is the probability that the hour is *not* busy. Use `.sf` for the probability of more
    than {limit}."""
    return posterior.predictive(1).cdf(limit)


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(start: Gamma, limit: int) -> float:
    """This prediction uses only the prior. Update it with the {total} {events} in {hours} hours
    first."""
    return start.predictive(1).sf(limit)


def _mistakes(prior: str, posterior: str) -> list[Mistake]:
    after = (posterior_for_predictive, plug_in_prediction, boundary_counted, wrong_tail)
    return [
        *(mistake.using(posterior=posterior) for mistake in after),
        prior_for_posterior.using(start=prior),
    ]


def _steps(prior: str) -> list[str]:
    """The same working serves both priors."""
    steps = [
        "Add the count to the shape: ${START.shape} + {total} = {shape := START.shape + total}$.",
        "Add the hours to the rate: ${START.rate} + {hours} = {rate := START.rate + hours}$.",
        "Predict one hour: `next_hour = Gamma({shape}, {rate}).predictive(1)`.",
        "Run `next_hour.sf({limit})`. The probability of more than {limit} is "
        "{= Gamma(shape, rate).predictive(1).sf(limit):.3g}.",
    ]
    return [step.replace("START", prior) for step in steps]


@staffing.asks(
    Probability(),
    traps=_mistakes("prior", "ours"),
    steps=_steps("prior"),
    hints=[
        r"First find the posterior, $\text{Gamma}(s + \sum y, r + n)$. Here $\sum y$ is the total "
        "count, and $n$ is the number of hours.",
        "Save it as `posterior`. Then `posterior.predictive(1).sf(x)` is the probability of more "
        "than `x` in one hour.",
    ],
    reason=r"Whether an hour is busy depends on a future count, and not only on $\lambda$. So the "
    "probability comes from the posterior predictive.",
)
def staffing_busy(ours: Gamma, limit: int) -> float:
    """What is your probability that the next hour is busy? Give three significant figures."""
    return ours.predictive(1).sf(limit)


@staffing.asks(
    Probability(),
    traps=_mistakes("rival", "theirs"),
    steps=_steps("rival"),
    hints=[
        "Start again from {rival}, and add the same data.",
        "Then use `.predictive(1).sf({limit})` on the manager's posterior.",
    ],
    reason="A sensitivity check keeps the data and the likelihood, and changes only the prior. "
    "With only a few hours of data, the prior can move a prediction noticeably.",
)
def staffing_other(theirs: Gamma, limit: int) -> float:
    """The manager has a different prior, {rival}. With the same data, what is the manager's
    probability that the next hour is busy?"""
    return theirs.predictive(1).sf(limit)


def _verdict(tag: str, text: str) -> Option:
    return Option(
        tag,
        text,
        "For at least one prior, this is the action with the higher expected loss. Find the "
        "break-even probability, and compare each of your two answers with it.",
        title="Misjudged which action each prior supports",
        idea=ideas.EXPECTED_LOSS,
    )


_VERDICTS = {
    (True, True): _verdict(
        "both_priors_act", "Both priors say to call. The decision is data-driven."
    ),
    (False, False): _verdict(
        "both_priors_wait", "Neither prior says to call. The decision is data-driven."
    ),
    (True, False): _verdict(
        "only_our_prior_acts", "Only your prior says to call. The decision is prior-driven."
    ),
    (False, True): _verdict(
        "only_their_prior_acts", "Only the manager's says to call. The decision is prior-driven."
    ),
}


@staffing.asks(
    Choice(*_VERDICTS.values()),
    section="Would another prior change the decision?",
    hints=[
        "The break-even probability is the cost of a needless call, divided by the total of both "
        "costs.",
        "A prior says to call if its probability of a busy hour is above the break-even "
        "probability. Check each prior separately.",
    ],
    reason="Two priors can give different probabilities and still lead to the same action. What "
    "matters is whether both are on the same side of the break-even probability.",
)
def staffing_verdict(busy: float, other: float, false_alarm: int, miss: int) -> str | None:
    """Going by expected loss, should another {helper} be called in?"""
    point = break_even(false_alarm, miss)
    if min(abs(busy - point), abs(other - point)) < 0.005:
        return None
    return _VERDICTS[busy > point, other > point].tag


staffing.asks_in_words(
    "Write your advice to the manager in two sentences.",
    review=[
        "Did I name an action, and the costs behind it?",
        "Did I say whether the other prior changes the advice?",
    ],
)
