"""Hold a lead in elpd against its standard error."""

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception

_UNCLEAR, _CLEAR = 1.5, 2.5

margin = Exercise(
    "margin",
    "Is the lead clear?",
    "Two models predict the {y}s of the same {who}s. Model A is a line in the number of {x}, and "
    "has an elpd of {first}. Model B is a line in the {lurker}, and has an elpd of {second}. The "
    "difference between the two has a standard error of {error}.",
    topic=topics.CHECKING,
    move=Move.PREDICTION,
    given={"first": -214.6, "lead": 5.4, "error": 4.7},
    vary={
        "first": [tenths / 10 for tenths in range(-2400, -1200, 7)],
        "lead": [tenths / 10 for tenths in range(-190, 191, 3) if abs(tenths) > 15],
        "error": [tenths / 10 for tenths in range(26, 70)],
    },
    settings=LINES,
    section="Comparing models by leaving one out",
)


@margin.derives
def margin_second(first: float, lead: float) -> float:
    return round(first + lead, 1)


@misconception(
    title="Gave a lead without comparing it with its standard error", idea=ideas.HELD_OUT
)
def standard_error_ignored(lead: float) -> float:
    """This is the difference itself. Divide it by the standard error."""
    return lead


@misconception(title="Subtracted in the wrong order", idea=ideas.UPSIDE_DOWN)
def difference_reversed(ratio: float) -> float:
    """The sign is reversed. Start with B's elpd, and subtract A's. Subtracting a negative number is
    the same as adding."""
    return -ratio


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(lead: float, error: float) -> float:
    """This divides the standard error by the difference. Put the difference on top."""
    return error / lead


@margin.asks(
    Number(),
    traps=[standard_error_ignored, difference_reversed, ratio_upside_down],
    hints=[
        "Put each negative number in parentheses when you subtract.",
        "Work out the difference first. Then divide it by {error}.",
    ],
    reason="Another sample would give another difference. The standard error says how much it "
    "would vary, so the difference is measured in standard errors.",
    steps=[
        "Subtract: $({second}) - ({first}) = {difference := second - first:.1f}$.",
        r"Divide by the standard error: ${difference:.1f} / {error} \approx "
        "{= difference / error:.3g}$.",
    ],
)
def margin_ratio(lead: float, error: float) -> float:
    """Work out B's elpd minus A's, and divide it by the standard error. What do you get?"""
    return lead / error


@margin.asks(
    Choice(
        Option(
            "first_called_better",
            "Model A clearly predicts better than model B.",
            "That needs A's elpd to be the higher one, by more than about two standard errors. It "
            "is not.",
            title="Called the first model clearly better when it is not",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "second_called_better",
            "Model B clearly predicts better than model A.",
            "That needs B's elpd to be the higher one, by more than about two standard errors. It "
            "is not.",
            title="Called the second model clearly better when it is not",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "lead_called_unclear",
            "These data do not show which predicts better.",
            "The lead is more than two standard errors, which is too large to put down to chance.",
            title="Put a clear lead down to chance",
            idea=ideas.HELD_OUT,
        ),
        Option(
            "models_called_equal",
            "These data show that both predict equally well.",
            "A comparison cannot show that two models are equal. Even a small lead leaves room "
            "for a real difference.",
            title="Took a comparison as showing that two models are equal",
            idea=ideas.HELD_OUT,
        ),
    ),
    hints=[
        "The sign of your answer says which model leads. Higher is better.",
        "Its size says whether the lead is clear. Compare the size with 2.",
    ],
    reason="A lead of less than about two standard errors could easily be reversed in another "
    "sample. A larger one is good evidence for the model with the higher elpd.",
)
def margin_verdict(ratio: float) -> str | None:
    """What should you conclude?"""
    if abs(ratio) < _UNCLEAR:
        return "lead_called_unclear"
    if abs(ratio) < _CLEAR:
        return None
    return "second_called_better" if ratio > 0 else "first_called_better"
