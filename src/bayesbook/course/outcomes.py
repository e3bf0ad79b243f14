"""Stories, options and mistakes that the regressions for yes-or-no outcomes and counts share."""

from bayesbook.course import ideas
from bayesbook.marking.declare import Choice, Option

YES_OR_NO = [
    {
        "who": "a student",
        "does": "passes a driving test",
        "predictor": "the number of lessons taken",
    },
    {
        "who": "a customer",
        "does": "renews a gym membership",
        "predictor": "visits in the last month",
    },
    {"who": "a seed", "does": "sprouts", "predictor": "the hours that it was soaked"},
]


def direction(thing: str) -> Choice:
    """What an interval for an odds ratio or a rate ratio says about `thing`."""
    compare = "A ratio of 1 means no change. Compare both ends of the interval with 1."
    return Choice(
        Option(
            "ratio_read_as_rise",
            f"It is very likely that {thing} go up.",
            f"The interval does not show a clear rise. {compare}",
            title="Saw a clear rise where a ratio's interval shows none",
            idea=ideas.RATIOS,
        ),
        Option(
            "ratio_read_as_fall",
            f"It is very likely that {thing} go down.",
            f"The interval does not show a clear fall. {compare}",
            title="Saw a clear fall where a ratio's interval shows none",
            idea=ideas.RATIOS,
        ),
        Option(
            "ratio_read_as_open",
            f"It is not clear whether {thing} go up or down.",
            f"This interval does settle the direction. {compare}",
            title="Missed the direction that a ratio's interval shows",
            idea=ideas.RATIOS,
        ),
        Option(
            "ratio_read_as_no_change",
            f"It is very likely that {thing} stay exactly the same.",
            "No interval can show that there is exactly no change. Even one that holds 1 also "
            "holds other values.",
            title="Took an interval as proof of no change",
            idea=ideas.RATIOS,
        ),
    )


def direction_of(ratio: tuple[float, float]) -> str | None:
    """None where an end is so near 1 that rounding could move it across."""
    low, high = ratio
    if min(abs(low - 1), abs(high - 1)) < 0.01:
        return None
    if low < 1 < high:
        return "ratio_read_as_open"
    return "ratio_read_as_rise" if low > 1 else "ratio_read_as_fall"
