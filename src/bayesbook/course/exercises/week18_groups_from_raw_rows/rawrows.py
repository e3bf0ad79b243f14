"""No pooling and complete pooling, from a table with a row for each measurement."""

from typing import Any

from bayesbook.course import ideas, topics
from bayesbook.course.raw_rows import ROWS, simulated_rows
from bayesbook.marking.declare import Exercise, Move, Number, Table, misconception

rawrows = Exercise(
    "rawrows",
    "Summarize the rows by group",
    "The table `rawrows_table` is simulated. It has a row for each {each}. The column `{group}` "
    "names the group, and `{outcome}` is the measurement.",
    topic=topics.POOLING,
    move=Move.SUMMARY,
    given={"draw": 11},
    vary={"draw": range(100, 600)},
    settings=ROWS,
    provides=["table"],
    section="Look at the groups first",
)


@rawrows.derives
def rawrows_table(draw: int, group: str, outcome: str) -> Any:
    return simulated_rows(draw, group, outcome)


@misconception(title="Gave each group's total in place of its mean", idea=ideas.COUNT_OR_SHARE)
def group_totals(table: Any, group: str, outcome: str) -> Any:
    """These are the totals. Each one still has to be divided by its group's number of rows."""
    return table.groupby(group)[outcome].sum().to_numpy()


@misconception(title="Gave each group's median in place of its mean", idea=ideas.CENTERS)
def group_medians(table: Any, group: str, outcome: str) -> Any:
    """These are the medians. The question asks for the means."""
    return table.groupby(group)[outcome].median().to_numpy()


@rawrows.asks(
    Table(Number(), order="from A to E"),
    traps=[group_totals, group_medians],
    hints=[
        "The table's `groupby` splits its rows by a column.",
        "Group by `{group}`, pick the column `{outcome}`, and take the `mean`.",
    ],
    reason="With no pooling, each group is estimated from its own rows alone.",
    steps=[
        'Run `rawrows_table.groupby("{group}")["{outcome}"].mean()`.',
        "It gives {= table.groupby(group)[outcome].mean().to_numpy():.3g}.",
    ],
)
def rawrows_means(table: Any, group: str, outcome: str) -> Any:
    """Give the five estimates under no pooling, from A to E."""
    return table.groupby(group)[outcome].mean().to_numpy()


@misconception(title="Averaged group means as if the groups were one size", idea=ideas.WEIGHTS)
def mean_of_group_means(table: Any, group: str, outcome: str) -> float:
    """This averages the five means, so a small group counts as much as a large one. Complete
    pooling counts every row once."""
    return float(table.groupby(group)[outcome].mean().mean())


@rawrows.asks(
    Number(),
    traps=[mean_of_group_means],
    hints=["Complete pooling ignores the groups.", "Take the mean of the whole column."],
    reason="Complete pooling treats all the rows as one sample, so larger groups have more say.",
    steps=['Run `rawrows_table["{outcome}"].mean()`. It gives {= table[outcome].mean():.3g}.'],
)
def rawrows_overall(table: Any, outcome: str) -> float:
    """Give the one estimate under complete pooling."""
    return float(table[outcome].mean())
