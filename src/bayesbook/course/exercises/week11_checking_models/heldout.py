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
    "{rows} {who}s. After `from bayesbook.models import leave_one_out, regression`, fit two "
    "models: a flat line, with no predictor, and a sloped line with `slopes={prior}`. Leave the "
    "other priors at their defaults.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"seed": 7, "rows": 12, "truth": 2.5, "prior": Normal(0, 5)},
    vary={"seed": SEEDS, "rows": (10, 12), "truth": (0.0, 0.0, 2.0, 3.0)},
    settings=LINES,
    provides=["xs", "ys"],
)
provide_columns(heldout)


@heldout.derives
def heldout_data(seed: int, rows: int, truth: float) -> Columns:
    return simulated(seed, rows, truth)


@heldout.derives
def heldout_fits(data: Columns, prior: Normal) -> list[Regression]:
    return [regression(data, "y"), regression(data, "y", "x", slopes=prior)]


@misconception(title="Gave the log evidence in place of the elpd", idea=ideas.HELD_OUT)
def evidence_for_elpd(fits: Sequence[Regression]) -> list[float]:
    """These are log evidences, which score predictions made from the prior. Which function scores
    each point after learning from the others?"""
    return [fit.log_evidence for fit in fits]


@misconception(title="Dropped the sign of an elpd", idea=ideas.HELD_OUT)
def elpd_sign_dropped(scores: Sequence[float]) -> list[float]:
    """The signs have gone. What is the sign of the log of a small density?"""
    return [-score for score in scores]


@misconception(title="Averaged the held-out scores in place of adding them", idea=ideas.HELD_OUT)
def elpd_averaged(scores: Sequence[float], rows: int) -> list[float]:
    """These are averages per observation. Is the elpd an average, or a total?"""
    return [score / rows for score in scores]


@heldout.asks(
    Table(Number(), order="flat then sloped"),
    traps=[evidence_for_elpd, elpd_sign_dropped, elpd_averaged],
    hints=[
        'With `table = {{"x": heldout_xs, "y": heldout_ys}}`, the flat line is '
        '`regression(table, "y")`.',
        "`leave_one_out(fit).elpd` is one model's score.",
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
            "Put both scores on a number line. Which is further to the right?",
            title="Misread the scores as favoring the flat line",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "lower_elpd_preferred",
            "Whichever has the lower elpd, because it measures error.",
            "The elpd adds up the log density given to what really happened. Do you want less?",
            title="Read the elpd as a measure of error",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "sloped_preferred",
            "The sloped line, because its elpd is higher.",
            "Both scores are negative. Which is nearer to zero?",
            title="Misread the scores as favoring the sloped line",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "in_sample_fit_preferred",
            "The sloped line, because an extra parameter always predicts better.",
            "It can hug the points that it has seen. Must that help on one that it has not?",
            title="Thought that more parameters always predict better",
            idea=ideas.HELD_OUT,
        ),
    ),
    hints=[
        "A good model gives high density to the point that was hidden from it.",
        "Mind the minus signs when you compare.",
    ],
)
def heldout_better(scores: Sequence[float]) -> str | None:
    """Which model predicted the held-out points better, and how can you tell?"""
    flat, sloped = scores
    if abs(flat - sloped) < 0.5:
        return None
    return "flat_preferred" if flat > sloped else "sloped_preferred"
