"""Check an interval's level."""

from bayesbook.course import ideas, topics
from bayesbook.course.cases import CLINIC
from bayesbook.course.equal_tails import INTERVAL_HINTS, INTERVAL_STEPS, the_posterior
from bayesbook.course.mistakes.areas import EQUAL_TAILED
from bayesbook.course.mistakes.simulation import Ends
from bayesbook.course.stories import ARRIVALS, RATE_POSTERIOR_STORY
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
    "Check an interval's level",
    RATE_POSTERIOR_STORY + "A manager likes round numbers, and wants to report {quoted[0]} to "
    "{quoted[1]} as the {level:.0%} credible interval.",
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
    section="Checking an interval's level",
)


@audit.derives
def audit_lecture_level() -> float:
    return _area_between(CLINIC.posterior, _LECTURE_ENDS)


@misconception(title="Copied a rounded interval from the lecture notes", idea=ideas.COPIED)
def lecture_rounding(posterior: Gamma) -> Ends | None:
    """This is the rough range that the lecture notes give for the clinic, with no level. It holds
    {lecture_level:.1%} of the posterior. Compute the {level:.0%} interval yourself."""
    return _LECTURE_ENDS if posterior == CLINIC.posterior else None


@misconception(title="Mixed up a Gamma's rate and its scale", idea=ideas.RATE_OR_SCALE)
def scale_for_rate(posterior: Gamma, level: float) -> Ends:
    """These ends are far too large. You seem to have used the rate, $r$, as a *scale*, which is
    $1/r$. The workbook's `{posterior}` takes the rate."""
    return Gamma(posterior.shape, 1 / posterior.rate).interval(level)


@misconception(title="Gave SciPy a rate where it reads a shift", idea=ideas.RATE_OR_SCALE)
def location_for_rate(posterior: Gamma, level: float) -> Ends:
    """You seem to have used `stats.gamma`, which reads its second number as a shift and not as a
    rate. Use the workbook's `{posterior}`."""
    lower, upper = Gamma(posterior.shape, 1).interval(level)
    return lower + posterior.rate, upper + posterior.rate


@audit.asks(
    Interval(),
    traps=[lecture_rounding, scale_for_rate, location_for_rate, *EQUAL_TAILED],
    against=the_posterior,
    hints=INTERVAL_HINTS,
    reason="A credible interval comes from the posterior's quantiles. The method is the same "
    "for a Gamma as for a Beta.",
    steps=INTERVAL_STEPS,
    section="Quantiles and credible intervals",
)
def audit_interval(posterior: Gamma, level: float) -> Ends:
    r"""Work out the {level:.0%} equal-tailed credible interval for $\lambda$, to three significant
    figures."""
    return posterior.interval(level)


@misconception(title="Trusted an interval's label without checking it", idea=ideas.INTERVAL_LEVEL)
def label_trusted(level: float) -> float:
    """This is the level that the manager claims. Work out the area that is really between the two
    ends."""
    return level


@misconception(title="Removed only one of the two tails", idea=ideas.TAILS)
def one_tail_removed(posterior: Gamma, quoted: Ends) -> float:
    """This is all the area below {quoted[1]}. It still includes the area below {quoted[0]}."""
    return float(posterior.cdf(quoted[1]))


@misconception(title="Gave the figure for the opposite event", idea=ideas.OPPOSITE_EVENT)
def complement_given(posterior: Gamma, quoted: Ends) -> float:
    """This is the area in the two tails. The question asks for the area between them."""
    return 1 - _area_between(posterior, quoted)


@audit.asks(
    Probability(),
    traps=[label_trusted, one_tail_removed, complement_given],
    hints=[
        "You know the ends and need an area, so use `.cdf`.",
        "Subtract the area below the lower end from the area below the upper end.",
    ],
    reason="The area between two values is the area below the upper one, minus the area below "
    "the lower one.",
    steps=[
        "`{posterior}.cdf({quoted[1]})` gives {upper := posterior.cdf(quoted[1]):.4g}.",
        "`{posterior}.cdf({quoted[0]})` gives {lower := posterior.cdf(quoted[0]):.4g}.",
        "Subtract, to get {= upper - lower:.3g}.",
    ],
)
def audit_held(posterior: Gamma, quoted: Ends) -> float:
    """How much posterior probability really lies between {quoted[0]} and {quoted[1]}?"""
    return _area_between(posterior, quoted)


_AGAINST_THE_LABEL = (
    "You have the comparison the wrong way around. See whether the area in the "
    "range is above or below {level:.0%}."
)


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
            "Containing the mean is not enough, since a very narrow range can do that. The "
            "level must equal the area in the range.",
            title="Accepted an interval just because it holds the mean",
            idea=ideas.INTERVAL_LEVEL,
        ),
    ),
    hints=[
        "An interval's level is the posterior probability between its ends.",
        "Compare your last answer with {level}.",
    ],
    reason="An interval's level is the area between its ends. Moving the ends to round numbers "
    "changes that area.",
)
def audit_label(held: float, level: float) -> str | None:
    """What do you tell the manager about the "{level:.0%}" label on that range?"""
    if abs(held - level) < 0.02:
        return None
    return "label_overstates" if held < level else "label_understates"
