"""Tiny exercises on typing an answer: a number, a letter, a list and a line of Python."""

from bayesbook.course import topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Count,
    Exercise,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)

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


@misconception
def subtracted_not_added(yes: int, no: int) -> int:
    """This is the gap between the two counts. How many gave an answer of either kind?"""
    return no - yes


@misconception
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


@misconception
def odds_as_probability(yes: int, no: int) -> float:
    """This compares the yeses with the noes. A proportion is a part of what whole?"""
    return yes / no


@misconception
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


rerun = Exercise(
    "rerun",
    "Pick an option",
    "A check says that your answer is wrong. You spot {slip}, and correct it in the answer cell.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    settings=[
        {"slip": "a mistyped digit"},
        {"slip": "a missing bracket"},
        {"slip": "a wrong sign"},
    ],
)


@rerun.asks(
    Choice(
        Option(
            "edited_cell_not_run",
            "Run the check cell alone.",
            "Typing changes the page. When does Python hear about it?",
        ),
        Option("run_then_check", "Run the answer cell, then the check."),
        Option(
            "saving_runs_cells",
            "Save the notebook, which runs the check again.",
            "Saving keeps your work in a file. Does it run anything?",
        ),
    ),
    hints=[
        "Python knows only what has been run.",
        'Type your letter in quotes. If there were an option z, you would write `"z"`.',
    ],
)
def rerun_next_step() -> str:
    """What do you do to get a verdict on the new answer?"""
    return "run_then_check"


rerun.asks_in_words(
    "What would you like to be able to do by the end of this course?",
    review=["Is it something that I could show to someone else?"],
)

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


@misconception
def caret_for_power(base: int, exponent: int) -> int:
    """In Python `^` runs without complaint, but it is not a power. What does week 0's table use?"""
    return base ^ exponent


@misconception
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


@misconception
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
