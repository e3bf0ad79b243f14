"""How much data brings two priors together?"""

import math

from bayesbook.course import ideas, topics
from bayesbook.course.rival_priors import prior_mean_kept
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Count, Exercise, Move, Probability, misconception
from bayesbook.models import Beta

swamp = Exercise(
    "swamp",
    "How much data brings two priors together?",
    r"Let $\theta$ be the proportion of {who} who {do}. A doubter's prior is {doubter}, and a "
    "believer's prior is {believer}. Both will update with the same random sample.",
    topic=topics.SENSITIVITY,
    move=Move.SUMMARY,
    given={"doubter": Beta(3, 11), "trials": 36, "tolerance": 0.03},
    vary={
        "doubter": [Beta(low, high) for low in (2, 3, 4) for high in range(8, 16)],
        "trials": range(20, 61, 5),
        "tolerance": (0.03, 0.06, 0.07),
    },
    settings=SURVEYS,
    section="More data make the prior matter less",
)


@swamp.derives
def swamp_believer(doubter: Beta) -> Beta:
    return Beta(doubter.beta, doubter.alpha)


@swamp.derives
def swamp_head_start(doubter: Beta, believer: Beta) -> float:
    return believer.alpha - doubter.alpha


@misconception(title="Left out what the prior is worth in observations", idea=ideas.PRIOR_IGNORED)
def prior_worth_left_out(head_start: float, trials: int) -> float:
    r"""You divided by the sample size alone. A posterior mean divides by $\alpha + \beta + n$."""
    return head_start / trials


@swamp.asks(
    Probability(),
    traps=[
        prior_mean_kept.computed_by(
            lambda doubter, believer: believer.mean() - doubter.mean()
        ).saying(
            "This is the gap between the two *prior* means. The {trials} observations make "
            "it smaller."
        ),
        prior_worth_left_out,
    ],
    hints=[
        "Make up a number of successes. Work out the two posterior means, and subtract.",
        r"The gap is the difference between the two first shapes, divided by $\alpha + \beta "
        "+ n$.",
    ],
    reason="Both people add the same successes, so those cancel when you subtract. What is left "
    "is the difference between the priors, divided by a total that grows with the sample.",
    steps=[
        "The first shapes differ by ${believer.alpha} - {doubter.alpha} = {head_start}$. "
        "The same data are added to both, so that stays the same.",
        "Both posterior means divide by ${doubter.weight} + {trials} = "
        "{both := doubter.weight + trials}$.",
        r"The gap is $\frac{head_start}{both} \approx {= head_start / both:.3g}$.",
    ],
)
def swamp_gap(head_start: float, doubter: Beta, trials: int) -> float:
    """After a sample of {trials}, what is the believer's posterior mean minus the doubter's? The
    answer is the same for any number of successes."""
    return head_start / (doubter.weight + trials)


@swamp.derives
def swamp_total_worth(head_start: float, tolerance: float) -> float:
    return round(head_start / tolerance, 9)


@misconception(title="Counted the prior's worth as part of the data", idea=ideas.SEQUENTIAL)
def prior_counted_as_data(total_worth: float) -> int:
    r"""This is the total, $\alpha + \beta + n$. The prior supplies part of that, so subtract what
    it is worth."""
    return math.ceil(total_worth)


@misconception(title="Rounded down a size that must be reached", idea=ideas.ROUNDING_UP)
def rounded_down(total_worth: float, doubter: Beta) -> int:
    """This sample is just too small: its gap is still above {tolerance}. Round up, not down."""
    return math.ceil(total_worth - doubter.weight) - 1


@swamp.asks(
    Count(),
    traps=[prior_counted_as_data, rounded_down],
    hints=[
        "Divide the difference between the two first shapes by {tolerance}. That is how "
        r"large $\alpha + \beta + n$ must be.",
        r"Subtract $\alpha + \beta$ from that, and round up to a whole number.",
    ],
    reason="The gap gets smaller as $n$ grows. So with enough data, people with different Beta "
    "priors reach nearly the same estimate.",
    steps=[
        r"The gap is {head_start} divided by $\alpha + \beta + n$. So that total must be at "
        r"least $\frac{head_start}{tolerance} \approx {total_worth:.2f}$.",
        "The prior supplies {doubter.weight} of it, which leaves "
        "{rest := total_worth - doubter.weight:.2f}.",
        "Round up to a whole number: $n = {= math.ceil(rest)}$.",
    ],
)
def swamp_needed(total_worth: float, doubter: Beta) -> int:
    """What is the smallest sample size that makes the gap {tolerance} or less?"""
    return math.ceil(total_worth - doubter.weight)
