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
    "These simulated data stand for a survey of {rows} {who}s. They give the numbers of {x} "
    "(`confounder_xs`), the {lurker} (`confounder_zs`) and the {y}s in {unit} (`confounder_ys`). "
    'Make a table with `table = {{"x": confounder_xs, "z": confounder_zs, "y": confounder_ys}}`. '
    "Fit each model with `regression`, using `slopes={prior}` and no other priors.",
    topic=topics.PREDICTORS,
    move=Move.SUMMARY,
    given={"seed": 2, "rows": 16, "truth": 1.0, "prior": Normal(0, 5)},
    vary={"seed": SEEDS, "rows": (14, 16, 18), "truth": (0.0, 1.0, 2.0)},
    settings=LINES,
    provides=["xs", "zs", "ys"],
    section="What a second predictor changes",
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
    """This slope comes from the model with both predictors. This part asks for the model with `x`
    alone."""
    return full.slope("x").mean()


@misconception(title="Gave the unadjusted slope for the adjusted one", idea=ideas.ADJUSTING)
def unadjusted_for_adjusted(simple: Regression) -> float:
    """This slope comes from the model with `x` alone. Add `z` to the formula."""
    return simple.slope().mean()


@misconception(title="Gave the slope of the other predictor", idea=ideas.READING_A_LINE)
def other_predictors_slope(full: Regression) -> float:
    """This is the slope for {lurker}. The question asks for the slope for {x}."""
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
        'Write `fit = regression(table, "y ~ x", slopes={prior})`.',
        '`fit.slope("x")` is the slope\'s posterior. It has `.mean()` and `.interval(0.9)`.',
    ],
    reason="With one predictor, the slope compares all cases that differ in that predictor, "
    "whatever else differs between them.",
    steps=[
        'Make the table, and fit one predictor: `fit = regression(table, "y ~ x", '
        "slopes={prior})`.",
        '`fit.slope("x").interval(0.9)` gives the ends {= simple.slope().interval(0.9):.1f}, and '
        '`fit.slope("x").mean()` gives {= simple.slope().mean():.3g}.',
    ],
)
def confounder_alone(simple: Regression) -> float:
    """Predict {y} from {x} alone. Print the slope's posterior mean and its 90% credible interval.
    Give the mean here, to three significant figures."""
    return simple.slope().mean()


@confounder.asks(
    Number(),
    traps=[unadjusted_for_adjusted, other_predictors_slope, _default_priors_used_with("x", "z")],
    hints=[
        'The formula is now `"y ~ x + z"`.',
        'The fit has two slopes, so name the one that you want: `.slope("x")`.',
    ],
    reason="With two predictors, each slope compares cases that are equal on the other predictor.",
    steps=[
        'Fit both predictors: `fit = regression(table, "y ~ x + z", slopes={prior})`.',
        '`fit.slope("x").interval(0.9)` gives the ends {= full.slope("x").interval(0.9):.1f}, and '
        '`fit.slope("x").mean()` gives {= full.slope("x").mean():.3g}.',
    ],
)
def confounder_adjusted(full: Regression) -> float:
    """Add {lurker} as a second predictor. Print the new posterior mean and 90% credible interval of
    the slope for {x}. Give the mean here, to three significant figures."""
    return full.slope("x").mean()


@confounder.asks(
    Choice(
        Option(
            "extra_predictor_always_shrinks",
            "Adding a predictor always shrinks the other slopes, whatever it measures.",
            "Not every predictor does this. A column of dice rolls would leave the first slope "
            "about the same.",
            title="Thought that any added predictor shrinks a slope",
            idea=ideas.ADJUSTING,
        ),
        Option(
            "shared_credit",
            "The predictors rise together, so the first slope included part of the other's.",
        ),
        Option(
            "adjustment_proves_cause",
            "The second model has removed all bias, so its slope is the true causal effect.",
            "The second model adjusts for only one thing. There may be other confounders that "
            "nobody measured.",
            title="Thought that adding a predictor proves a cause",
            idea=ideas.CAUSATION,
        ),
        Option(
            "slopes_should_agree",
            "Both slopes answer the same question, so one of the fits must have failed.",
            "The two slopes answer different questions. Only the second compares {who}s with "
            "equal {lurker}.",
            title="Expected adjusted and unadjusted slopes to agree",
            idea=ideas.ADJUSTING,
        ),
    ),
    hints=[
        "`np.corrcoef(confounder_xs, confounder_zs)[0, 1]` is the correlation between the two "
        "predictors.",
        "The second slope compares {who}s with equal {lurker}. The first does not.",
    ],
    reason="A confounder is related to both the predictor and the outcome. When it is left out, "
    "its association with the outcome shows up in the other slope.",
)
def confounder_reason(simple: Regression, full: Regression) -> str | None:
    """Compare the two means and their intervals. Why did the slope change?"""
    clearly_fell = simple.slope().mean() - full.slope("x").mean() > 1
    return "shared_credit" if clearly_fell else None
