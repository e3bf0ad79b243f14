"""Three numbers from a curve."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import means
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Exercise, Move, Number, Probability, misconception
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


@misconception(title="Gave the mean in place of the mode", idea=ideas.CENTERS)
def mean_for_mode(belief: Beta) -> float:
    """This is where the curve balances. On a lopsided curve, is that where it peaks?"""
    return belief.mean()


@misconception(title="Left a subtraction out of the formula for the mode", idea=ideas.CENTERS)
def mode_half_adjusted(belief: Beta) -> Iterator[float]:
    """One of the formula's subtractions has gone astray. If *each* shape loses 1, what does their
    total lose?"""
    yield (belief.alpha - 1) / belief.weight
    yield (belief.alpha - 1) / (belief.weight - 1)


@misconception(title="Gave the height of a peak, not where it is", idea=ideas.HEIGHT_OR_AREA)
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


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(belief: Beta) -> float:
    """This is the variance. What turns it into a standard deviation?"""
    return belief.var()


@misconception(
    title="Gave the classical standard error for the posterior's sd",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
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
