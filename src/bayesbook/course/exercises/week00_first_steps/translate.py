"""From R to Python."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Count, Exercise, Move, Table, misconception

translate = Exercise(
    "translate",
    "From R to Python",
    "Here are two lines of R, the language of the lectures: `{base}^{exponent}` raises {base} to "
    "the power {exponent}, and `c({values})` collects three numbers.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    given={"base": 7, "exponent": 4, "values": (12, 5, 9)},
    vary={
        "base": (3, 5, 6, 7, 9),
        "exponent": (3, 4, 5),
        "values": [(4, 11, 6), (8, 3, 15), (20, 14, 7)],
    },
)


@misconception(title="Wrote a power with ^", idea=ideas.ARITHMETIC)
def caret_for_power(base: int, exponent: int) -> int:
    """In Python `^` runs without complaint, but it is not a power. What does week 0's table use?"""
    return base ^ exponent


@misconception(title="Multiplied where a power was wanted", idea=ideas.ARITHMETIC)
def product_for_power(base: int, exponent: int) -> int:
    """One star multiplies. How many does a power take?"""
    return base * exponent


@translate.asks(
    Count(),
    traps=[caret_for_power, product_for_power],
    hints=[
        "Find the row for powers in week 0's table of R and Python.",
        "Put `**` where R has `^`.",
    ],
)
def translate_power(base: int, exponent: int) -> int:
    """Work out the power in Python."""
    return int(base**exponent)


@misconception(title="Listed the entries in another order", idea=ideas.ENTRY_ORDER)
def entries_out_of_order(values: tuple[int, ...]) -> list[int]:
    """These have been sorted. In which order does the question give them?"""
    return sorted(values)


@translate.asks(
    Table(Count()),
    traps=[entries_out_of_order],
    hints=["Python has no `c`.", "Use square brackets, with commas between the numbers."],
)
def translate_list(values: tuple[int, ...]) -> tuple[int, ...]:
    """Write the three numbers as a Python list, in the same order."""
    return values
