"""Add a confounder."""

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES, SEEDS, Columns, provide_columns, simulated
from bayesbook.course.mistakes.line_fits import default_priors_used, intercept_for_slope
from bayesbook.marking.declare import Choice, Exercise, Mistake, Move, Number, Option, misconception
from bayesbook.marking.digits import Match, fit_digits
from bayesbook.models import Normal, Regression, regression

confounder = Exercise(
    "confounder",
    "Add a confounder",
    "These simulated data stand for a survey of {rows} {who}s: their numbers of {x} "
    "(`confounder_xs`), their {lurker} (`confounder_zs`) and their {y}s in {unit} "
    "(`confounder_ys`). Put all three in one table. After "
    "`from bayesbook.models import regression`, fit with `slopes={prior}`, and leave the "
    "other priors at their defaults.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"seed": 2, "rows": 16, "truth": 1.0, "prior": Normal(0, 5)},
    vary={"seed": SEEDS, "rows": (14, 16, 18), "truth": (0.0, 1.0, 2.0)},
    settings=LINES,
    provides=["xs", "zs", "ys"],
)
provide_columns(confounder)


@confounder.derives
def confounder_data(seed: int, rows: int, truth: float) -> Columns:
    return simulated(seed, rows, truth, lurking=4)


@confounder.derives
def confounder_simple(data: Columns, prior: Normal) -> Regression:
    return regression(data, "y", "x", slopes=prior)


@confounder.derives
def confounder_full(data: Columns, prior: Normal) -> Regression:
    return regression(data, "y", ["x", "z"], slopes=prior)


@misconception(title="Gave the adjusted slope for the unadjusted one", idea=ideas.ADJUSTING)
def adjusted_for_unadjusted(full: Regression) -> float:
    """This slope comes from a model with both predictors. How many does this part ask for?"""
    return full.slope("x").mean()


@misconception(title="Gave the unadjusted slope for the adjusted one", idea=ideas.ADJUSTING)
def unadjusted_for_adjusted(simple: Regression) -> float:
    """This is the slope with one predictor. Did both names go into the list of predictors?"""
    return simple.slope().mean()


@misconception(title="Gave the slope of the other predictor", idea=ideas.READING_A_LINE)
def other_predictors_slope(full: Regression) -> float:
    """This is the slope for {lurker}. Which predictor is the question about?"""
    return full.slope("z").mean()


def _default_priors_used_with(*predictors: str) -> Mistake:
    """This prior moves a slope too little to count as a rival answer, so look for it afterwards."""

    def shows_in(answer: float, data: Columns) -> bool:
        slope = regression(data, "y", list(predictors)).slope("x")
        return fit_digits(answer, slope.mean()) is Match.EXACT

    return default_priors_used.computed_by(shows_in)


@confounder.asks(
    Number(),
    traps=[
        adjusted_for_unadjusted,
        intercept_for_slope.using(fit="simple"),
        _default_priors_used_with("x"),
    ],
    hints=[
        'A table is a dictionary of columns: `{{"x": confounder_xs, ...}}`.',
        'Fit `regression(table, "y", "x", slopes=...)`, and take the mean of its `.slope()`.',
    ],
)
def confounder_alone(simple: Regression) -> float:
    """Predict {y} from {x} alone. Give the slope's posterior mean, to three significant
    figures."""
    return simple.slope().mean()


@confounder.asks(
    Number(),
    traps=[unadjusted_for_adjusted, other_predictors_slope, _default_priors_used_with("x", "z")],
    hints=[
        'Several predictors go in a list: `["x", "z"]`.',
        'With two slopes, name the one that you want: `.slope("x")`.',
    ],
)
def confounder_adjusted(full: Regression) -> float:
    """Add {lurker} as a second predictor. Give the new posterior mean of the slope for {x}, to
    three significant figures."""
    return full.slope("x").mean()


@confounder.asks(
    Choice(
        Option(
            "extra_predictor_always_shrinks",
            "Adding a predictor always shrinks the other slopes, whatever it measures.",
            "Imagine adding a column of dice rolls. Would it take anything from the first slope?",
            title="Thought that any added predictor shrinks a slope",
            idea=ideas.ADJUSTING,
        ),
        Option(
            "shared_credit",
            "The two predictors rise together, so alone the first took credit for both.",
        ),
        Option(
            "adjustment_proves_cause",
            "The second model has removed all bias, so its slope is the true causal effect.",
            "It adjusts for the one thing that you added. What about things that nobody measured?",
            title="Thought that adding a predictor proves a cause",
            idea=ideas.CAUSATION,
        ),
        Option(
            "slopes_should_agree",
            "Both slopes answer the same question, so one of the fits must have failed.",
            "Which {who}s does each slope compare? Is anything held equal in the first?",
            title="Expected adjusted and unadjusted slopes to agree",
            idea=ideas.ADJUSTING,
        ),
    ),
    hints=[
        "Plot one predictor against the other, or try `np.corrcoef` on them.",
        "The second slope compares {who}s with equal {lurker}. Does the first?",
    ],
)
def confounder_reason(simple: Regression, full: Regression) -> str | None:
    """Why did the slope change?"""
    clearly_fell = simple.slope().mean() - full.slope("x").mean() > 1
    return "shared_credit" if clearly_fell else None
