"""Summarise a lopsided posterior."""

from bayesbook.course import ideas, topics
from bayesbook.course.equal_tails import INTERVAL_HINTS, the_posterior
from bayesbook.course.mistakes.areas import EQUAL_TAILED
from bayesbook.course.mistakes.simulation import Ends
from bayesbook.course.stories import SURVEYS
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
    "Summarise a lopsided posterior",
    "The posterior for the share of {who} who {do} is {posterior}.",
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
)


@misconception(title="Gave the mean in place of the median", idea=ideas.CENTERS)
def mean_for_median(posterior: Beta) -> float:
    """This is the mean, which the long tail drags towards itself. Which value halves the area?"""
    return posterior.mean()


@misconception(title="Gave the mode in place of the median", idea=ideas.CENTERS)
def mode_for_median(posterior: Beta) -> float:
    """This is the peak. Is there as much area on one side of it as on the other?"""
    return posterior.mode()


@misconception(title="Gave a probability in place of a quantile", idea=ideas.HEIGHT_OR_AREA)
def probability_for_quantile(posterior: Beta) -> float:
    """This is the area below a share of one half. Which method turns an area into a share?"""
    return float(posterior.cdf(0.5))


@lopsided.asks(
    Probability(),
    traps=[mean_for_median, mode_for_median, probability_for_quantile],
    hints=["The median has half of the area on each side.", "Give that area to `.ppf`."],
)
def lopsided_median(posterior: Beta) -> float:
    """Give the posterior median, to three significant figures."""
    return posterior.median()


@lopsided.asks(
    Interval(Probability()), traps=EQUAL_TAILED, against=the_posterior, hints=INTERVAL_HINTS
)
def lopsided_interval(posterior: Beta, level: float) -> Ends:
    """Give the {level:.0%} equal-tailed credible interval."""
    return posterior.interval(level)


@lopsided.asks(
    Choice(
        Option(
            "higher_level_is_narrower",
            "Narrower, since you are surer",
            "The curve has not changed. How do you take in more of its area?",
            title="Thought that a higher level gives a narrower interval",
            idea=ideas.INTERVAL_LEVEL,
        ),
        Option("higher_level_is_wider", "Wider, since it must hold more"),
        Option(
            "level_leaves_width_alone",
            "As wide, since the data are the same",
            "The posterior is the same. Are the tails that you cut off?",
            title="Thought that the level has no effect on the width",
            idea=ideas.INTERVAL_LEVEL,
        ),
    ),
    hints=["Shade both intervals on one sketch.", "What happens to the area left in each tail?"],
)
def lopsided_surer() -> str:
    """How would a 99% interval from the same posterior compare?"""
    return "higher_level_is_wider"
