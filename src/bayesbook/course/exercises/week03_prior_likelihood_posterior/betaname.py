"""Name a Beta from its powers, and count the real observations that it stands for."""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import Count, Distribution, Exercise, Move, Table, misconception
from bayesbook.models import Beta

betaname = Exercise(
    "betaname",
    "From powers to a Beta",
    PROPORTION_STORY + r"Your posterior is $f(\theta \mid y) \propto \theta^{first_power} (1 - "
    r"\theta)^{second_power}$. A friend, who did a different survey, started from the flat prior "
    "Beta(1, 1) and now has the posterior {friend}.",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={"first_power": 14, "second_power": 22, "friend": Beta(27, 12)},
    vary={
        "first_power": range(4, 40),
        "second_power": lambda first_power: [n for n in range(4, 40) if abs(n - first_power) > 2],
        "friend": [Beta(alpha, beta) for alpha in range(6, 45, 3) for beta in range(7, 45, 3)],
    },
    settings=SURVEYS,
    section="These curves are Beta distributions",
)


@misconception(title="Used the powers as the Beta's shapes", idea=ideas.BETA_UPDATE)
def powers_as_shapes(first_power: int, second_power: int) -> Beta:
    """These are the two powers. A Beta's shapes are not quite the same as its powers: each differs
    by 1."""
    return Beta(first_power, second_power)


@misconception(title="Went the wrong way between powers and shapes", idea=ideas.BETA_UPDATE)
def shifted_the_wrong_way(first_power: int, second_power: int) -> Beta:
    """This subtracts 1 from each power. It is the powers that are 1 less than the shapes, so
    add."""
    return Beta(first_power - 1, second_power - 1)


@misconception(title="Swapped the successes and the failures", idea=ideas.BETA_UPDATE)
def shapes_swapped(first_power: int, second_power: int) -> Beta:
    r"""The two shapes are swapped. The first goes with the power of $\theta$, and the second with
    the power of $1 - \theta$."""
    return Beta(second_power + 1, first_power + 1)


@betaname.asks(
    Distribution(Beta),
    traps=[powers_as_shapes, shifted_the_wrong_way, shapes_swapped],
    hints=[
        r"$\text{Beta}(\alpha, \beta)$ is proportional to "
        r"$\theta^{\alpha - 1} (1 - \theta)^{\beta - 1}$.",
        "Each shape is 1 more than its power. Type `Beta(first, second)`, with your two shapes "
        "in place of the words.",
    ],
    reason="Only one density has this shape, because its area has to be 1. So the two powers are "
    "enough to name it, without working out the normalizing constant.",
    steps=[
        r"Add 1 to the power of $\theta$: $\alpha = {first_power} + 1 = "
        "{first := first_power + 1}$.",
        r"Add 1 to the power of $1 - \theta$: $\beta = {second_power} + 1 = "
        "{second := second_power + 1}$.",
        "The posterior is {= Beta(first, second)}.",
    ],
)
def betaname_posterior(first_power: int, second_power: int) -> Beta:
    """Write *your* posterior as a Beta distribution."""
    return Beta(first_power + 1, second_power + 1)


@misconception(title="Counted the prior's part of the shapes as data", idea=ideas.BETA_UPDATE)
def shapes_as_observations(friend: Beta) -> tuple[float, float]:
    """These are the two shapes. Part of each shape came from the flat prior, and not from the
    survey."""
    return friend.alpha, friend.beta


@misconception(title="Gave the sample size for the number of failures", idea=ideas.BETA_UPDATE)
def sample_size_for_failures(friend: Beta) -> tuple[float, float]:
    """The second number is the whole sample, $n$. Give only the failures, $n - y$."""
    return friend.alpha - 1, friend.alpha + friend.beta - 2


@betaname.asks(
    Table(Count(), order="successes first"),
    traps=[
        shapes_as_observations,
        sample_size_for_failures,
        shifted_the_wrong_way.computed_by(
            lambda friend: (friend.alpha + 1, friend.beta + 1)
        ).saying(
            "This adds the flat prior's shapes a second time. They are already in the posterior, "
            "so subtract them."
        ),
    ],
    hints=[
        "Each success added 1 to the first shape, and each failure added 1 to the second.",
        "Subtract the shapes that your friend started with from the shapes that your friend has "
        "now.",
    ],
    reason=r"$\text{Beta}(\alpha, \beta)$ acts like $\alpha$ successes and $\beta$ failures. The "
    r"flat prior supplies one of each, so the real observations are $\alpha - 1$ and $\beta - 1$.",
    steps=[
        "Take the flat prior's 1 from the first shape: "
        "${friend.alpha} - 1 = {yes := friend.alpha - 1}$ successes.",
        "Do the same for the second shape: ${friend.beta} - 1 = {no := friend.beta - 1}$ failures.",
        "The answer is `[{= (yes, no)}]`.",
    ],
)
def betaname_observed(friend: Beta) -> tuple[float, float]:
    """How many successes and how many failures did *your friend* really observe? Give
    `[successes, failures]`."""
    return friend.alpha - 1, friend.beta - 1
