"""One step of a sampler."""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import Beta, BinomialData, beta_binomial, metropolis_acceptance

stroll = Exercise(
    "stroll",
    "One step of a sampler",
    "Your prior for the share of {who} who {do} is {prior}, and {successes} of {trials} do. A "
    "Metropolis sampler, with symmetric proposals, is exploring the posterior.",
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
)


@stroll.derives
def stroll_data(successes: int, trials: int) -> BinomialData:
    return BinomialData(successes, trials)


@stroll.derives
def stroll_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(prior: Beta, data: BinomialData, current: float, proposal: float) -> float:
    """The ratio seems to be upside down. Which of the two heights goes on top?"""
    return metropolis_acceptance(prior, data, proposal, current)


@misconception(title="Gave an acceptance probability above 1", idea=ideas.SAMPLER)
def ratio_not_capped(posterior: Beta, current: float, proposal: float) -> float:
    """This is a ratio of two heights, and too large to be a probability. Is the proposal's height
    on top, and what does the sampler do when the ratio is this large?"""
    lower, higher = sorted([posterior.pdf(current), posterior.pdf(proposal)])
    return higher / lower


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(data: BinomialData, current: float, proposal: float) -> float | None:
    """This compares likelihoods alone. What else goes into the posterior's height?"""
    ratio = data.likelihood(proposal) / data.likelihood(current)
    return ratio if ratio < 1 else None


@misconception(title="Used the prior without updating it", idea=ideas.DATA_IGNORED)
def no_update(prior: Beta, current: float, proposal: float) -> float | None:
    """This compares the prior's heights alone. Where do the data come in?"""
    ratio = prior.pdf(proposal) / prior.pdf(current)
    return ratio if ratio < 1 else None


ACCEPTANCE = (ratio_upside_down, ratio_not_capped, prior_left_out, no_update)
ACCEPTANCE_HINTS = (
    "Work out prior density times likelihood at each of the two values.",
    "Divide the height where it might go by the height where it stands. Can the result be used as "
    "a probability?",
)


@stroll.asks(Probability(), traps=ACCEPTANCE, hints=ACCEPTANCE_HINTS)
def stroll_there(prior: Beta, data: BinomialData, current: float, proposal: float) -> float:
    """It stands at {current} and proposes {proposal}. With what probability does it accept?"""
    return metropolis_acceptance(prior, data, current, proposal)


@stroll.asks(
    Probability(),
    traps=[mistake.using(current="proposal", proposal="current") for mistake in ACCEPTANCE],
    hints=ACCEPTANCE_HINTS,
)
def stroll_back(prior: Beta, data: BinomialData, current: float, proposal: float) -> float:
    """Another time, it stands at {proposal} and proposes {current}. What is the probability now?"""
    return metropolis_acceptance(prior, data, proposal, current)


@stroll.asks(
    Choice(
        Option(
            "rejections_dropped",
            "Nothing, until some later proposal is accepted.",
            "The sampler should linger where the posterior is high. How would lingering show?",
            title="Recorded nothing after a rejected proposal",
            idea=ideas.SAMPLER,
        ),
        Option("current_repeated", "The value where it stands, once more."),
        Option(
            "rejected_value_kept",
            "The proposed value, though it doesn't move there.",
            "Then every proposal would end up among the draws. What would rejecting achieve?",
            title="Recorded a proposal that was rejected",
            idea=ideas.SAMPLER,
        ),
    ),
    hints=[
        "The draws are a diary of where the sampler was at each step.",
        "Where is it, after a step on which it declined to move?",
    ],
)
def stroll_rejected() -> str:
    """When a proposal is rejected, what goes into the list of draws?"""
    return "current_repeated"
