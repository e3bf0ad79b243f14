"""Turn a guess into a prior."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Distribution, Exercise, Move, Option, misconception
from bayesbook.models import Beta

elicit = Exercise(
    "elicit",
    "Turn a guess into a prior",
    r"Let $\theta$ be the proportion of {who} who {do}. An expert guesses that it is "
    "{centre:.0%}, and says that this guess is worth as much as a sample of {worth}.",
    topic=topics.BETA_BINOMIAL,
    move=Move.PRIOR,
    given={"centre": 0.35, "worth": 40},
    vary={"centre": (0.15, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.85), "worth": (20, 40, 60, 80)},
    settings=SURVEYS,
    section="Choosing a Beta prior",
)


@misconception(title="Swapped the successes and the failures", idea=ideas.BETA_UPDATE)
def shapes_swapped(centre: float, worth: int) -> Beta:
    r"""Your shapes are swapped. The first shape, $\alpha$, counts the {who} who {do}."""
    return Beta.from_mean(1 - centre, worth)


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(centre: float, worth: int) -> Beta:
    """You used all {worth} as the second shape. That shape counts only the failures among them."""
    return Beta(centre * worth, worth)


@misconception(title="Used percentages as a Beta's shapes", idea=ideas.BUILDING_A_PRIOR)
def percentages_as_shapes(centre: float) -> Iterator[Beta]:
    """Your mean is right, but your shapes do not add up to {worth}. Their total is what the prior
    is worth."""
    yield Beta.from_mean(centre, 100)
    yield Beta.from_mean(centre, 1)


@misconception(
    title="Used a mean and a sample size as a Beta's shapes", idea=ideas.BUILDING_A_PRIOR
)
def mean_and_worth_as_shapes(centre: float, worth: int) -> Beta:
    """You used the mean and the sample size as the two shapes. The shapes count successes and
    failures."""
    return Beta(centre, worth)


@elicit.asks(
    Distribution(Beta),
    traps=[shapes_swapped, trials_as_failures, percentages_as_shapes, mean_and_worth_as_shapes],
    against=lambda centre: {"the guess": centre},
    hints=[
        "Imagine a sample of {worth} that came out exactly as the expert guesses.",
        r"Its number of successes is $\alpha$, and its number of failures is $\beta$.",
    ],
    reason=r"A Beta prior acts like an earlier sample. Its size is $\alpha + \beta$, and its "
    "proportion of successes is the prior mean.",
    steps=[
        r"Multiply the guess by what it is worth: $\alpha = {centre} \times {worth} = "
        "{yeses := round(centre * worth)}$.",
        r"The rest are failures: $\beta = {worth} - {yeses} = {noes := worth - yeses}$.",
        "The prior is {= Beta(yeses, noes)}.",
    ],
)
def elicit_prior(centre: float, worth: int) -> Beta:
    """Write the Beta prior whose mean is {centre} and whose shapes add up to {worth}."""
    return Beta.from_mean(centre, worth)


@elicit.asks(
    Choice(
        Option("halve_both_shapes", "Halve both shapes."),
        Option(
            "bigger_shapes_less_sure",
            "Double both shapes.",
            "That makes the prior narrower. Larger shapes act like more observations, so "
            "they make you more sure.",
            title="Thought that larger shapes make a Beta wider",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
        Option(
            "shift_keeps_the_mean",
            "Take 1 from each shape.",
            r"That changes the mean. Work out $\frac{\alpha}{\alpha + \beta}$ before and "
            "after to see.",
            title="Thought that taking 1 from each shape keeps the mean",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
        Option(
            "second_shape_as_spread",
            "Double the second shape alone.",
            "That lowers the mean. The second shape counts failures, and is not a measure "
            "of spread.",
            title="Took a Beta's second shape for its spread",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
    ),
    hints=[
        r"The mean is $\frac{\alpha}{\alpha + \beta}$. Try each change, and see whether the "
        "mean moves.",
        r"A wider prior is worth fewer observations, so its $\alpha + \beta$ is smaller.",
    ],
    reason="Multiplying both shapes by the same number leaves the mean alone. A smaller total "
    "acts like fewer observations, so the curve is wider.",
)
def elicit_humbler() -> str:
    """You are less sure than the expert. Which change makes the prior wider, and keeps its mean
    exactly the same?"""
    return "halve_both_shapes"
