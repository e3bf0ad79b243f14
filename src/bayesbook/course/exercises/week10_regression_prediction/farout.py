"""How far can a line reach?"""

from collections.abc import Sequence
from random import Random

from bayesbook.course import ideas, topics
from bayesbook.course.lines import LINES
from bayesbook.marking.declare import Choice, Diagnosis, Exercise, Move, Option, Order


def _four_places(rng: Random) -> list[list[int]]:
    return [[*rng.sample(range(1, 11), 3), rng.randint(25, 40)]]


def _place(index: int) -> Option:
    return Option(
        f"x_value_{index + 1}",
        f"x = {{places[{index}]}}",
        if_missed="Your list has fewer than four values. Rank all of them.",
        missed_title="Left a value out of the ranking",
        idea=ideas.PREDICTIVE_WIDTH,
    )


farout = Exercise(
    "farout",
    "Predict far from the data",
    "A line predicts a {who}'s {y} from $x$, the number of {x}. In the data, $x$ runs from 1 to "
    "10, with an average of {centre}. The priors for the centered intercept and the slope are "
    "independent. The noise has the same standard deviation at every $x$.",
    topic=topics.PREDICTORS,
    move=Move.PREDICTION,
    given={"centre": 6, "places": [1, 30, 9, 5]},
    vary={"centre": (4, 5, 6, 7), "places": _four_places},
    settings=LINES,
    section="Predicting outside the data",
)


@farout.asks(
    Order(
        *map(_place, range(4)),
        misordered=Diagnosis(
            "widths_out_of_order",
            "This order is not right. The interval is narrowest at the average $x$. It widens "
            "with the distance from the average, on *both* sides. Put the narrowest first.",
        ),
        title="Ranked the widths of the predictions wrongly",
        idea=ideas.PREDICTIVE_WIDTH,
    ),
    hints=[
        "The plausible lines are closest together at the average $x$.",
        "Find each value's distance from {centre}, ignoring the sign. A greater distance gives a "
        "wider interval.",
    ],
    reason="An error in the slope matters more the farther you go from the average $x$, in either "
    "direction. The noise adds the same variance everywhere.",
)
def farout_ranking(centre: float, places: Sequence[int]) -> list[str] | None:
    """Put all four values of $x$ in order, by the width of the predictive interval for one new
    {who}. Start with the narrowest."""
    by_distance = {abs(x - centre): _place(index).tag for index, x in enumerate(places)}
    if len(by_distance) < len(places):
        return None
    return [by_distance[distance] for distance in sorted(by_distance)]


@farout.derives
def farout_furthest(places: Sequence[int]) -> int:
    return max(places)


@farout.asks(
    Choice(
        Option(
            "width_covers_extrapolation",
            "Yes: the interval is wider there, which allows for any shape of trend.",
            "The interval is wider only because the slope is uncertain. Every line in the "
            "posterior is straight, so it does not allow for a bend.",
            title="Trusted a wide interval far outside the data",
            idea=ideas.EXTRAPOLATION,
        ),
        Option(
            "fit_licenses_extrapolation",
            "Yes, provided that the line fits the observed data well.",
            "A good fit tells you only about the range of the data. A curve that levels off after "
            "the last point would fit just as well.",
            title="Trusted a well-fitting line far outside the data",
            idea=ideas.EXTRAPOLATION,
        ),
        Option(
            "only_observed_values",
            "No: a model can predict only at values of x that were observed exactly.",
            "That is too strict. A line can predict between observed values, where there are data "
            "on both sides.",
            title="Thought that a line predicts only at observed values",
            idea=ideas.EXTRAPOLATION,
        ),
        Option("line_untested_there", "No: it assumes a straight line where no data can test one."),
    ),
    hints=[
        "List what the model assumes.",
        "Over what range of $x$ could the data check those assumptions?",
    ],
    reason="An interval is a statement under a model. It allows for uncertainty in the "
    "parameters, but not for the model having the wrong shape.",
)
def farout_trust() -> str:
    """Can you rely on the interval at $x = {furthest}$?"""
    return "line_untested_there"
