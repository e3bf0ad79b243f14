"""Read a line."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES, SLOPES
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception

centred = Exercise(
    "centred",
    "Read a line",
    "A model puts a {who}'s {y}, in {unit}, on a straight line plus Normal noise. The {who}s in "
    "the data average {centre} {x}. One plausible line has a centred intercept of {middle}, a "
    "slope of {slope} per {step}, and noise with standard deviation {sigma}.",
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
)


@misconception(title="Read a centered intercept as the value at zero", idea=ideas.READING_A_LINE)
def centring_ignored(middle: float, slope: float, at: float) -> float:
    """This treats {middle} as the line's value at zero {x}. Where does a *centred* intercept
    sit?"""
    return middle + slope * at


@misconception(title="Left the intercept out of a fitted value", idea=ideas.READING_A_LINE)
def intercept_left_out(centre: float, slope: float, at: float) -> Iterator[float]:
    """This is only a change along the line. What value does the change start from?"""
    yield from (slope * (at - centre), slope * at)


@misconception(title="Moved along the line in the wrong direction", idea=ideas.UPSIDE_DOWN)
def moved_the_wrong_way(middle: float, centre: float, slope: float, at: float) -> float:
    """You moved the right distance in the wrong direction. On a rising line, which side of the
    average has the higher values?"""
    return middle - slope * (at - centre)


@centred.asks(
    Number(),
    traps=[centring_ignored, intercept_left_out, moved_the_wrong_way],
    hints=[
        "The centred intercept is the line's value at the average, {centre} {x}.",
        "Find how far {at} is from the average, multiply by the slope, and add that on.",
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
        "Start at the average and walk back along the line to zero.",
        "Each step back takes off one slope. How many steps are there?",
    ],
)
def centred_intercept(middle: float, centre: float, slope: float) -> float:
    """What is the ordinary intercept: the line's value at zero {x}?"""
    return middle - slope * centre


@centred.asks(
    Choice(
        Option(
            "noise_as_slope_doubt",
            "How unsure we are about the slope of the line.",
            "Suppose that you knew the line exactly. Would every {who} then sit on it?",
            title="Read the noise as uncertainty about the slope",
            idea=ideas.READING_A_LINE,
        ),
        Option(
            "noise_as_total_spread",
            "How much {y} varies across all the {who}s, whatever their number of {x}.",
            "Part of that variation is explained by the line. Is that part noise?",
            title="Read the noise as the outcome's whole spread",
            idea=ideas.READING_A_LINE,
        ),
        Option(
            "scatter_about_line", "How much {y} varies among {who}s with the same number of {x}."
        ),
        Option(
            "noise_as_limit",
            "The furthest that any {who} can be from the line.",
            "Does a Normal distribution stop at one standard deviation?",
            title="Read the noise as a limit on the residuals",
            idea=ideas.READING_A_LINE,
        ),
    ),
    hints=["Picture the dots around the line.", "What is left once the line has had its say?"],
)
def centred_noise() -> str:
    """What does the standard deviation of {sigma} describe?"""
    return "scatter_about_line"
