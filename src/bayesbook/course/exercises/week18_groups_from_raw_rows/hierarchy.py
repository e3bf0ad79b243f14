"""Fitting a hierarchical model to raw rows, and reading one group's estimate."""

from typing import Any

from bayesbook.course import ideas, topics
from bayesbook.course.raw_rows import NAMES, ROWS, simulated_rows
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Move,
    Number,
    Option,
    misconception,
)
from bayesbook.models import partial_pooling

hierarchy = Exercise(
    "hierarchy",
    "Fit a hierarchical model",
    "The table `hierarchy_table` is simulated. It has a row for each {each}. Use `partial_pooling` "
    "with the default priors to model `{outcome}`, grouped by `{group}`. The smallest group is "
    "{name}.",
    topic=topics.POOLING,
    move=Move.POSTERIOR,
    given={"draw": 23, "level": 0.9},
    vary={"draw": range(600, 1100), "level": (0.8, 0.9, 0.95)},
    settings=ROWS,
    provides=["table"],
    section="Fit the hierarchical model",
)


@hierarchy.derives
def hierarchy_table(draw: int, group: str, outcome: str) -> Any:
    return simulated_rows(draw, group, outcome)


@hierarchy.derives
def hierarchy_name(table: Any, group: str) -> str:
    return min(NAMES, key=list(table[group]).count)


@hierarchy.derives
def hierarchy_fit(table: Any, group: str, outcome: str) -> Any:
    return partial_pooling(table, outcome, group)


@hierarchy.derives
def hierarchy_own(table: Any, group: str, outcome: str, name: str) -> float:
    return float(table[outcome][table[group] == name].mean())


@misconception(title="Gave a group's own mean, with no pooling", idea=ideas.KINDS_OF_POOLING)
def own_mean_unpooled(own: float) -> float:
    """This is the mean of group {name}'s own rows. The model also uses the other groups."""
    return own


@misconception(title="Gave the center of all groups for one group", idea=ideas.TWO_LEVELS)
def center_for_one_group(fit: Any) -> float:
    r"""This is $\mu$, the center of all the groups. The question is about group {name}."""
    return float(fit.mu.mean())


@hierarchy.asks(
    Number(),
    traps=[own_mean_unpooled, center_for_one_group],
    hints=[
        "Give `partial_pooling` the table, the outcome's name and the group column's name.",
        "The fit's `group` takes a group's name in quotes. It gives a distribution, with a `mean`.",
    ],
    reason="A hierarchical model weighs a group's own rows against what the other groups suggest. "
    "The fewer rows a group has, the more the others count.",
    steps=[
        'Fit the model: `fit = partial_pooling(hierarchy_table, "{outcome}", "{group}")`.',
        'Run `fit.group("{name}").mean()`. It gives {= fit.group(name).mean():.3g}.',
    ],
)
def hierarchy_estimate(fit: Any, name: str) -> float:
    """Give the posterior mean for group {name}'s true mean."""
    return float(fit.group(name).mean())


@misconception(title="Gave the range for one measurement, not for a mean", idea=ideas.TWO_LEVELS)
def one_measurement_for_mean(fit: Any, name: str, level: float) -> Any:
    """This is the range for one new measurement in group {name}. The question is about the
    group's true mean."""
    return fit.predictive(name).interval(level)


@hierarchy.asks(
    Interval(),
    traps=[one_measurement_for_mean],
    hints=["Use the same distribution as before.", "Ask it for its `interval`, at this level."],
    reason="The interval comes from the same posterior as the estimate. It allows for doubt about "
    "both standard deviations, too.",
    steps=[
        'Run `fit.group("{name}").interval({level})`. It gives '
        "{= fit.group(name).interval(level):.3g}."
    ],
)
def hierarchy_interval(fit: Any, name: str, level: float) -> Any:
    """Give its {level:.0%} credible interval."""
    return fit.group(name).interval(level)


def _pulled(way: str, side: str) -> Option:
    return Option(
        f"pooling_pulled_{way}",
        f"It is {'higher' if way == 'up' else 'lower'}, because the groups' center is {side} it.",
        "The estimate did not move that way. Compare it with the mean of the group's own rows.",
        title="Got the direction of shrinkage wrong",
        idea=ideas.SHRINKAGE,
    )


@hierarchy.asks(
    Choice(
        Option(
            "small_groups_pulled_down",
            "It is lower, because small groups are always marked down.",
            "A small group's estimate is not always lowered. What does it move toward?",
            title="Thought that shrinkage always lowers an estimate",
            idea=ideas.SHRINKAGE,
        ),
        _pulled("up", "above"),
        _pulled("down", "below"),
        Option(
            "groups_left_alone",
            "It is the same, because each group has its own parameter.",
            "The groups have their own parameters, but those share a distribution. So each "
            "estimate also depends on the other groups.",
            title="Thought that a hierarchical model leaves each group alone",
            idea=ideas.KINDS_OF_POOLING,
        ),
    ),
    hints=[
        "Print the fit, or use `groupby`, to see the group's own mean.",
        r"Compare that mean with your estimate, and with $\mu$.",
    ],
    reason="Shrinkage moves an estimate toward the center of the groups, from whichever side it "
    "starts on.",
)
def hierarchy_moved(fit: Any, name: str, own: float) -> str | None:
    """How does the model's estimate compare with the mean of group {name}'s own rows?"""
    shift = fit.group(name).mean() - own
    if abs(shift) < 0.3:
        return None
    return "pooling_pulled_up" if shift > 0 else "pooling_pulled_down"
