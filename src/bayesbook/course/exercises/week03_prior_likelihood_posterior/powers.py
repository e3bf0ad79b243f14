"""Multiply two curves."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY, Row
from bayesbook.course.mistakes.means import raw_rate
from bayesbook.course.mistakes.products import prior_left_out
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Count, Exercise, Move, Probability, Table, misconception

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


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(prior_powers: Row, successes: int, trials: int) -> Row:
    """All {trials} seem to have gone into the power of `1 - p`. How many do *not* {do}?"""
    return prior_powers[0] + successes, prior_powers[1] + trials


@misconception(title="Multiplied the powers when multiplying two curves", idea=ideas.COMBINING)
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


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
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
