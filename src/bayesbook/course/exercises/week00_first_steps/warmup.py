"""Type a number."""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Count, Exercise, Move, Probability, misconception

warmup = Exercise(
    "warmup",
    "Type a number",
    "You ask some {who} whether they {do}, and write down {yes} yeses and {no} noes.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    given={"yes": 13, "no": 34},
    vary={"yes": range(6, 20), "no": range(21, 40)},
    settings=[setting for setting in SURVEYS if setting["who"] in ("students", "customers")],
)


@misconception(title="Subtracted two counts that should be added", idea=ideas.ARITHMETIC)
def subtracted_not_added(yes: int, no: int) -> int:
    """This is the gap between the two counts. How many gave an answer of either kind?"""
    return no - yes


@misconception(title="Counted only one of the two groups", idea=ideas.ARITHMETIC)
def one_group_counted(no: int) -> int:
    """This counts the noes alone. Who else did you ask?"""
    return no


@warmup.asks(
    Count(),
    traps=[subtracted_not_added, one_group_counted],
    hints=[
        "Everyone whom you asked said either yes or no.",
        "Replace the three dots with the two counts, and put `+` between them.",
    ],
)
def warmup_sum(yes: int, no: int) -> int:
    """How many did you ask in all?"""
    return yes + no


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(yes: int, no: int) -> float:
    """This compares the yeses with the noes. A proportion is a part of what whole?"""
    return yes / no


@misconception(title="Left the brackets out of a division", idea=ideas.ARITHMETIC)
def missing_brackets(no: int) -> float:
    """Python divides before it adds. Which part of your calculation needs brackets round it?"""
    return 1 + no


@warmup.asks(
    Probability(),
    traps=[odds_as_probability, missing_brackets],
    hints=["Python divides with `/`.", "Divide the number of yeses by the number asked."],
)
def warmup_proportion(yes: int, sum: int) -> float:
    """What proportion said yes? Give a number from 0 to 1, or the calculation itself."""
    return yes / sum
