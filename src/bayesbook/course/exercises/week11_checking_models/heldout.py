"""Leave one out."""

from collections.abc import Sequence

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES, SEEDS, Columns, provide_columns, simulated
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, Table, misconception
from bayesbook.models import Normal, Regression, leave_one_out, regression

heldout = Exercise(
    "heldout",
    "Leave one out",
    "These simulated data give the numbers of {x} (`heldout_xs`) and the {y}s (`heldout_ys`) of "
    '{rows} {who}s. Make a table with `table = {{"x": heldout_xs, "y": heldout_ys}}`. Use '
    "`regression` to fit two models. The flat line has no predictor. The sloped line has the "
    "predictor `x`, with `slopes={prior}`. Give no other priors.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"seed": 7, "rows": 12, "truth": 2.5, "prior": Normal(0, 5)},
    vary={"seed": SEEDS, "rows": (10, 12), "truth": (0.0, 0.0, 2.0, 3.0)},
    settings=LINES,
    provides=["xs", "ys"],
    section="Comparing models by leaving one out",
)
provide_columns(heldout)


@heldout.derives
def heldout_data(seed: int, rows: int, truth: float) -> Columns:
    return simulated(seed, rows, truth)


@heldout.derives
def heldout_fits(data: Columns, prior: Normal) -> list[Regression]:
    return [regression(data, "y"), regression(data, "y", "x", slopes=prior)]


@heldout.derives
def heldout_error(fits: Sequence[Regression]) -> float:
    return leave_one_out(fits[1], minus=fits[0]).standard_error


@misconception(title="Gave the log evidence in place of the elpd", idea=ideas.HELD_OUT)
def evidence_for_elpd(fits: Sequence[Regression]) -> list[float]:
    """These are the log evidences, which score predictions made from the prior. Use
    `leave_one_out(fit).elpd`."""
    return [fit.log_evidence for fit in fits]


@misconception(title="Dropped the sign of an elpd", idea=ideas.HELD_OUT)
def elpd_sign_dropped(scores: Sequence[float]) -> list[float]:
    """The minus signs are missing. The log of a density below 1 is negative."""
    return [-score for score in scores]


@misconception(title="Averaged the held-out scores in place of adding them", idea=ideas.HELD_OUT)
def elpd_averaged(scores: Sequence[float], rows: int) -> list[float]:
    """These are averages over the observations. The elpd is the total."""
    return [score / rows for score in scores]


@heldout.asks(
    Table(Number(), order="flat then sloped"),
    traps=[evidence_for_elpd, elpd_sign_dropped, elpd_averaged],
    hints=[
        'The flat line is `regression(table, "y ~ 1")`. The sloped line is `regression(table, "y '
        '~ x", slopes={prior})`.',
        "`leave_one_out(fit).elpd` is one model's score.",
    ],
    reason="Each observation is predicted by a fit that has not seen it. So a model gains nothing "
    "by following the noise in its own data.",
    steps=[
        'Fit `flat = regression(table, "y ~ 1")`. Then `leave_one_out(flat).elpd` is '
        "{first := leave_one_out(fits[0]).elpd:.3g}.",
        'Fit `sloped = regression(table, "y ~ x", slopes={prior})`. Then '
        "`leave_one_out(sloped).elpd` is {second := leave_one_out(fits[1]).elpd:.3g}.",
        "List the flat line first: {= (first, second):.3g}.",
    ],
)
def heldout_scores(fits: Sequence[Regression]) -> list[float]:
    """Score each with `leave_one_out`. List the two elpd values, flat first, to three
    significant figures."""
    return [leave_one_out(fit).elpd for fit in fits]


@heldout.asks(
    Choice(
        Option(
            "flat_preferred",
            "The flat line, because its elpd is higher.",
            "The flat line's elpd is the lower one. Of two negative numbers, the higher is nearer "
            "to zero.",
            title="Misread the scores as favoring the flat line",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "lower_elpd_preferred",
            "Whichever has the lower elpd, because it measures error.",
            "The elpd does not measure error. It adds up the log densities given to what really "
            "happened, so higher is better.",
            title="Read the elpd as a measure of error",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "sloped_preferred",
            "The sloped line, because its elpd is higher.",
            "The sloped line's elpd is the lower one. Of two negative numbers, the higher is "
            "nearer to zero.",
            title="Misread the scores as favoring the sloped line",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "in_sample_fit_preferred",
            "The sloped line, because an extra parameter always predicts better.",
            "An extra parameter fits the model's own data better. It can still predict new data "
            "worse.",
            title="Thought that more parameters always predict better",
            idea=ideas.HELD_OUT,
        ),
    ),
    hints=[
        "A good model gives a high density to the observation that was left out.",
        "Both scores are negative. The higher one is nearer to zero.",
    ],
    reason="A higher elpd means better predictions of the observations that were left out. Report "
    "the lead with its standard error, and call it clear only if it is more than about two of "
    "them.",
)
def heldout_better(scores: Sequence[float]) -> str | None:
    """The difference between the two scores has a standard error of {error:.1f}. A lead of less
    than twice that could be chance, so the leader may not be the better model. Which model is in
    the lead on these data?"""
    flat, sloped = scores
    if abs(flat - sloped) < 0.5:
        return None
    return "flat_preferred" if flat > sloped else "sloped_preferred"
