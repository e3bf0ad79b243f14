from bayesbook.course import shared, topics
from bayesbook.marking.declare import Exercise, Move, Selection

slope = Exercise(
    "slope",
    "Review a draft",
    "A draft gives a model, a fit and a slope.",
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
)


@slope.asks(
    Selection(
        *shared.members(
            model_box="Model", fit_box="Fit", interval_box="Interval", check_box="Check"
        ),
        numbered=True,
    ),
    hints=shared.HINTS,
)
def slope_boxes():
    """What is missing?"""
    return {"interval_box", "check_box"}


slope.asks_in_words("Advise its writer.", review=shared.REVIEW)
