"""Type a number."""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Count, Exercise, Move, Probability, misconception

warmup = Exercise(
    "warmup",
    "Type a number",
    "You ask some {who} whether they {do}. Of those you ask, {yes} say yes and {no} say no.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    given={"yes": 13, "no": 34},
    vary={"yes": range(6, 20), "no": range(21, 40)},
    settings=[setting for setting in SURVEYS if setting["who"] in ("students", "customers")],
    section="Type an answer, then press Check",
)


@misconception(title="Subtracted two counts that should be added", idea=ideas.ARITHMETIC)
def subtracted_not_added(yes: int, no: int) -> int:
    """The two counts were subtracted. Add them to count everyone."""
    return no - yes


@misconception(title="Counted only one of the two groups", idea=ideas.ARITHMETIC)
def one_group_counted(no: int) -> int:
    """This counts only those who said no. You also asked those who said yes."""
    return no


@warmup.asks(
    Count(),
    traps=[subtracted_not_added, one_group_counted],
    hints=[
        "Everyone you asked said either yes or no.",
        "Replace the three dots with the two counts, and put `+` between them.",
    ],
    reason="Everyone is in exactly one of the two groups, so the two counts add up to the total.",
    steps=[
        "Add the two counts. Type `{yes} + {no}` in place of the three dots.",
        "Python works it out: {= yes + no}.",
    ],
)
def warmup_sum(yes: int, no: int) -> int:
    """How many did you ask in all?"""
    return yes + no


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(yes: int, no: int) -> float:
    """This divides the number who said yes by the number who said no. A proportion divides by the
    number asked in all."""
    return yes / no


@misconception(title="Left the parentheses out of a division", idea=ideas.ARITHMETIC)
def missing_brackets(no: int) -> float:
    """The parentheses are missing. Python divides before it adds, so put parentheses around the sum
    that you divide by."""
    return 1 + no


@warmup.asks(
    Probability(),
    traps=[odds_as_probability, missing_brackets],
    hints=[
        "Python divides with `/`.",
        "Divide the number who said yes by the number asked in all.",
    ],
    reason="A proportion is a part divided by the whole, so it is always between 0 and 1.",
    steps=[
        "Divide the number who said yes by the number asked. Type `{yes} / {sum}`.",
        "To three significant figures, that is {= yes / sum:.3g}.",
    ],
)
def warmup_proportion(yes: int, sum: int) -> float:
    """What proportion said yes? Give a number from 0 to 1, or type the calculation."""
    return yes / sum
