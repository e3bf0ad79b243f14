"""How far a simulation can be off, and one step of a Metropolis sampler."""

import math

from bayesbook.course import topics
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Count,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Beta, BinomialData, beta_binomial, metropolis_acceptance

wobble = Exercise(
    "wobble",
    "How much would a rerun change?",
    "You make {count:,} independent draws from the posterior for the share of {who} who {do}. "
    "Their standard deviation is {sd}. You report their average as the posterior mean.",
    topic=topics.SIMULATION,
    move=Move.SUMMARY,
    given={"count": 1600, "sd": 0.074, "factor": 3},
    vary={
        "count": (400, 900, 1600, 2500, 3600, 6400),
        "sd": [n / 1000 for n in range(42, 130, 4)],
        "factor": (2, 3, 4, 5, 10),
    },
    settings=SURVEYS,
)


@misconception
def posterior_sd_for_simulation_error(sd: float) -> float:
    """This is how much single draws vary. Does an average of {count:,} vary as much?"""
    return sd


@misconception
def square_root_forgotten(sd: float, count: int) -> float:
    """This has the error falling in step with the number of draws. Does averaging help that
    fast?"""
    return sd / count


@misconception
def variance_for_sd(sd: float, count: int) -> float:
    """This is the variance of the average. Which step turns it into a standard error?"""
    return sd**2 / count


@wobble.asks(
    Number(),
    traps=[posterior_sd_for_simulation_error, square_root_forgotten, variance_for_sd],
    hints=[
        "It is the standard error of a mean, with draws in place of observations.",
        "Divide the draws' standard deviation by the square root of their number.",
    ],
)
def wobble_error(sd: float, count: int) -> float:
    """Give the Monte Carlo standard error of that average, to three significant figures."""
    return sd / math.sqrt(count)


@misconception
def extra_for_total(count: int, factor: int) -> int:
    """This is how many draws you would *add*. How many does that make in all?"""
    return count * (factor**2 - 1)


@wobble.asks(
    Count(),
    traps=[
        square_root_forgotten.computed_by(lambda count, factor: count * factor),
        extra_for_total,
    ],
    hints=[
        "The number of draws sits under a square root.",
        "By what must you multiply a number, to multiply its square root by {factor}?",
    ],
)
def wobble_needed(count: int, factor: int) -> int:
    """How many draws in all would divide that error by {factor}?"""
    return count * factor**2


@wobble.asks(
    Choice(
        Option(
            "draws_taken_for_data",
            "It gets narrower by about the same factor, since there is now more to go on.",
            "Have you asked any more {who}? What could the computer have learnt about them?",
        ),
        Option(
            "range_for_interval",
            "It gets wider, since more extreme draws turn up.",
            "The most extreme draw does move out. Does the *share* of draws in each tail?",
        ),
        Option("interval_steadies", "It keeps about the same width, and its ends get steadier."),
    ),
    hints=[
        "Draws describe the posterior. Do they change it?",
        "Try it: take an interval from a thousand draws of any Beta, then from a million.",
    ],
)
def wobble_effect() -> str:
    """With those extra draws, what happens to your credible interval for the share?"""
    return "interval_steadies"


wobble.asks_in_words(
    "Explain the difference between making more draws and collecting more data.",
    review=["Did I say which uncertainty each one reduces?", "Which of them alters the posterior?"],
)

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


@misconception
def ratio_upside_down(prior: Beta, data: BinomialData, current: float, proposal: float) -> float:
    """The ratio seems to be upside down. Which of the two heights goes on top?"""
    return metropolis_acceptance(prior, data, proposal, current)


@misconception
def ratio_not_capped(posterior: Beta, current: float, proposal: float) -> float:
    """This is a ratio of two heights, and too large to be a probability. Is the proposal's height
    on top, and what does the sampler do when the ratio is this large?"""
    lower, higher = sorted([posterior.pdf(current), posterior.pdf(proposal)])
    return higher / lower


@misconception
def prior_left_out(data: BinomialData, current: float, proposal: float) -> float | None:
    """This compares likelihoods alone. What else goes into the posterior's height?"""
    ratio = data.likelihood(proposal) / data.likelihood(current)
    return ratio if ratio < 1 else None


@misconception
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
        ),
        Option("current_repeated", "The value where it stands, once more."),
        Option(
            "rejected_value_kept",
            "The proposed value, though it doesn't move there.",
            "Then every proposal would end up among the draws. What would rejecting achieve?",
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
