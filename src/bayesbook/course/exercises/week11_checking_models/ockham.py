"""A Bayes factor, and its weak spot."""

import math
from collections.abc import Sequence

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES
from bayesbook.course.mistakes.log_scale import RATIO_FROM_LOGS
from bayesbook.course.mistakes.odds_update import ODDS_UPDATE
from bayesbook.marking.declare import Choice, Exercise, Move, Odds, Option, Probability
from bayesbook.models import from_odds, odds

ockham = Exercise(
    "ockham",
    "A Bayes factor, and its weak spot",
    "Two models for {y} against {x} are fitted to the same {who}s. The sloped line, with slope "
    "prior Normal(0, 5), has a natural-log evidence of {logs[0]}. The flat line's is {logs[1]}. "
    "The data put the slope within a few units of zero.",
    topic=topics.CHECKING,
    move=Move.SUMMARY,
    given={"logs": (-41.3, -43.2), "chance": 0.2},
    vary={
        "logs": [(a / 10, b / 10) for a in range(-431, -405, 3) for b in range(-440, -420, 3)],
        "chance": (0.1, 0.2, 0.25, 0.4, 0.75),
    },
    settings=LINES,
)


@ockham.asks(
    Odds(),
    traps=RATIO_FROM_LOGS,
    hints=[
        "A Bayes factor is one evidence divided by another.",
        "Subtract the logs, then undo the log with `np.exp`.",
    ],
)
def ockham_factor(logs: Sequence[float]) -> float:
    """Give the Bayes factor for the sloped line over the flat one."""
    return math.exp(logs[0] - logs[1])


@ockham.asks(
    Probability(),
    traps=ODDS_UPDATE,
    hints=[
        "Posterior odds are prior odds times the Bayes factor.",
        "Turn {chance} into odds, multiply, and turn the result back into a probability.",
    ],
)
def ockham_posterior(factor: float, chance: float) -> float:
    """You gave the sloped line probability {chance} beforehand, and the flat line the rest. What
    is the sloped line's posterior probability?"""
    return from_odds(factor * odds(chance))


@ockham.asks(
    Choice(
        Option(
            "vague_prior_harmless",
            "It hardly moves, because the slope's posterior hardly moves.",
            "The evidence averages the likelihood over the *prior*. Where is that prior now?",
            title="Thought that a vague prior leaves a Bayes factor alone",
            idea=ideas.EVIDENCE,
        ),
        Option("vague_prior_penalised", "It falls a long way, in favour of the flat line."),
        Option(
            "vague_prior_rewarded",
            "It rises a long way, because the sloped line can now fit more.",
            "How well do slopes in the hundreds fit these data, and how much weight do they get?",
            title="Thought that a vaguer prior raises the evidence",
            idea=ideas.EVIDENCE,
        ),
    ),
    hints=[
        "A prior is a bet, spread over the slopes.",
        "How much of the new bet lies on slopes that fit the data?",
    ],
)
def ockham_widened() -> str:
    """You widen the slope's prior to Normal(0, 500). What happens to the Bayes factor?"""
    return "vague_prior_penalised"
