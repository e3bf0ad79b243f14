"""Telling overdispersed counts from Poisson ones."""

import math

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception

spreadout = Exercise(
    "spreadout",
    "Is a Poisson enough?",
    "You count {events} on 300 similar days. The counts have a mean of {average} and a standard "
    "deviation of {spread}.",
    topic=topics.COUNTS,
    move=Move.LIKELIHOOD,
    given={"average": 14, "ratio": 3.6, "size": 5},
    vary={"average": range(6, 31), "ratio": (0.3, 1.02, 0.97, 2.8, 4.5), "size": (2, 3, 4, 8)},
    settings=[{"events": "late buses"}, {"events": "library visitors"}, {"events": "lost keys"}],
    section="When counts vary too much",
)


@spreadout.derives
def spreadout_spread(average: int, ratio: float) -> float:
    return round(math.sqrt(average * ratio), 1)


@misconception(title="Compared the mean with the sd, not the variance", idea=ideas.VARIANCE_OR_SD)
def sd_over_mean(average: int, spread: float) -> float:
    """This uses the standard deviation. The variance is its square."""
    return spread / average


@spreadout.asks(
    Number(),
    traps=[sd_over_mean],
    hints=["Find the variance first.", "Square the standard deviation, then divide by the mean."],
    reason="A Poisson's variance equals its mean, so this ratio says how many times more the "
    "counts vary than Poisson counts would.",
    steps=[
        r"Square the standard deviation: ${spread} \times {spread} = {variance := spread**2:.4g}$.",
        r"Divide by the mean: ${variance:.4g} / {average} \approx {= variance / average:.3g}$.",
    ],
)
def spreadout_index(average: int, spread: float) -> float:
    """Divide the variance of the counts by their mean."""
    return spread**2 / average


@spreadout.asks(
    Choice(
        Option(
            "counts_called_poisson",
            "They vary about as much as a Poisson allows.",
            "A Poisson's variance equals its mean. These two are far apart.",
            title="Kept a Poisson for counts whose variance is far from their mean",
            idea=ideas.OVERDISPERSION,
        ),
        Option(
            "counts_called_overdispersed",
            "They vary much more than a Poisson allows.",
            "That needs a variance well above the mean. Compare your ratio with 1.",
            title="Saw overdispersion where there is none",
            idea=ideas.OVERDISPERSION,
        ),
        Option(
            "counts_called_underdispersed",
            "They vary much less than a Poisson allows.",
            "That needs a variance well below the mean. It is the variance that counts here, and "
            "not the standard deviation.",
            title="Thought that counts vary too little for a Poisson",
            idea=ideas.OVERDISPERSION,
        ),
    ),
    hints=["What would the ratio be for Poisson counts?", "Compare your ratio with that number."],
    reason="For Poisson counts the ratio is near 1. Far above 1 is overdispersion, and far below 1 "
    "means that the counts are more regular than chance.",
)
def spreadout_verdict(index: float) -> str:
    """What does that say about these counts?"""
    if index > 1.3:
        return "counts_called_overdispersed"
    return "counts_called_underdispersed" if index < 0.75 else "counts_called_poisson"


@misconception(title="Left out the Poisson part of the variance", idea=ideas.OVERDISPERSION)
def extra_variance_alone(average: int, size: int) -> float:
    r"""This is only the extra part, $\mu^2 / r$. The variance also has the Poisson's own part."""
    return average**2 / size


@misconception(title="Multiplied by the dispersion in place of dividing", idea=ideas.OVERDISPERSION)
def times_dispersion(average: int, size: int) -> float:
    r"""This multiplies $\mu^2$ by $r$. A larger $r$ should give *less* extra spread."""
    return average + average**2 * size


@spreadout.asks(
    Number(),
    traps=[extra_variance_alone, times_dispersion],
    hints=[
        "It has the Poisson's variance, plus an extra part.",
        r"The variance is $\mu + \mu^2 / r$.",
    ],
    reason=r"The negative binomial adds $\mu^2 / r$ to the Poisson's variance. So it can vary more "
    "than a Poisson, and never less.",
    steps=[
        r"Find the extra part: ${average} \times {average} / {size} \approx "
        "{extra := average**2 / size:.4g}$.",
        r"Add the mean: ${average} + {extra:.4g} \approx {= average + extra:.4g}$.",
    ],
)
def spreadout_variance(average: int, size: int) -> float:
    r"""For comparison, what is the variance of a negative binomial with $\mu = {average}$ and
    $r = {size}$?"""
    return average + average**2 / size
