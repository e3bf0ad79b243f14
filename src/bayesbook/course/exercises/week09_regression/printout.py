"""Read what stan_glm prints."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.lines import SEEDS, SLOPES
from bayesbook.course.mistakes.line_fits import intercept_for_slope
from bayesbook.course.mistakes.normal import one_sd_each_side
from bayesbook.course.mistakes.simulation import wrong_level
from bayesbook.course.rstanarm_output import (
    INTERCEPT,
    R_LINES,
    SIGMA,
    Estimate,
    as_block,
    posteriors_by_row,
    printed_fit,
)
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    NormalInterval,
    Number,
    Option,
    misconception,
)
from bayesbook.models import Normal

Estimates = dict[str, Estimate]

# The row and column of the number that each option describes.
_PLACES = {
    "read_as_slope_doubt": ("{}", "MAD_SD"),
    "read_as_scatter": (SIGMA, "Median"),
    "read_as_height_at_zero": (INTERCEPT, "Median"),
    "read_as_scatter_doubt": (SIGMA, "MAD_SD"),
}

printout = Exercise(
    "printout",
    "Read the output of stan_glm",
    "A classmate uses R to predict a {who}'s {y}, in {unit}, from the number of {x}. The data are "
    "simulated. They fit the line with `stan_glm`, and R prints this:{output}Answer from the "
    "printed numbers.",
    topic=topics.REGRESSION,
    move=Move.SUMMARY,
    given={"seed": 12, "rows": 24, "truth": 3.5, "at": 7, "level": 0.9, "asked": "read_as_scatter"},
    vary={
        "seed": SEEDS,
        "rows": range(16, 41),
        "truth": SLOPES,
        "at": range(3, 10),
        "asked": list(_PLACES),
    },
    settings=R_LINES,
    section="Reading the output of stan_glm",
)


@printout.derives
def printout_estimates(seed: int, rows: int, truth: float, predictor: str) -> Estimates:
    posteriors = posteriors_by_row(seed, rows, truth, predictor)
    return {name: Estimate.printed_for(each) for name, each in posteriors.items()}


@printout.derives
def printout_output(outcome: str, predictor: str, rows: int, estimates: Estimates) -> str:
    return as_block(printed_fit(f"{outcome} ~ {predictor}", rows, estimates))


@printout.derives
def printout_belief(estimates: Estimates, predictor: str) -> Normal:
    return Normal(*estimates[predictor])


@misconception(title="Gave a posterior's spread in place of its center", idea=ideas.R_OUTPUT)
def spread_for_estimate(belief: Normal) -> float:
    """This is in the column `MAD_SD`, which measures uncertainty. The estimate is in the other
    column."""
    return belief.sigma


@misconception(title="Read the row for the noise as the slope", idea=ideas.R_OUTPUT)
def sigma_row_for_slope(estimates: Estimates) -> float:
    """This comes from the row `sigma`, which is about the noise. The slope's row is named after the
    predictor."""
    return estimates[SIGMA].median


@printout.asks(
    Number(),
    traps=[
        spread_for_estimate,
        sigma_row_for_slope,
        intercept_for_slope.computed_by(lambda estimates: estimates[INTERCEPT].median),
    ],
    hints=[
        "The line `formula` names the outcome, then `~`, then the predictor.",
        "No row is called slope. The slope's row is named after the predictor.",
    ],
    reason="R names each slope after its predictor. The column `Median` holds the middle of each "
    "parameter's posterior.",
    steps=[
        "The formula is `{outcome} ~ {predictor}`, so the slope is in the row `{predictor}`.",
        "In that row, the column `Median` holds {= estimates[predictor].median}.",
    ],
)
def printout_slope(belief: Normal) -> float:
    r"""What is the posterior median of the slope, $\beta_1$?"""
    return belief.mu


@misconception(title="Left the intercept out of a fitted value", idea=ideas.READING_A_LINE)
def intercept_left_out(slope: float, at: float) -> float:
    """This is only the change along the line from zero. Add the intercept."""
    return slope * at


@misconception(title="Added the noise's size to the line", idea=ideas.R_OUTPUT)
def sigma_added_to_line(height: float, estimates: Estimates) -> float:
    """This adds `sigma` to the line. The noise can be positive or negative, and averages zero, so
    it is not part of the mean."""
    return height + estimates[SIGMA].median


@misconception(title="Added the slope once, whatever the value of x", idea=ideas.READING_A_LINE)
def slope_added_once(slope: float, estimates: Estimates) -> float:
    """This adds the slope only once. Multiply it by {at} first."""
    return estimates[INTERCEPT].median + slope


@printout.asks(
    Number(),
    traps=[intercept_left_out, sigma_added_to_line, slope_added_once],
    hints=[
        r"The row `(Intercept)` is $\beta_0$, the line's height at zero {x}.",
        r"Put the two medians and $x = {at}$ into $\beta_0 + \beta_1 x$.",
    ],
    reason="R prints the ordinary intercept, so the line's height is the intercept plus the slope "
    "times $x$.",
    steps=[
        r"Read the intercept's median: {start := estimates[INTERCEPT].median}.",
        r"Add the slope times $x$: ${start} + {slope} \times {at} = {= start + slope * at}$ "
        "{unit}.",
    ],
)
def printout_height(slope: float, estimates: Estimates, at: float) -> float:
    """Use the medians to estimate the mean {y} of {who}s with {at} {x}."""
    return estimates[INTERCEPT].median + slope * at


@misconception(title="Used the noise as the uncertainty in the slope", idea=ideas.R_OUTPUT)
def sigma_as_slope_spread(
    slope: float, estimates: Estimates, level: float
) -> Iterator[tuple[float, float]]:
    """The width comes from the row `sigma`. Use the `MAD_SD` in the slope's own row."""
    yield from (Normal(slope, each).interval(level) for each in estimates[SIGMA])


@printout.asks(
    NormalInterval(),
    traps=[one_sd_each_side, wrong_level.using(draws="belief"), sigma_as_slope_spread],
    hints=[
        "Take the slope's `Median` as the Normal's mean, and its `MAD_SD` as the standard "
        "deviation.",
        "Write `Normal(mean, sd).interval({level})`, with those two numbers.",
    ],
    reason="For a bell-shaped posterior, `MAD_SD` is close to the standard deviation. So the two "
    "printed numbers are enough for a rough interval.",
    steps=[
        "The slope's row gives the mean {slope} and the standard deviation {belief.sigma}.",
        "`Normal({slope}, {belief.sigma}).interval({level})` gives the two ends: "
        "{= Normal(slope, belief.sigma).interval(level):.3g}.",
    ],
)
def printout_interval(slope: float, belief: Normal, level: float) -> tuple[float, float]:
    """Treat the slope's posterior as Normal. Give its {level:.0%} credible interval, to three
    significant figures."""
    return Normal(slope, belief.sigma).interval(level)


@printout.derives
def printout_place(asked: str, predictor: str) -> str:
    row, column = _PLACES[asked]
    return f"the row `{row.format(predictor)}` and the column `{column}`"


@printout.asks(
    Choice(
        Option(
            "read_as_slope_doubt",
            "How unsure we are about the change in the mean for one more {step}.",
            "That is the `MAD_SD` in the row `{predictor}`. The question points to another number.",
            title="Took another number for the uncertainty in the slope",
            idea=ideas.R_OUTPUT,
        ),
        Option(
            "read_as_scatter_doubt",
            "How unsure we are about the size of the scatter around the line.",
            "That is the `MAD_SD` in the row `sigma`. The question points to another number.",
            title="Took another number for the uncertainty in the noise",
            idea=ideas.R_OUTPUT,
        ),
        Option(
            "read_as_scatter",
            "How far the {y} of a single {who} typically falls from the line.",
            "That is the `Median` in the row `sigma`. The question points to another number.",
            title="Took another number for the size of the noise",
            idea=ideas.R_OUTPUT,
        ),
        Option(
            "read_as_height_at_zero",
            "The mean {y} that the line gives at zero {x}.",
            "That is the `Median` in the row `(Intercept)`. The question points to another number.",
            title="Took another number for the intercept",
            idea=ideas.R_OUTPUT,
        ),
        Option(
            "intercept_read_as_centered",
            "The mean {y} that the line gives at the average number of {x}.",
            "That is the centered intercept, which R does not print.",
            title="Read R's output as giving the centered intercept",
            idea=ideas.R_OUTPUT,
        ),
    ),
    hints=[
        "The row says which parameter the number is about.",
        "The column says whether it estimates that parameter, or measures our uncertainty about "
        "it.",
    ],
    reason="Each row is one parameter. `Median` estimates that parameter, and `MAD_SD` says how "
    "uncertain the estimate is.",
)
def printout_meaning(asked: str) -> str:
    """Find the number in {place}. What does it tell you?"""
    return asked
