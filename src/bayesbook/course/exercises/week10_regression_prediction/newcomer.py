"""One individual."""

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LEVELS, LINES
from bayesbook.course.mistakes.normal import (
    interval_mistakes,
    sds_added,
    tail_mistakes,
    variance_for_sd,
)
from bayesbook.marking.declare import (
    Distribution,
    Exercise,
    Move,
    NormalInterval,
    NormalTail,
    misconception,
)
from bayesbook.models import Normal

newcomer = Exercise(
    "newcomer",
    "Predict one individual",
    "Among {who}s with {at} {x}, the posterior for the *average* {y}, in {unit}, is {line}. This "
    "is written as mean and standard deviation. Individuals scatter around that average with a "
    r"known standard deviation, $\sigma = {sigma}$. You are about to measure one new {who} with "
    "{at} {x}.",
    topic=topics.PREDICTORS,
    move=Move.PREDICTION,
    given={"line": Normal(62, 4), "sigma": 7, "at": 9, "level": 0.9, "mark": 72},
    vary={
        "line": [Normal(mu, sd) for mu in range(52, 64) for sd in (3, 4, 5)],
        "sigma": (6, 7, 8, 9),
        "at": (7, 8, 9),
        "level": LEVELS,
        "mark": (45, 68, 70, 75),
    },
    settings=LINES,
    section="One new case, by hand",
)


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(line: Normal) -> Normal:
    """This describes the average, so it leaves out the noise. One {who} also scatters around the
    average."""
    return line


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(line: Normal, sigma: float) -> Normal:
    """This has the noise only. It treats the average as known, but you are unsure of the average
    too."""
    return Normal(line.mu, sigma)


@newcomer.derives
def newcomer_spreads(line: Normal, sigma: float) -> tuple[float, float]:
    return line.sigma, sigma


@newcomer.asks(
    Distribution(Normal),
    traps=[
        posterior_for_predictive,
        plug_in_prediction,
        sds_added,
        variance_for_sd.using(belief="predictive"),
    ],
    against=lambda line: {"the average": line},
    hints=[
        "You are unsure of two things: what the average is, and how far this {who} is from it.",
        "The mean stays the same. Square the two standard deviations, add them, and take the "
        "square root.",
    ],
    reason="A new value is the average plus independent noise, so the two variances add.",
    steps=[
        "The noise averages 0, so the mean stays at {line.mu}.",
        "Add the two variances: ${line.sigma}^2 + {sigma}^2 = "
        "{variance := line.sigma**2 + sigma**2}$.",
        r"The standard deviation is $\sqrt{variance} \approx {sd := np.sqrt(variance):.3g}$, so "
        "the posterior predictive is {= Normal(line.mu, sd)}.",
    ],
)
def newcomer_predictive(line: Normal, sigma: float) -> Normal:
    """Write the posterior predictive for this {who} as `Normal(mean, sd)`, to three significant
    figures."""
    return line.predictive(sigma=sigma)


@newcomer.asks(
    NormalInterval(),
    traps=[
        *interval_mistakes("predictive"),
        posterior_for_predictive.computed_by(lambda line, level: line.interval(level)),
    ],
    against=lambda line: {"the average": line},
    hints=[
        "Use the distribution that describes one {who}, not the one for the average.",
        "Write `newcomer_predictive.interval({level})`.",
    ],
    reason="A predictive interval is about a future observation. It includes both the uncertainty "
    "about the line and the noise, so it is wider than the interval for the average.",
    steps=[
        "The interval leaves {tail := (1 - level) / 2:.1%} of the posterior predictive in each "
        "tail.",
        "`{predictive}.interval({level})` gives the two ends: "
        "{= predictive.ppf([tail, 1 - tail]):.3g}.",
    ],
)
def newcomer_interval(predictive: Normal, level: float) -> tuple[float, float]:
    """Give the {level:.0%} equal-tailed predictive interval."""
    return predictive.interval(level)


@newcomer.asks(
    NormalTail(),
    traps=[
        *tail_mistakes("predictive"),
        posterior_for_predictive.computed_by(lambda line, mark: line.sf(mark)),
    ],
    hints=[
        "This is about one {who}, so use the posterior predictive.",
        "`.sf(value)` gives the area above a value.",
    ],
    reason="Questions about one new case use the posterior predictive. More data would pin down "
    "the average, but individuals would still scatter around it.",
    steps=[
        "One new {who} follows the posterior predictive, {predictive}.",
        "`{predictive}.sf({mark})` gives the area above {mark}, which is about "
        "{= predictive.sf(mark):.3g}.",
    ],
)
def newcomer_chance(predictive: Normal, mark: float) -> float:
    """What is the probability that this {who}'s {y} is above {mark}?"""
    return float(predictive.sf(mark))


newcomer.asks_in_words(
    "A report quotes the interval for the average as what to expect of one {who}. Explain what "
    "will go wrong.",
    review=["Did I name both sources of uncertainty?", "Which of them would more data remove?"],
)
