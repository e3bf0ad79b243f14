"""Audit an interval."""

from bayesbook.course import ideas, topics
from bayesbook.course.cases import CLINIC
from bayesbook.course.equal_tails import INTERVAL_HINTS, the_posterior
from bayesbook.course.mistakes.areas import EQUAL_TAILED
from bayesbook.course.mistakes.simulation import Ends
from bayesbook.course.stories import ARRIVALS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Move,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Continuous, Gamma

_LECTURE_ENDS = (2.1, 5.1)


def _area_between(posterior: Continuous, ends: Ends) -> float:
    return float(posterior.cdf(ends[1]) - posterior.cdf(ends[0]))


audit = Exercise(
    "audit",
    "Audit an interval",
    "The posterior for the mean number of {events} per {unit} at {place} is {posterior}, written "
    "as shape and rate. A Gamma has the same methods as a Beta. A manager likes round numbers, and "
    "wants to quote {quoted[0]} to {quoted[1]} as the {level:.0%} credible interval.",
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
    given={"posterior": CLINIC.posterior, "level": 0.9, "quoted": (2.5, 4.5)},
    vary={
        "posterior": [Gamma(shape, rate) for rate in (3, 4, 6) for shape in range(11, 22)],
        "level": (0.8, 0.9),
        "quoted": lambda posterior: [
            (middle - reach, middle + reach)
            for middle in [round(2 * posterior.mean()) / 2]
            for reach in (1, 1.5, 2)
            if reach < middle
        ],
    },
    settings=ARRIVALS,
)


@audit.derives
def audit_lecture_level() -> float:
    return _area_between(CLINIC.posterior, _LECTURE_ENDS)


@misconception(title="Copied a rounded interval from the lecture notes", idea=ideas.COPIED)
def lecture_rounding(posterior: Gamma) -> Ends | None:
    """This is the clinic's interval as the lecture notes print it. It was badly rounded, and holds
    {lecture_level:.1%} of the posterior, not 90%. What do you get by computing it yourself?"""
    return _LECTURE_ENDS if posterior == CLINIC.posterior else None


@misconception(title="Mixed up a Gamma's rate and its scale", idea=ideas.RATE_OR_SCALE)
def scale_for_rate(posterior: Gamma, level: float) -> Ends:
    """These ends are far too large: the rate seems to have been used as a *scale*, which is one
    over it. Does your interval contain the mean, shape over rate?"""
    return Gamma(posterior.shape, 1 / posterior.rate).interval(level)


@misconception(title="Gave SciPy a rate where it reads a shift", idea=ideas.RATE_OR_SCALE)
def location_for_rate(posterior: Gamma, level: float) -> Ends:
    """SciPy's `stats.gamma` reads a second number as a shift, not as a rate. What do you get from
    the workbook's own `{posterior}`?"""
    lower, upper = Gamma(posterior.shape, 1).interval(level)
    return lower + posterior.rate, upper + posterior.rate


@audit.asks(
    Interval(),
    traps=[lecture_rounding, scale_for_rate, location_for_rate, *EQUAL_TAILED],
    against=the_posterior,
    hints=INTERVAL_HINTS,
)
def audit_interval(posterior: Gamma, level: float) -> Ends:
    """Work out the {level:.0%} equal-tailed credible interval, to three significant figures."""
    return posterior.interval(level)


@misconception(title="Trusted an interval's label without checking it", idea=ideas.INTERVAL_LEVEL)
def label_trusted(level: float) -> float:
    """That is what the label claims. How much area really lies between the two ends?"""
    return level


@misconception(title="Removed only one of the two tails", idea=ideas.TAILS)
def one_tail_removed(posterior: Gamma, quoted: Ends) -> float:
    """This is everything below {quoted[1]}. Which part of that is outside the range?"""
    return float(posterior.cdf(quoted[1]))


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(posterior: Gamma, quoted: Ends) -> float:
    """This is the area in the two tails. How much is left between them?"""
    return 1 - _area_between(posterior, quoted)


@audit.asks(
    Probability(),
    traps=[label_trusted, one_tail_removed, complement_given],
    hints=[
        "Now you know the ends and want the area, so go the other way, with `.cdf`.",
        "Take the area below the lower end away from the area below the upper end.",
    ],
)
def audit_held(posterior: Gamma, quoted: Ends) -> float:
    """How much posterior probability really lies between {quoted[0]} and {quoted[1]}?"""
    return _area_between(posterior, quoted)


_AGAINST_THE_LABEL = "Set the area that the range holds beside {level:.0%}. Which is larger?"


@audit.asks(
    Choice(
        Option(
            "label_overstates",
            "It overstates the probability in that range.",
            _AGAINST_THE_LABEL,
            title="Misjudged an interval's label as too high",
            idea=ideas.INTERVAL_LEVEL,
        ),
        Option(
            "label_understates",
            "It understates the probability in that range.",
            _AGAINST_THE_LABEL,
            title="Misjudged an interval's label as too low",
            idea=ideas.INTERVAL_LEVEL,
        ),
        Option(
            "any_range_round_the_mean",
            "It is accurate, because the range contains the mean.",
            "So does a range one hair wide. What does the level of an interval promise?",
            title="Accepted an interval just because it holds the mean",
            idea=ideas.INTERVAL_LEVEL,
        ),
    ),
    hints=["A level is a promise about area.", "Compare your last answer with {level}."],
)
def audit_label(held: float, level: float) -> str | None:
    """What do you tell the manager about the "{level:.0%}" label?"""
    if abs(held - level) < 0.02:
        return None
    return "label_overstates" if held < level else "label_understates"
