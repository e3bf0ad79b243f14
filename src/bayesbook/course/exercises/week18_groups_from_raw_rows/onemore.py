"""Predicting one more measurement, in a group that is in the table or in a new one."""

from typing import Any

from bayesbook.course import ideas, topics
from bayesbook.course.raw_rows import NAMES, ROWS, simulated_rows
from bayesbook.marking.declare import Exercise, Interval, Move, misconception
from bayesbook.models import partial_pooling

onemore = Exercise(
    "onemore",
    "Predict one more measurement",
    "The table `onemore_table` is simulated. It is new, so it needs a new fit. It has a row for "
    "each {each}. Use `partial_pooling` with the default priors to model "
    "`{outcome}`, grouped by `{group}`.",
    topic=topics.POOLING,
    move=Move.PREDICTION,
    given={"draw": 37, "name": "B", "level": 0.8},
    vary={"draw": range(1100, 1600), "name": NAMES, "level": (0.8, 0.9, 0.95)},
    settings=ROWS,
    provides=["table"],
    section="Predict, check and report",
)


@onemore.derives
def onemore_table(draw: int, group: str, outcome: str) -> Any:
    return simulated_rows(draw, group, outcome)


@onemore.derives
def onemore_fit(table: Any, group: str, outcome: str) -> Any:
    return partial_pooling(table, outcome, group)


@misconception(title="Gave the range for a mean, not for one measurement", idea=ideas.TWO_LEVELS)
def mean_for_one_measurement(fit: Any, name: str, level: float) -> Any:
    """This is the interval for group {name}'s true mean. One measurement also varies around that
    mean."""
    return fit.group(name).interval(level)


@misconception(title="Ignored which group a measurement comes from", idea=ideas.TWO_LEVELS)
def group_ignored(fit: Any, level: float) -> Any:
    """This is for a group that is not in the table. Give the group's name, so that its rows
    count."""
    return fit.predictive().interval(level)


@onemore.asks(
    Interval(),
    traps=[mean_for_one_measurement, group_ignored],
    hints=[
        "The question is about new data, so it needs a predictive distribution.",
        "The fit's `predictive` takes a group's name in quotes.",
    ],
    reason="A new measurement is uncertain in two ways. The group's true mean is unknown, and "
    "measurements vary around it.",
    steps=[
        'Fit the model: `fit = partial_pooling(onemore_table, "{outcome}", "{group}")`.',
        'Run `fit.predictive("{name}").interval({level})`. It gives '
        "{= fit.predictive(name).interval(level):.3g}.",
    ],
)
def onemore_known(fit: Any, name: str, level: float) -> Any:
    """Give the {level:.0%} posterior predictive interval for one more measurement in group
    {name}."""
    return fit.predictive(name).interval(level)


@misconception(title="Gave the range for a mean, not for one measurement", idea=ideas.TWO_LEVELS)
def new_mean_for_one_measurement(fit: Any, level: float) -> Any:
    """This is the range for a new group's true mean. One measurement also varies around that
    mean."""
    return fit.new_group().interval(level)


@misconception(title="Gave the center of all groups for one group", idea=ideas.TWO_LEVELS)
def center_for_one_group(fit: Any, level: float) -> Any:
    r"""This is the interval for $\mu$, the center of all the groups. A new group differs from that
    center, and a measurement differs from its group."""
    return fit.mu.interval(level)


@onemore.asks(
    Interval(),
    traps=[new_mean_for_one_measurement, center_for_one_group],
    hints=["This is new data again.", "Use `predictive` with no group's name."],
    reason="With no rows from the group, its true mean is as uncertain as the spread between "
    "groups. The noise of one measurement comes on top of that.",
    steps=[
        "Run `fit.predictive().interval({level})`. It gives "
        "{= fit.predictive().interval(level):.3g}."
    ],
)
def onemore_unseen(fit: Any, level: float) -> Any:
    """Give the same kind of interval for one measurement in a sixth group, which has no rows."""
    return fit.predictive().interval(level)


onemore.asks_in_words(
    "Which of your two intervals is wider? Explain why to a classmate.",
    review=["Did I name each source of uncertainty?", "Which one do the group's own rows reduce?"],
)
