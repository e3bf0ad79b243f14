from bayesbook.course import shared, topics
from bayesbook.marking.declare import Count, Exercise, Move, Table, misconception

translate = Exercise(
    "translate",
    "From R to Python",
    "In R: `{base}^4` and `c({values})`.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    given={"base": 7, "values": (12, 5, 9)},
    vary={"base": range(3, 10)},
)


@misconception
def caret_for_power(base):
    """In Python `^` is not a power. What is?"""
    return base ^ 4


@translate.asks(Count(), traps=[caret_for_power], hints=shared.HINTS)
def translate_power(base):
    """Work out the power."""
    return base**4


@translate.asks(Table(Count()), hints=shared.HINTS)
def translate_list(values):
    """Write the list."""
    return values
