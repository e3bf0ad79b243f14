"""One step of a sampler."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.stories import BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import Beta, BinomialData, beta_binomial, metropolis_acceptance

stroll = Exercise(
    "stroll",
    "One step of a sampler",
    SHARE_PRIOR_STORY + SAMPLE_STORY + " A Metropolis sampler with "
    "symmetric proposals is drawing from the posterior.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={"prior": Beta(3, 7), "successes": 5, "trials": 11, "current": 0.4, "proposal": 0.55},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(8, 16),
        "successes": lambda trials: range(3, trials - 2),
        "current": (0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65),
        "proposal": lambda current: [round(current + step, 2) for step in (-0.15, -0.1, 0.1, 0.15)],
    },
    settings=SURVEYS,
    section="One step of a Metropolis sampler",
)


@stroll.derives
def stroll_data(successes: int, trials: int) -> BinomialData:
    return BinomialData(successes, trials)


@stroll.derives
def stroll_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(prior: Beta, data: BinomialData, current: float, proposal: float) -> float:
    """Your ratio seems to be upside down. The height at the proposal goes on top."""
    return metropolis_acceptance(prior, data, proposal, current)


@misconception(title="Gave an acceptance probability above 1", idea=ideas.SAMPLER)
def ratio_not_capped(posterior: Beta, current: float, proposal: float) -> float:
    """This ratio is above 1, so it cannot be a probability. Check that the proposal's height is on
    top. Then see what the rule says about a ratio above 1."""
    lower, higher = sorted([posterior.pdf(current), posterior.pdf(proposal)])
    return higher / lower


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(data: BinomialData, current: float, proposal: float) -> float | None:
    """This compares only the likelihoods. Multiply each by the height of the prior."""
    ratio = data.likelihood(proposal) / data.likelihood(current)
    return ratio if ratio < 1 else None


@misconception(title="Used the prior without updating it", idea=ideas.DATA_IGNORED)
def no_update(prior: Beta, current: float, proposal: float) -> float | None:
    """This compares only the prior's heights. Multiply each by the likelihood."""
    ratio = prior.pdf(proposal) / prior.pdf(current)
    return ratio if ratio < 1 else None


ACCEPTANCE = (ratio_upside_down, ratio_not_capped, prior_left_out, no_update)
ACCEPTANCE_HINTS = (
    "At each of the two values, multiply the prior's height by the likelihood.",
    "Divide the product at the proposal by the product at the current value. A probability "
    "cannot be above 1.",
)


def _steps(start: str, end: str) -> list[str]:
    return [
        f"At the current value, prior times likelihood is `{{prior}}.pdf({{{start}}}) * "
        f"stats.binom.pmf({{successes}}, {{trials}}, {{{start}}})`. That is "
        f"{{here := prior.pdf({start}) * data.likelihood({start}):.4g}}.",
        f"At the proposal, {{{end}}}, the same calculation gives "
        f"{{there := prior.pdf({end}) * data.likelihood({end}):.4g}}.",
        "Divide the second by the first, to get {ratio := there / here:.3g}.",
        "Take that ratio or 1, whichever is smaller: {= min(1, ratio):.3g}.",
    ]


@stroll.asks(
    Probability(),
    traps=ACCEPTANCE,
    hints=ACCEPTANCE_HINTS,
    reason="The sampler compares prior times likelihood at the two values. The evidence, "
    "$f(y)$, would cancel in the ratio, so it is never needed.",
    steps=_steps("current", "proposal"),
)
def stroll_there(prior: Beta, data: BinomialData, current: float, proposal: float) -> float:
    """Its current value is {current}, and it proposes {proposal}. What is the probability that it
    accepts?"""
    return metropolis_acceptance(prior, data, current, proposal)


@stroll.asks(
    Probability(),
    traps=[mistake.using(current="proposal", proposal="current") for mistake in ACCEPTANCE],
    hints=ACCEPTANCE_HINTS,
    reason="The sampler always accepts a more plausible value, and only sometimes accepts a "
    "less plausible one. So it spends more steps where the posterior is high.",
    steps=_steps("proposal", "current"),
)
def stroll_back(prior: Beta, data: BinomialData, current: float, proposal: float) -> float:
    """At another step, its current value is {proposal}, and it proposes {current}. What is the
    probability that it accepts?"""
    return metropolis_acceptance(prior, data, proposal, current)


@stroll.asks(
    Choice(
        Option(
            "rejections_dropped",
            "Nothing, until some later proposal is accepted.",
            "Every step adds a draw, even after a rejection. Otherwise the most plausible "
            "values would appear too rarely.",
            title="Recorded nothing after a rejected proposal",
            idea=ideas.SAMPLER,
        ),
        Option("current_repeated", "The current value, one more time."),
        Option(
            "rejected_value_kept",
            "The proposed value, though it doesn't move there.",
            "A rejected value is not recorded. If it were, the draws would include every "
            "proposal, however implausible.",
            title="Recorded a proposal that was rejected",
            idea=ideas.SAMPLER,
        ),
    ),
    hints=[
        "The draws record where the sampler is after each step.",
        "Think about where it is after a step on which it does not move.",
    ],
    reason="The sampler records its position at every step. Repeats are part of how plausible "
    "values come to appear more often.",
)
def stroll_rejected() -> str:
    """When a proposal is rejected, what goes into the list of draws?"""
    return "current_repeated"
