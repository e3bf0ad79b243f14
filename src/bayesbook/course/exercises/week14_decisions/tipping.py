"""The break-even probability."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import areas
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import Beta, break_even

tipping = Exercise(
    "tipping",
    "The break-even probability",
    r"Let $\theta$ be the proportion of {units}. {owner!c} should {act} if $\theta$ is above "
    "{threshold}. Acting when there is no need (a false alarm) loses {false_alarm} dollars. Not "
    "acting when there is a need (a miss) loses {miss} dollars. A right decision loses nothing. "
    r"The posterior for $\theta$ is {posterior}.",
    topic=topics.DECISIONS,
    move=Move.PREDICTION,
    given={"posterior": Beta(6, 31), "threshold": 0.2, "false_alarm": 300, "miss": 1400},
    vary={
        "posterior": [Beta(a, b) for a in range(4, 11) for b in range(24, 42, 3)],
        "threshold": (0.15, 0.2, 0.25),
        "false_alarm": (200, 300, 500, 800, 900),
        "miss": (400, 600, 700, 1200, 1500),
    },
    settings=[
        {
            "owner": "a bike rental company",
            "act": "service all its bikes",
            "units": "bikes with worn brakes",
        },
        {"owner": "a seed company", "act": "recall its seeds", "units": "seeds that are dead"},
        {"owner": "a bus company", "act": "change its schedule", "units": "buses that run late"},
    ],
    section="The break-even probability",
)


@misconception(title="Swapped the costs of the two errors", idea=ideas.UNEQUAL_COSTS)
def costs_swapped(false_alarm: int, miss: int) -> float:
    """The two costs are swapped. The cost of a false alarm goes on top of the fraction."""
    return break_even(miss, false_alarm)


@misconception(title="Treated the two errors as equally costly", idea=ideas.UNEQUAL_COSTS)
def costs_ignored() -> float:
    """One half is the break-even probability only when both errors cost the same. Here they do
    not."""
    return 0.5


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(false_alarm: int, miss: int) -> float:
    """You divided one cost by the other, which gives odds. For a probability, divide by the total
    of both costs."""
    return false_alarm / miss


@tipping.asks(
    Probability(),
    traps=[costs_swapped, costs_ignored, odds_as_probability],
    hints=[
        r"Acting has expected loss $(1 - p) \times {false_alarm}$. Not acting has expected loss "
        r"$p \times {miss}$.",
        "They are equal when $p$ is the cost of a false alarm divided by the total of both costs.",
    ],
    reason="The break-even probability depends only on the two costs. The more a miss costs "
    "compared with a false alarm, the less sure you need to be before you act.",
    steps=[
        "Add the two costs: ${false_alarm} + {miss} = {both := false_alarm + miss}$.",
        "Divide the cost of a false alarm by that total: "
        r"${false_alarm} / {both} \approx {= false_alarm / both:.3g}$.",
    ],
)
def tipping_point(false_alarm: int, miss: int) -> float:
    r"""Let $p$ be the probability that $\theta$ is above {threshold}. At what value of $p$ do the
    two actions have the same expected loss?"""
    return break_even(false_alarm, miss)


@misconception(title="Gave a posterior mean in place of a probability", idea=ideas.HEIGHT_OR_AREA)
def mean_for_probability(posterior: Beta) -> float:
    r"""This is the posterior mean of $\theta$. The question asks for the area of the posterior
    above {threshold}."""
    return posterior.mean()


@tipping.asks(
    Probability(),
    traps=[areas.wrong_tail, areas.quantile_for_probability, mean_for_probability],
    hints=[
        "This is an area under the posterior.",
        "Save the posterior as `posterior`. Then `posterior.sf(x)` is the area above `x`.",
    ],
    reason=r"This decision depends on $\theta$ itself, and not on a future count. So the "
    "probability is an area under the posterior.",
    steps=[
        "You need the area of {posterior} above {threshold}.",
        "Run `{posterior}.sf({threshold})`. The probability is {= posterior.sf(threshold):.3g}.",
    ],
)
def tipping_risk(posterior: Beta, threshold: float) -> float:
    r"""Give the posterior probability that $\theta$ is above {threshold}."""
    return posterior.sf(threshold)


@tipping.asks(
    Choice(
        Option(
            "waits_regardless",
            "Leave things as they are.",
            "Waiting has the higher expected loss here. Compare the posterior probability with "
            "the break-even probability, and not with one half.",
            title="Chose to wait against the expected losses",
            idea=ideas.EXPECTED_LOSS,
        ),
        Option(
            "acts_regardless",
            "{act!c}.",
            "Acting has the higher expected loss here. There is some risk, but not enough to be "
            "worth the cost of a false alarm.",
            title="Chose to act against the expected losses",
            idea=ideas.EXPECTED_LOSS,
        ),
    ),
    hints=[
        "Compare your first two answers.",
        "Acting is better when the posterior probability is above the break-even probability.",
    ],
    reason="Above the break-even probability, acting has the lower expected loss. Below it, "
    "waiting does. So the best action need not match the more likely outcome.",
)
def tipping_verdict(point: float, risk: float) -> str:
    """Which action is better, going by expected loss?"""
    return "acts_regardless" if risk > point else "waits_regardless"


tipping.asks_in_words(
    "Explain that decision in two sentences, to a manager who knows no statistics.",
    review=[
        "Did I give the probability *and* the two costs?",
        "Did I say that the decision could still turn out badly?",
    ],
)
