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
        if_missed="Did you rank all four?",
        missed_title="Left a value out of the ranking",
        idea=ideas.PREDICTIVE_WIDTH,
    )


farout = Exercise(
    "farout",
    "How far can a line reach?",
    "A line predicts {y} from x, the number of {x}. The {who}s in the data have x between 1 and "
    "10, with an average of {centre}. The priors on the centred intercept and the slope are "
    "independent, and the noise is the same at every x.",
    topic=topics.PREDICTORS,
    move=Move.PREDICTION,
    given={"centre": 6, "places": [1, 30, 9, 5]},
    vary={"centre": (4, 5, 6, 7), "places": _four_places},
    settings=LINES,
)


@farout.asks(
    Order(
        *map(_place, range(4)),
        misordered=Diagnosis(
            "widths_out_of_order",
            "At which x do the plausible lines agree best? What happens on *both* sides of it? "
            "Put the narrowest first.",
        ),
        title="Ranked the widths of the predictions wrongly",
        idea=ideas.PREDICTIVE_WIDTH,
    ),
    hints=[
        "Picture the plausible lines as a see-saw. Where is its pivot?",
        "The width grows with the distance from the average x, on either side.",
    ],
)
def farout_ranking(centre: float, places: Sequence[int]) -> list[str] | None:
    """Order all four by the width of the predictive interval for one new {who}, narrowest
    first."""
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
            "Yes: the interval widens out there, which allows for anything that could happen.",
            "It widens because the slope is uncertain. Does any line in the posterior bend?",
            title="Trusted a wide interval far outside the data",
            idea=ideas.EXTRAPOLATION,
        ),
        Option(
            "fit_licenses_extrapolation",
            "Yes, provided that the line fits the observed data well.",
            "Could a curve that levels off after the last data point fit them equally well?",
            title="Trusted a well-fitting line far outside the data",
            idea=ideas.EXTRAPOLATION,
        ),
        Option(
            "only_observed_values",
            "No: a model can predict only at values of x that were observed exactly.",
            "Would you refuse to predict halfway between two well-observed values?",
            title="Thought that a line predicts only at observed values",
            idea=ideas.EXTRAPOLATION,
        ),
        Option("line_untested_there", "No: it assumes a straight line where no data can test one."),
    ),
    hints=[
        "List what the model takes for granted.",
        "Which of those assumptions could the data check, and over what range?",
    ],
)
def farout_trust() -> str:
    """Should you take the interval at x = {furthest} at face value?"""
    return "line_untested_there"
