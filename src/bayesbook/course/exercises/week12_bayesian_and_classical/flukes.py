"""How many significant results are false alarms?"""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Probability, misconception
from bayesbook.models import discrete_bayes

flukes = Exercise(
    "flukes",
    "How many significant results are false alarms?",
    "{team!c} tests many {ideas}, and {real:.0%} of them really work. One that works gives a "
    "significant result with probability {power}. One that does not work gives a significant "
    "result with probability {alpha}.",
    topic=topics.CLASSICAL,
    move=Move.POSTERIOR,
    given={"real": 0.12, "power": 0.7, "alpha": 0.05},
    vary={
        "real": (0.02, 0.04, 0.08, 0.15, 0.2, 0.3),
        "power": (0.4, 0.5, 0.6, 0.8),
        "alpha": (0.01, 0.05, 0.1),
    },
    settings=[
        {"team": "a teaching lab", "ideas": "study techniques"},
        {"team": "an online store", "ideas": "page designs"},
        {"team": "a plant nursery", "ideas": "soil additives"},
    ],
    section="Significant results and false alarms",
)


@misconception(title="Reversed a conditional probability", idea=ideas.CONDITIONING)
def conditional_reversed(alpha: float) -> float:
    """This is the probability of a significant result, given that the idea does not work. The
    question asks for the reverse."""
    return alpha


@misconception(title="Ignored how common the condition is to begin with", idea=ideas.BASE_RATE)
def base_rate_ignored(power: float, alpha: float) -> float:
    """This assumes that half of the {ideas} work. It leaves out the base rate, which is
    {real:.0%}."""
    return alpha / (alpha + power)


@misconception(title="Used a joint probability as a conditional one", idea=ideas.CONDITIONING)
def joint_for_conditional(real: float, alpha: float) -> float:
    """This is the proportion of *all* tests that are false alarms. The question is only about
    significant results, so divide by their proportion."""
    return (1 - real) * alpha


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(share: float) -> float:
    """This is the probability that the idea *does* work. The question asks for the probability that
    it does not."""
    return 1 - share


@flukes.asks(
    Probability(),
    traps=[conditional_reversed, base_rate_ignored, joint_for_conditional, complement_given],
    hints=[
        "Imagine 1,000 {ideas}. Count how many work, and how many do not.",
        "Count the significant results in each group. Divide the false alarms by all the "
        "significant results.",
    ],
    reason="A significant result is either a real finding or a false alarm. Bayes' rule compares "
    "how often each happens, which depends on the base rate as well as on the test.",
    steps=[
        "Imagine 1,000 {ideas}. Of these, {good := 1000 * real:g} work and "
        "{bad := 1000 - good:g} do not.",
        r"Count the real findings: ${good:g} \times {power} = {found := good * power:g}$.",
        r"Count the false alarms: ${bad:g} \times {alpha} = {alarms := bad * alpha:g}$.",
        "Divide the false alarms by all the significant results: ${alarms:g} / ({alarms:g} + "
        r"{found:g}) \approx {= alarms / (alarms + found):.3g}$.",
    ],
)
def flukes_share(real: float, power: float, alpha: float) -> float:
    """One result is significant. What is the probability that the idea tested does *not* work?"""
    return float(discrete_bayes([1 - real, real], [alpha, power])[0])


@flukes.asks(
    Choice(
        Option(
            "fewer_real_more_flukes",
            "It would rise, since there would be fewer real effects to find.",
        ),
        Option(
            "base_rate_ignored",
            "It would stay the same, since the test is the same.",
            "This leaves out the base rate. If none of the {ideas} worked, every significant "
            "result would be a false alarm.",
            title="Ignored how common the condition is to begin with",
            idea=ideas.BASE_RATE,
        ),
        Option(
            "base_rate_backwards",
            "It would fall, since there would be fewer significant results.",
            "There would be fewer significant results, but the ones lost would be real findings. "
            "The false alarms would not go down.",
            title="Got the effect of a lower base rate backward",
            idea=ideas.BASE_RATE,
        ),
    ),
    hints=[
        "Think about your two counts, real findings and false alarms. Decide which one gets "
        "smaller.",
        "Repeat the calculation with half as many {ideas} that work.",
    ],
    reason="A lower base rate gives fewer real findings and slightly more false alarms. So false "
    "alarms make up more of the significant results.",
)
def flukes_bolder() -> str:
    """The team starts to test riskier {ideas}, and fewer of them work. The test itself is
    unchanged. What would happen to the probability in the first part?"""
    return "fewer_real_more_flukes"
