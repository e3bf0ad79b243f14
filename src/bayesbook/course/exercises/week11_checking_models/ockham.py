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
    "Use a Bayes factor",
    "Two models for {y} are fitted to the same {who}s. The sloped line uses the number of {x}, "
    "with the prior Normal(0, 5) for its slope. The natural log of its evidence, $f(y)$, is "
    "{logs[0]}. For the flat line, it is {logs[1]}. The data put the slope within a few units of "
    "zero.",
    topic=topics.CHECKING,
    move=Move.SUMMARY,
    given={"logs": (-41.3, -43.2), "chance": 0.2},
    vary={
        "logs": [(a / 10, b / 10) for a in range(-431, -405, 3) for b in range(-440, -420, 3)],
        "chance": (0.1, 0.2, 0.25, 0.4, 0.75),
    },
    settings=LINES,
    section="Comparing models by their evidence",
)


@ockham.asks(
    Odds(),
    traps=RATIO_FROM_LOGS,
    hints=[
        "The Bayes factor is the sloped line's evidence divided by the flat line's.",
        "Subtract the flat line's log from the sloped line's. Put the result inside `np.exp(...)`.",
    ],
    reason="The evidence says how well a model, with its priors, predicted the data. The Bayes "
    "factor is the ratio of two evidences.",
    steps=[
        "Subtract the logs: $({logs[0]}) - ({logs[1]}) = {difference := logs[0] - logs[1]:.1f}$.",
        "Undo the log: `np.exp({difference:.1f})` is about {= np.exp(difference):.3g}.",
    ],
)
def ockham_factor(logs: Sequence[float]) -> float:
    """Give the Bayes factor for the sloped line over the flat one."""
    return math.exp(logs[0] - logs[1])


@ockham.asks(
    Probability(),
    traps=ODDS_UPDATE,
    hints=[
        "The posterior odds are the prior odds times the Bayes factor.",
        "The prior odds are {chance} divided by 1 minus {chance}. At the end, divide the "
        "posterior odds by 1 plus the posterior odds.",
    ],
    reason="This is Bayes' rule for two models. The Bayes factor holds what the data say, and the "
    "prior odds still count.",
    steps=[
        r"The prior odds are ${chance} / (1 - {chance}) \approx "
        "{before := chance / (1 - chance):.4g}$.",
        r"Multiply by the Bayes factor: ${before:.4g} \times {factor:.4g} \approx "
        "{after := before * factor:.4g}$.",
        r"Turn the odds into a probability: ${after:.4g} / (1 + {after:.4g}) \approx "
        "{= after / (1 + after):.3g}$.",
    ],
)
def ockham_posterior(factor: float, chance: float) -> float:
    """Before the data, you gave the sloped line probability {chance}, and the flat line the rest.
    What is the sloped line's posterior probability?"""
    return from_odds(factor * odds(chance))


@ockham.asks(
    Choice(
        Option(
            "vague_prior_harmless",
            "It hardly moves, because the slope's posterior hardly moves.",
            "The evidence averages the likelihood over the *prior*, not the posterior. The prior "
            "has changed a great deal.",
            title="Thought that a vague prior leaves a Bayes factor alone",
            idea=ideas.EVIDENCE,
        ),
        Option(
            "vague_prior_penalised",
            "It falls a long way, because most of the new slopes fit badly.",
        ),
        Option(
            "vague_prior_rewarded",
            "It rises a long way, because the sloped line can now fit more.",
            "A wider prior does not help here. It moves probability to slopes in the hundreds, "
            "which are far from what the data show.",
            title="Thought that a vaguer prior raises the evidence",
            idea=ideas.EVIDENCE,
        ),
    ),
    hints=[
        "The evidence is the likelihood averaged over the prior.",
        "How much of the new prior is on slopes that fit the data?",
    ],
    reason="A very wide prior puts most of its probability on values that fit the data badly. "
    "That lowers the evidence, even when the posterior stays about the same.",
)
def ockham_widened() -> str:
    """You widen the slope's prior to Normal(0, 500). What happens to the Bayes factor?"""
    return "vague_prior_penalised"
