"""Read a line."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES, SLOPES
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception

centred = Exercise(
    "centred",
    "Read a line",
    "A model says that a {who}'s {y}, in {unit}, is a straight line plus Normal noise. The "
    r"predictor, $x$, is the number of {x}. Its average in the data is $\bar x = {centre}$. One "
    r"plausible line has centered intercept $\beta_{0c} = {middle}$ and slope $\beta_1 = "
    r"{slope}$. The noise has standard deviation $\sigma = {sigma}$.",
    topic=topics.REGRESSION,
    move=Move.LIKELIHOOD,
    given={"middle": 52, "centre": 4, "slope": 3.5, "sigma": 6, "at": 7},
    vary={
        "middle": range(45, 66),
        "centre": (4, 5, 6),
        "slope": SLOPES,
        "sigma": range(4, 9),
        "at": (2, 3, 7, 8, 9),
    },
    settings=LINES,
    section="The model",
)


@misconception(title="Read a centered intercept as the value at zero", idea=ideas.READING_A_LINE)
def centring_ignored(middle: float, slope: float, at: float) -> float:
    """This uses {middle} as the line's height at zero {x}. A centered intercept is the height at
    the average, {centre} {x}."""
    return middle + slope * at


@misconception(title="Left the intercept out of a fitted value", idea=ideas.READING_A_LINE)
def intercept_left_out(centre: float, slope: float, at: float) -> Iterator[float]:
    """This is only the change along the line. Add it to the height that the line starts from, the
    centered intercept."""
    yield from (slope * (at - centre), slope * at)


@misconception(title="Moved along the line in the wrong direction", idea=ideas.UPSIDE_DOWN)
def moved_the_wrong_way(middle: float, centre: float, slope: float, at: float) -> float:
    """This moves the right distance in the wrong direction. The slope is positive, so the line is
    higher above the average $x$ and lower below it."""
    return middle - slope * (at - centre)


@centred.asks(
    Number(),
    traps=[centring_ignored, intercept_left_out, moved_the_wrong_way],
    hints=[
        "The centered intercept is the line's height at the average, {centre} {x}.",
        r"The height at $x$ is $\beta_{0c} + \beta_1 (x - \bar x)$. Work out the part in "
        "parentheses first.",
    ],
    reason="The line passes through the centered intercept at the average $x$. Each step away "
    "from the average changes its height by one slope.",
    steps=[
        r"Find the distance from the average: $x - \bar x = {at} - {centre} = "
        "{distance := at - centre}$.",
        r"Multiply by the slope: ${slope} \times ({distance}) = {change := slope * distance}$.",
        "Add the centered intercept: ${middle} + ({change}) = {= middle + change}$ {unit}.",
    ],
)
def centred_mean(middle: float, centre: float, slope: float, at: float) -> float:
    """On this line, what is the mean {y} of {who}s with {at} {x}?"""
    return middle + slope * (at - centre)


@centred.derives
def centred_zero() -> float:
    return 0


@centred.asks(
    Number(),
    traps=[centring_ignored.using(at="zero"), moved_the_wrong_way.using(at="zero")],
    hints=[
        "Use the same formula as before, with $x = 0$.",
        "Going from the average down to zero takes {centre} steps. Each step takes off one slope.",
    ],
    reason=r"The two intercepts are heights of the same line at two places, so $\beta_0 = "
    r"\beta_{0c} - \beta_1 \bar x$.",
    steps=[
        r"Zero is {centre} steps below the average. The line drops by ${slope} \times {centre} = "
        "{drop := slope * centre}$.",
        "Take that from the centered intercept: ${middle} - {drop} = {= middle - drop}$ {unit}.",
    ],
)
def centred_intercept(middle: float, centre: float, slope: float) -> float:
    r"""What is the ordinary intercept, $\beta_0$? It is the line's height at zero {x}."""
    return middle - slope * centre


@centred.asks(
    Choice(
        Option(
            "noise_as_slope_doubt",
            "How unsure we are about the slope of the line.",
            "Uncertainty about the slope is the spread of the slope's posterior. Even if you knew "
            "the line exactly, {who}s would still scatter around it.",
            title="Read the noise as uncertainty about the slope",
            idea=ideas.READING_A_LINE,
        ),
        Option(
            "noise_as_total_spread",
            "How much {y} varies across all the {who}s, whatever their number of {x}.",
            "The whole spread includes the differences that the line explains. The noise is only "
            "the part that is left over.",
            title="Read the noise as the outcome's whole spread",
            idea=ideas.READING_A_LINE,
        ),
        Option(
            "scatter_about_line", "How much {y} varies among {who}s with the same number of {x}."
        ),
        Option(
            "noise_as_limit",
            "The farthest that any {who} can be from the line.",
            "A standard deviation is a typical distance, not a limit. About a third of Normal "
            "values are farther out than that.",
            title="Read the noise as a limit on the residuals",
            idea=ideas.READING_A_LINE,
        ),
    ),
    hints=[
        "Imagine the data as dots around the line.",
        r"$\sigma$ is the standard deviation of $\varepsilon$, the gap between one dot and the "
        "line.",
    ],
    reason="The line gives the mean at each $x$. The noise is how far individuals fall from that "
    r"mean, and $\sigma$ is its typical size.",
)
def centred_noise() -> str:
    r"""What does $\sigma = {sigma}$ describe?"""
    return "scatter_about_line"
