"""A median and a credible interval."""

from bayesbook.course import ideas, topics
from bayesbook.course.equal_tails import INTERVAL_HINTS, INTERVAL_STEPS, the_posterior
from bayesbook.course.mistakes.areas import EQUAL_TAILED
from bayesbook.course.mistakes.simulation import Ends
from bayesbook.course.stories import SHARE_POSTERIOR_STORY, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Move,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Beta

lopsided = Exercise(
    "lopsided",
    "A median and a credible interval",
    SHARE_POSTERIOR_STORY.strip(),
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
    given={"posterior": Beta(4, 14), "level": 0.8},
    vary={
        "posterior": [
            Beta(*shapes)
            for few in (2, 3, 4, 5)
            for many in range(9, 20)
            for shapes in ((few, many), (many, few))
        ],
        "level": (0.8, 0.9, 0.95),
    },
    settings=SURVEYS,
    section="Quantiles and credible intervals",
)


@misconception(title="Gave the mean in place of the median", idea=ideas.CENTERS)
def mean_for_median(posterior: Beta) -> float:
    """This is the mean. The median is the value with half of the area on each side, and on this
    curve the two differ."""
    return posterior.mean()


@misconception(title="Gave the mode in place of the median", idea=ideas.CENTERS)
def mode_for_median(posterior: Beta) -> float:
    """This is the mode, where the curve is highest. The median is the value with half of the area
    on each side."""
    return posterior.mode()


@misconception(title="Gave a probability in place of a quantile", idea=ideas.HEIGHT_OR_AREA)
def probability_for_quantile(posterior: Beta) -> float:
    r"""This is the area below 0.5, which `.cdf` gives. You have an area and need a value of
    $\theta$, so use `.ppf`."""
    return float(posterior.cdf(0.5))


@lopsided.asks(
    Probability(),
    traps=[mean_for_median, mode_for_median, probability_for_quantile],
    hints=["The median has half of the area on each side.", "Give that area to `.ppf`."],
    reason=r"Under the posterior, $\theta$ is as likely to be below the median as above it.",
    steps=[
        "The median has an area of 0.5 to its left.",
        "`{posterior}.ppf(0.5)` gives {= posterior.ppf(0.5):.3g}.",
    ],
)
def lopsided_median(posterior: Beta) -> float:
    """Give the posterior median, to three significant figures."""
    return posterior.median()


@lopsided.asks(
    Interval(Probability()),
    traps=EQUAL_TAILED,
    against=the_posterior,
    hints=INTERVAL_HINTS,
    reason=r"Given the data and the model, $\theta$ is between these two quantiles with the "
    "stated probability. It is as likely to be below the interval as above it.",
    steps=INTERVAL_STEPS,
)
def lopsided_interval(posterior: Beta, level: float) -> Ends:
    r"""Give the {level:.0%} equal-tailed credible interval for $\theta$."""
    return posterior.interval(level)


@lopsided.asks(
    Choice(
        Option(
            "higher_level_is_narrower",
            "Narrower, since you are surer",
            "A higher level does not add information. The curve is the same, and the "
            "interval must hold more of its area.",
            title="Thought that a higher level gives a narrower interval",
            idea=ideas.INTERVAL_LEVEL,
        ),
        Option("higher_level_is_wider", "Wider, since it must hold more"),
        Option(
            "level_leaves_width_alone",
            "As wide, since the data are the same",
            "The posterior is the same, but the tails are not. A higher level leaves less "
            "area in each tail.",
            title="Thought that the level has no effect on the width",
            idea=ideas.INTERVAL_LEVEL,
        ),
    ),
    hints=[
        "Work out how much area a 99% interval leaves in each tail.",
        "Compute the 99% interval too, and compare the ends.",
    ],
    reason="A higher level leaves less area in each tail, so both ends move outward. Only more "
    "information can make an interval narrower at the same level.",
)
def lopsided_surer() -> str:
    """How would a 99% credible interval from the same posterior compare with that one?"""
    return "higher_level_is_wider"
