"""Reading a Beta: its summaries, the prior that says what you mean, and the data behind it."""

from collections.abc import Iterator

from bayesbook.course import topics
from bayesbook.course.mistakes import means
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Count,
    Distribution,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Beta

portrait = Exercise(
    "portrait",
    "Three numbers from a curve",
    "Your belief about the share of {who} who {do} is {belief}.",
    topic=topics.BETA_BINOMIAL,
    move=Move.SUMMARY,
    given={"belief": Beta(3, 10)},
    vary={"belief": [Beta(a, b) for a in range(2, 13) for b in range(2, 13) if abs(a - b) > 2]},
    settings=SURVEYS,
)


@portrait.asks(
    Probability(),
    traps=[
        mistake.using(posterior="belief")
        for mistake in (
            means.mode_for_mean,
            means.median_for_mean,
            means.odds_for_mean,
            means.complement_of_mean,
        )
    ],
    hints=[
        "Read the shapes as imagined yeses and noes.",
        "Divide the first shape by the total of both.",
    ],
)
def portrait_mean(belief: Beta) -> float:
    """What is its mean?"""
    return belief.mean()


@misconception
def mean_for_mode(belief: Beta) -> float:
    """This is where the curve balances. On a lopsided curve, is that where it peaks?"""
    return belief.mean()


@misconception
def mode_half_adjusted(belief: Beta) -> Iterator[float]:
    """One of the formula's subtractions has gone astray. If *each* shape loses 1, what does their
    total lose?"""
    yield (belief.alpha - 1) / belief.weight
    yield (belief.alpha - 1) / (belief.weight - 1)


@misconception
def height_for_position(belief: Beta) -> float:
    """This is how *high* the peak is. At which share does it stand?"""
    return float(belief.pdf(belief.mode()))


@portrait.asks(
    Probability(),
    traps=[mean_for_mode, mode_half_adjusted, height_for_position],
    hints=[
        "The mode is the share at which the curve is highest.",
        "Take 1 from each shape, then work as you did for the mean.",
    ],
)
def portrait_mode(belief: Beta) -> float:
    """What is its mode?"""
    return belief.mode()


@misconception
def variance_for_sd(belief: Beta) -> float:
    """This is the variance. What turns it into a standard deviation?"""
    return belief.var()


@misconception
def classical_standard_error(belief: Beta) -> float:
    """This is the standard error of a sample proportion, which is a close cousin. What does the
    Beta's formula divide by?"""
    return float((belief.mean() * (1 - belief.mean()) / belief.weight) ** 0.5)


@portrait.asks(
    Number(),
    traps=[variance_for_sd, classical_standard_error],
    hints=[
        "Use the lesson's formula, or ask the distribution itself.",
        "`Beta(5, 5).std()` gives the standard deviation of that Beta. Change the shapes.",
    ],
)
def portrait_sd(belief: Beta) -> float:
    """What is its standard deviation?"""
    return belief.std()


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


@misconception
def shapes_swapped(centre: float, worth: int) -> Beta:
    """This prior leans the other way. Which shape counts the {who} who {do}?"""
    return Beta.from_mean(1 - centre, worth)


@misconception
def trials_as_failures(centre: float, worth: int) -> Beta:
    """The whole imagined sample has become the second shape. How many of the {worth} are noes?"""
    return Beta(centre * worth, worth)


@misconception
def percentages_as_shapes(centre: float) -> Iterator[Beta]:
    """The mean is right. How many observations is this prior worth, though?"""
    yield Beta.from_mean(centre, 100)
    yield Beta.from_mean(centre, 1)


@misconception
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
        ),
        Option(
            "shift_keeps_the_mean",
            "Take 1 from each shape.",
            "Work out the new mean. Has it stayed put?",
        ),
        Option(
            "second_shape_as_spread",
            "Double the second shape alone.",
            "A Normal's second number is its spread. What does a Beta's count?",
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


backwards = Exercise(
    "backwards",
    "Recover the lost data",
    "A report on the share of {who} who {do} gives its prior, {prior}, and its posterior, "
    "{posterior}. The page with the survey on it is missing.",
    topic=topics.BETA_BINOMIAL,
    move=Move.LIKELIHOOD,
    given={"prior": Beta(4, 6), "posterior": Beta(21, 31)},
    vary={
        "prior": BETA_PRIORS[1:13],
        "posterior": [Beta(alpha, beta) for alpha in range(16, 40) for beta in range(16, 40)],
    },
    settings=SURVEYS,
)


@backwards.derives
def backwards_noes(prior: Beta, posterior: Beta) -> float:
    return posterior.beta - prior.beta


@misconception
def prior_counted_as_data(posterior: Beta) -> Iterator[float]:
    """This still includes what the prior brought. How much did the shapes *grow*?"""
    yield posterior.alpha
    yield posterior.weight


@misconception
def failures_for_successes(noes: float) -> float:
    """This is the number who do not {do}. Which shape counts those who do?"""
    return noes


@backwards.asks(
    Count(),
    traps=[prior_counted_as_data, failures_for_successes],
    hints=["Run the update in reverse.", "See how much the first shape has grown."],
)
def backwards_successes(prior: Beta, posterior: Beta) -> float:
    """How many in the sample turned out to {do}?"""
    return posterior.alpha - prior.alpha


@misconception
def failures_for_trials(noes: float) -> float:
    """This is how much the second shape grew. Does that shape count everyone?"""
    return noes


@backwards.asks(
    Count(),
    traps=[prior_counted_as_data, failures_for_trials],
    hints=[
        "Every observation added 1 to one shape or the other.",
        "Add the growth of the second shape to the growth of the first.",
    ],
)
def backwards_trials(successes: float, noes: float) -> float:
    """How large was the sample?"""
    return successes + noes
