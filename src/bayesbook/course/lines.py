"""Settings and small simulated data sets for the regression exercises."""

import numpy as np

from bayesbook.marking.declare import Exercise, Number, Table
from bayesbook.models.inputs import Array

Columns = dict[str, Array]

LINES = (
    {
        "who": "typist",
        "x": "weeks of practice",
        "step": "week of practice",
        "y": "speed",
        "unit": "words a minute",
        "marked": "use a split keyboard",
        "lurker": "years of computer use",
    },
    {
        "who": "sunflower",
        "x": "doses of plant food",
        "step": "dose of plant food",
        "y": "height",
        "unit": "centimeters",
        "marked": "grow under glass",
        "lurker": "daily hours of sun",
    },
    {
        "who": "food stall",
        "x": "posters",
        "step": "poster",
        "y": "hourly profit",
        "unit": "dollars",
        "marked": "take cards",
        "lurker": "counts of nearby offices",
    },
    {
        "who": "swimmer",
        "x": "lessons",
        "step": "lesson",
        "y": "one-minute distance",
        "unit": "meters",
        "marked": "wear fins",
        "lurker": "years in a club",
    },
)
LEVELS = (0.8, 0.9, 0.95)
SLOPES = (1.5, 2.5, 3.0, 3.5, 4.0, 5.5)
SEEDS = range(1000)


def mean_line(x: Array, slope: float) -> Array:
    return np.asarray(50 + slope * (x - 6))


def simulated(seed: int, rows: int, slope: float, lurking: float = 0) -> Columns:
    """Whole-number columns x, z and y. The column z drives x, and adds `lurking` to y per unit."""
    # NumPy freezes this generator's stream, so a check sees the data that its notebook prints.
    source = np.random.RandomState(seed)
    z = source.randint(3, 10, rows)
    x = (z + source.randint(-2, 3, rows)).astype(float)
    y = mean_line(x, slope) + lurking * (z - 6) + source.normal(0, 5, rows)
    return {"x": x, "z": z.astype(float), "y": y.round()}


def provide_columns(exercise: Exercise) -> None:
    """Let the exercise hand its simulated `data` to the student, a column at a time."""

    @exercise.derives
    def xs(data: Columns) -> Array:
        return data["x"].astype(int)

    @exercise.derives
    def zs(data: Columns) -> Array:
        return data["z"].astype(int)

    @exercise.derives
    def ys(data: Columns) -> Array:
        return data["y"].astype(int)


Pair = tuple[float, float]

TWO_GROUPS_STORY = (
    "A model predicts a {who}'s {y}, in {unit}, from two predictors. The first is "
    "$x$, the number of {x}. The second is an indicator, $g$, which is 1 for {who}s that "
    "{marked} and 0 for the rest. "
)
COEFFICIENTS = {"a": range(24, 40), "b": SLOPES, "c": (5, 7, 8, 11), "at": range(3, 10)}
BY_GROUP = Table(Number(), order="g = 0 then g = 1")
