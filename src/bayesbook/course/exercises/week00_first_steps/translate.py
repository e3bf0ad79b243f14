"""From R to Python."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Count, Exercise, Move, Table, misconception

translate = Exercise(
    "translate",
    "From R to Python",
    "Here are two lines of R, the language of the lectures. `{base}^{exponent}` raises {base} to "
    "the power {exponent}, and `c({values})` collects three numbers. Both run in this workbook, "
    "but try writing them in Python.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    given={"base": 7, "exponent": 4, "values": (12, 5, 9)},
    vary={
        "base": (3, 5, 6, 7, 9),
        "exponent": (3, 4, 5),
        "values": [(4, 11, 6), (8, 3, 15), (20, 14, 7)],
    },
    section="R and Python",
)


@misconception(title="Wrote a power with ^", idea=ideas.ARITHMETIC)
def caret_for_power(base: int, exponent: int) -> int:
    """This is what `^` gives in plain Python, where it does not mean a power. Write `**`, which
    works everywhere."""
    return base ^ exponent


@misconception(title="Multiplied where a power was wanted", idea=ideas.ARITHMETIC)
def product_for_power(base: int, exponent: int) -> int:
    """The two numbers were multiplied. One star, `*`, multiplies. Two stars, `**`, make a power."""
    return base * exponent


@translate.asks(
    Count(),
    traps=[caret_for_power, product_for_power],
    hints=[
        "Find the row for powers in week 0's table of R and Python.",
        "Put `**` where R has `^`.",
    ],
    reason="A power is repeated multiplication. R writes it with `^`, and Python writes it with "
    "`**`.",
    steps=[
        "Put `**` where R has `^`. Type `{base}**{exponent}`.",
        "Python multiplies {exponent} copies of {base} together: {= base**exponent}.",
    ],
)
def translate_power(base: int, exponent: int) -> int:
    """Work out the power."""
    return int(base**exponent)


@misconception(title="Listed the entries in another order", idea=ideas.ENTRY_ORDER)
def entries_out_of_order(values: tuple[int, ...]) -> list[int]:
    """The numbers have been sorted. Keep them in the order that the question gives."""
    return sorted(values)


@translate.asks(
    Table(Count()),
    traps=[entries_out_of_order],
    hints=[
        "Find the row for collecting numbers in week 0's table of R and Python.",
        "Use square brackets, with commas between the numbers.",
    ],
    reason="A Python list goes in square brackets, and keeps its numbers in the order that you "
    "type them.",
    steps=[
        "Leave out the `c`, and change the parentheses to square brackets.",
        "Keep the commas and the order: `[{= values}]`.",
    ],
)
def translate_list(values: tuple[int, ...]) -> tuple[int, ...]:
    """Write the three numbers as a Python list, in the same order."""
    return values
