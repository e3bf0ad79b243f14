"""Scoring models: interval coverage, leave-one-out and Bayes factors."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from bayesbook.course import topics
from bayesbook.course.lines import LINES, SEEDS, Columns, mean_line, provide_columns, simulated
from bayesbook.course.mistakes.log_scale import RATIO_FROM_LOGS
from bayesbook.course.mistakes.odds_update import ODDS_UPDATE
from bayesbook.marking.declare import (
    Choice,
    Count,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import (
    Binomial,
    Normal,
    Regression,
    from_odds,
    leave_one_out,
    odds,
    regression,
)
from bayesbook.models.inputs import Array

calibrated = Exercise(
    "calibrated",
    "Do the intervals keep their word?",
    "A model gave {level:.0%} predictive intervals for the {y}s of {rows} new {who}s. The ends are "
    "in `calibrated_lower` and `calibrated_upper`, and the values then seen are in "
    "`calibrated_ys`, in the same order. All are simulated.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"seed": 3, "rows": 25, "level": 0.8, "reach": 3.5},
    vary={"seed": SEEDS, "rows": (20, 25, 30), "level": (0.8, 0.9), "reach": (2.5, 3.5, 6.5, 7.5)},
    settings=LINES,
    provides=["lower", "upper", "ys"],
)
provide_columns(calibrated)


@calibrated.derives
def calibrated_data(seed: int, rows: int) -> Columns:
    return simulated(seed, rows, slope=3)


@calibrated.derives
def calibrated_lower(xs: Array, reach: float) -> Array:
    return mean_line(xs, slope=3) - reach


@calibrated.derives
def calibrated_upper(lower: Array, reach: float) -> Array:
    return lower + 2 * reach


@misconception
def complement_given(inside: int, rows: int) -> int:
    """This counts the misses. Which did the question ask for?"""
    return rows - inside


@misconception
def one_end_checked(ys: Array, lower: Array, upper: Array) -> Iterator[int]:
    """Only one end of each interval was checked. In how many ways can a value miss?"""
    yield from (int(np.sum(ys > lower)), int(np.sum(ys < upper)))


@calibrated.asks(
    Count(),
    traps=[complement_given, one_end_checked],
    hints=[
        "A value is inside when it is above its lower end *and* below its upper end.",
        "`np.sum((a > b) & (a < c))` counts where both hold. The brackets matter.",
    ],
)
def calibrated_inside(ys: Array, lower: Array, upper: Array) -> int:
    """How many of the values fell inside their own interval?"""
    return int(np.sum((ys > lower) & (ys < upper)))


@calibrated.asks(
    Choice(
        Option(
            "called_calibrated",
            "The count is about what honest intervals would give.",
            "What is {level:.0%} of {rows}? Is your count close to that?",
        ),
        Option(
            "every_miss_a_failure",
            "Any miss at all shows that the model is wrong.",
            "How often is an honest {level:.0%} interval meant to miss?",
        ),
        Option(
            "called_too_wide",
            "The intervals look too wide: the model is overcautious.",
            "Intervals that are too wide catch more than they promise. Did these?",
        ),
        Option(
            "called_too_narrow",
            "The intervals look too narrow: the model is overconfident.",
            "Did these catch fewer than they promised, by more than luck would explain?",
        ),
    ),
    hints=[
        "Work out how many the intervals promised to catch.",
        "Luck moves the count by a couple either way. Is the gap much larger?",
    ],
)
def calibrated_verdict(inside: int, rows: int, level: float) -> str | None:
    """What does that count suggest?"""
    if Binomial(rows, level).cdf(inside) < 0.005:
        return "called_too_narrow"
    return "called_calibrated" if abs(inside - rows * level) <= 1 else None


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


@misconception
def evidence_for_elpd(fits: Sequence[Regression]) -> list[float]:
    """These are log evidences, which score predictions made from the prior. Which function scores
    each point after learning from the others?"""
    return [fit.log_evidence for fit in fits]


@misconception
def elpd_sign_dropped(scores: Sequence[float]) -> list[float]:
    """The signs have gone. What is the sign of the log of a small density?"""
    return [-score for score in scores]


@misconception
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
        ),
        Option(
            "lower_elpd_preferred",
            "Whichever has the lower elpd, because it measures error.",
            "The elpd adds up the log density given to what really happened. Do you want less?",
        ),
        Option(
            "sloped_preferred",
            "The sloped line, because its elpd is higher.",
            "Both scores are negative. Which is nearer to zero?",
        ),
        Option(
            "in_sample_fit_preferred",
            "The sloped line, because an extra parameter always predicts better.",
            "It can hug the points that it has seen. Must that help on one that it has not?",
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


ockham = Exercise(
    "ockham",
    "A Bayes factor, and its weak spot",
    "Two models for {y} against {x} are fitted to the same {who}s. The sloped line, with slope "
    "prior Normal(0, 5), has a natural-log evidence of {logs[0]}. The flat line's is {logs[1]}. "
    "The data put the slope within a few units of zero.",
    topic=topics.CHECKING,
    move=Move.SUMMARY,
    given={"logs": (-41.3, -43.2), "chance": 0.2},
    vary={
        "logs": [(a / 10, b / 10) for a in range(-431, -405, 3) for b in range(-440, -420, 3)],
        "chance": (0.1, 0.2, 0.25, 0.4, 0.75),
    },
    settings=LINES,
)


@ockham.asks(
    Number(),
    traps=RATIO_FROM_LOGS,
    hints=[
        "A Bayes factor is one evidence divided by another.",
        "Subtract the logs, then undo the log with `np.exp`.",
    ],
)
def ockham_factor(logs: Sequence[float]) -> float:
    """Give the Bayes factor for the sloped line over the flat one."""
    return math.exp(logs[0] - logs[1])


@ockham.asks(
    Probability(),
    traps=ODDS_UPDATE,
    hints=[
        "Posterior odds are prior odds times the Bayes factor.",
        "Turn {chance} into odds, multiply, and turn the result back into a probability.",
    ],
)
def ockham_posterior(factor: float, chance: float) -> float:
    """You gave the sloped line probability {chance} beforehand, and the flat line the rest. What
    is the sloped line's posterior probability?"""
    return from_odds(factor * odds(chance))


@ockham.asks(
    Choice(
        Option(
            "vague_prior_harmless",
            "It hardly moves, because the slope's posterior hardly moves.",
            "The evidence averages the likelihood over the *prior*. Where is that prior now?",
        ),
        Option("vague_prior_penalised", "It falls a long way, in favour of the flat line."),
        Option(
            "vague_prior_rewarded",
            "It rises a long way, because the sloped line can now fit more.",
            "How well do slopes in the hundreds fit these data, and how much weight do they get?",
        ),
    ),
    hints=[
        "A prior is a bet, spread over the slopes.",
        "How much of the new bet lies on slopes that fit the data?",
    ],
)
def ockham_widened() -> str:
    """You widen the slope's prior to Normal(0, 500). What happens to the Bayes factor?"""
    return "vague_prior_penalised"
