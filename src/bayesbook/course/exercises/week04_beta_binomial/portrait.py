"""Mean, mode and standard deviation."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import means
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Number, Probability, misconception
from bayesbook.models import Beta

portrait = Exercise(
    "portrait",
    "Mean, mode and standard deviation",
    PROPORTION_STORY + r"Your belief about $\theta$ is {belief}.",
    topic=topics.BETA_BINOMIAL,
    move=Move.SUMMARY,
    given={"belief": Beta(3, 10)},
    vary={"belief": [Beta(a, b) for a in range(2, 13) for b in range(2, 13) if abs(a - b) > 2]},
    settings=SURVEYS,
    section="Summaries of a Beta",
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
        r"The first shape is $\alpha$, and the second is $\beta$.",
        r"The mean is $\frac{\alpha}{\alpha + \beta}$. In Python, put parentheses around the "
        "sum.",
    ],
    reason="The shapes act like counts of successes and failures. The mean is the successes "
    "divided by the total.",
    steps=[
        "Add the shapes: ${belief.alpha} + {belief.beta} = {both := belief.weight}$.",
        r"Divide the first shape by that total: $\frac{belief.alpha}{both} \approx "
        "{= belief.alpha / both:.3g}$.",
    ],
)
def portrait_mean(belief: Beta) -> float:
    """What is the mean of this distribution?"""
    return belief.mean()


@misconception(title="Gave the mean in place of the mode", idea=ideas.CENTERS)
def mean_for_mode(belief: Beta) -> float:
    """This is the mean. The mode is where the curve is highest, and it has its own formula."""
    return belief.mean()


@misconception(title="Left a subtraction out of the formula for the mode", idea=ideas.CENTERS)
def mode_half_adjusted(belief: Beta) -> Iterator[float]:
    """The bottom of your fraction is too large. Each shape loses 1, so their total loses 2."""
    yield (belief.alpha - 1) / belief.weight
    yield (belief.alpha - 1) / (belief.weight - 1)


@misconception(title="Gave the height of a peak, not where it is", idea=ideas.HEIGHT_OR_AREA)
def height_for_position(belief: Beta) -> float:
    r"""This is the *height* of the peak. The mode is the value of $\theta$ where the peak is."""
    return float(belief.pdf(belief.mode()))


@portrait.asks(
    Probability(),
    traps=[mean_for_mode, mode_half_adjusted, height_for_position],
    hints=[
        r"The mode is the value of $\theta$ where the curve is highest.",
        r"The mode is $\frac{\alpha - 1}{\alpha + \beta - 2}$.",
    ],
    reason="The mode is where the curve is highest. When the curve has one long tail, the mean "
    "is further toward that tail than the mode is.",
    steps=[
        "Take 1 from the first shape: ${belief.alpha} - 1 = {top := belief.alpha - 1}$.",
        "Take 2 from the total: ${belief.alpha} + {belief.beta} - 2 = "
        "{bottom := belief.weight - 2}$.",
        r"Divide: $\frac{top}{bottom} \approx {= top / bottom:.3g}$.",
    ],
)
def portrait_mode(belief: Beta) -> float:
    """What is its mode?"""
    return belief.mode()


@misconception(title="Used a variance in place of a standard deviation", idea=ideas.VARIANCE_OR_SD)
def variance_for_sd(belief: Beta) -> float:
    """This is the variance. The standard deviation is its square root."""
    return belief.var()


@misconception(
    title="Gave the classical standard error for the posterior's sd",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
def classical_standard_error(belief: Beta) -> float:
    r"""You divided by $\alpha + \beta$, as for the standard error of a sample proportion. A Beta's
    formula divides by $\alpha + \beta + 1$."""
    return float((belief.mean() * (1 - belief.mean()) / belief.weight) ** 0.5)


@portrait.asks(
    Number(),
    traps=[variance_for_sd, classical_standard_error],
    hints=[
        "Use the formula in the lesson, or let Python do it.",
        "`Beta(5, 5).std()` gives the standard deviation of that Beta. Change the shapes.",
    ],
    reason=r"The standard deviation measures how unsure you are about $\theta$. For a given "
    r"mean, it is smaller when $\alpha + \beta$ is larger.",
    steps=[
        r"Multiply the mean by 1 minus the mean: ${middle := belief.mean():.4g} \times "
        r"{= 1 - middle:.4g} \approx {top := middle * (1 - middle):.4g}$.",
        r"Divide by $\alpha + \beta + 1 = {bottom := belief.weight + 1}$. That gives the "
        "variance, {variance := top / bottom:.4g}.",
        "Take the square root, to get {= math.sqrt(variance):.3g}. `{belief}.std()` does "
        "all three steps.",
    ],
)
def portrait_sd(belief: Beta) -> float:
    """What is its standard deviation?"""
    return belief.std()
