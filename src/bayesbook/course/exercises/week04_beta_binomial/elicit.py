"""Build a prior to order."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Distribution, Exercise, Move, Option, misconception
from bayesbook.models import Beta

elicit = Exercise(
    "elicit",
    "Build a prior to order",
    "Someone who knows them well expects {centre:.0%} of {who} to {do}, and says that this hunch "
    "is worth about as much as a sample of {worth}.",
    topic=topics.BETA_BINOMIAL,
    move=Move.PRIOR,
    given={"centre": 0.35, "worth": 40},
    vary={"centre": (0.15, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.85), "worth": (20, 40, 60, 80)},
    settings=SURVEYS,
)


@misconception(title="Swapped the successes and the failures", idea=ideas.BETA_UPDATE)
def shapes_swapped(centre: float, worth: int) -> Beta:
    """This prior leans the other way. Which shape counts the {who} who {do}?"""
    return Beta.from_mean(1 - centre, worth)


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(centre: float, worth: int) -> Beta:
    """The whole imagined sample has become the second shape. How many of the {worth} are noes?"""
    return Beta(centre * worth, worth)


@misconception(title="Used percentages as a Beta's shapes", idea=ideas.BUILDING_A_PRIOR)
def percentages_as_shapes(centre: float) -> Iterator[Beta]:
    """The mean is right. How many observations is this prior worth, though?"""
    yield Beta.from_mean(centre, 100)
    yield Beta.from_mean(centre, 1)


@misconception(
    title="Used a mean and a sample size as a Beta's shapes", idea=ideas.BUILDING_A_PRIOR
)
def mean_and_worth_as_shapes(centre: float, worth: int) -> Beta:
    """A Beta's two numbers are not a mean and a size. What does each shape count?"""
    return Beta(centre, worth)


@elicit.asks(
    Distribution(Beta),
    traps=[shapes_swapped, trials_as_failures, percentages_as_shapes, mean_and_worth_as_shapes],
    against=lambda centre: {"the hunch": centre},
    hints=[
        "Imagine a sample of {worth} that came out exactly as they expect.",
        "Its yeses are the first shape, and its noes the second.",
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
            "Bigger shapes stand for more observations. Does that make you less sure?",
            title="Thought that larger shapes make a Beta wider",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
        Option(
            "shift_keeps_the_mean",
            "Take 1 from each shape.",
            "Work out the new mean. Has it stayed put?",
            title="Thought that taking 1 from each shape keeps the mean",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
        Option(
            "second_shape_as_spread",
            "Double the second shape alone.",
            "A Normal's second number is its spread. What does a Beta's count?",
            title="Took a Beta's second shape for its spread",
            idea=ideas.SPREAD_OF_BELIEF,
        ),
    ),
    hints=[
        "The ratio of the shapes sets the mean. What does their total set?",
        "Keep the ratio, and make the prior worth fewer observations.",
    ],
)
def elicit_humbler() -> str:
    """You trust the hunch less than they do. Which change keeps the mean exactly, and widens the
    prior?"""
    return "halve_both_shapes"
