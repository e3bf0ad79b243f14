"""The difference between two proportions."""

from functools import lru_cache

from bayesbook.course import ideas, topics
from bayesbook.course.beta_updates import asks_for_update
from bayesbook.course.mistakes.beta_update import BETA_UPDATE
from bayesbook.course.mistakes.simulation import Ends, wrong_level
from bayesbook.course.stories import BETA_PRIORS
from bayesbook.marking.declare import (
    Choice,
    Distribution,
    Exercise,
    Interval,
    Move,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Beta, beta_binomial, difference

_TOO_CLOSE_TO_CALL = 0.015

twogroups = Exercise(
    "twogroups",
    "Compare two groups",
    r"Let $\theta_1$ be the proportion of {who} who {do} {here}, and $\theta_2$ the proportion "
    "{there}. Each has the prior {prior}. You take two separate random samples. {here!c}, "
    "{successes} of {trials} do. {there!c}, {other_successes} of {other_trials} do.",
    topic=topics.SUMMARIES,
    move=Move.SUMMARY,
    given={
        "prior": Beta(2, 3),
        "trials": 41,
        "successes": 23,
        "other_trials": 52,
        "other_successes": 22,
        "level": 0.9,
    },
    vary={
        "prior": BETA_PRIORS[:4],
        "trials": range(35, 70),
        "successes": lambda trials: range(3 * trials // 10, 7 * trials // 10),
        "other_trials": range(35, 70),
        "other_successes": lambda successes, trials, other_trials: [
            round(other_trials * (successes / trials + gap)) for gap in (-0.22, -0.09, 0.09, 0.22)
        ],
    },
    settings=[
        {"who": who, "do": do, "here": here, "there": there}
        for who, do, here, there in [
            ("customers", "bring their own cup", "at the campus cafe", "at the station cafe"),
            ("commuters", "get a seat", "on the early train", "on the late train"),
            ("students", "eat breakfast", "in the dorms", "off campus"),
            ("visitors", "borrow a book", "at the main library", "at the branch library"),
        ]
    ],
    section="Comparing two groups",
)


@asks_for_update(twogroups)
def twogroups_first(prior: Beta, successes: int, trials: int) -> Beta:
    r"""Write the posterior for $\theta_1$."""
    return beta_binomial(prior, successes, trials)


@misconception(title="Put two groups' data into one posterior", idea=ideas.SEQUENTIAL)
def groups_merged(first: Beta, other_successes: int, other_trials: int) -> Beta:
    r"""This includes the first group's data too. Those are about $\theta_1$, so start again from
    the prior."""
    return beta_binomial(first, other_successes, other_trials)


_SECOND_SAMPLE = {"successes": "other_successes", "trials": "other_trials"}


@twogroups.asks(
    Distribution(Beta),
    traps=[groups_merged, *(mistake.using(**_SECOND_SAMPLE) for mistake in BETA_UPDATE)],
    against=lambda prior: {"prior": prior},
    hints=["Start from the prior again.", "Add only the second sample's successes and failures."],
    reason="Each group has its own parameter. So each posterior uses only that group's data.",
    steps=[
        "The second sample has {other_successes} successes and "
        "{failures := other_trials - other_successes} failures.",
        "Add them to {prior}, to get "
        "{= Beta(prior.alpha + other_successes, prior.beta + failures)}.",
    ],
)
def twogroups_second(prior: Beta, other_successes: int, other_trials: int) -> Beta:
    r"""Write the posterior for $\theta_2$."""
    return beta_binomial(prior, other_successes, other_trials)


@lru_cache(maxsize=256)
def _gap_interval(first: Beta, second: Beta, level: float) -> Ends:
    """Kept, since each end takes a search over quadratures."""
    return difference(first, second).interval(level)


@misconception(title="Subtracted two groups in the wrong order", idea=ideas.UPSIDE_DOWN)
def groups_reversed(first: Beta, second: Beta, level: float) -> Ends:
    r"""This is for $\theta_2 - \theta_1$. Give `difference` the first group's posterior first."""
    low, high = _gap_interval(first, second, level)
    return -high, -low


@misconception(title="Subtracted the ends of two intervals", idea=ideas.INTERVAL_METHOD)
def interval_ends_subtracted(first: Beta, second: Beta, level: float) -> Ends:
    """You seem to have subtracted the ends of two separate intervals. That does not give
    a {level:.0%} interval. Use the posterior of the difference itself."""
    (low, high), (other_low, other_high) = first.interval(level), second.interval(level)
    return low - other_high, high - other_low


@misconception(title="Treated one group's estimate as exact", idea=ideas.PLUG_IN)
def one_group_fixed(first: Beta, second: Beta, level: float) -> Ends:
    r"""This treats $\theta_2$ as exactly equal to its posterior mean. You are unsure of both
    proportions, so use both posteriors."""
    low, high = first.interval(level)
    return low - second.mean(), high - second.mean()


@twogroups.asks(
    Interval(),
    traps=[
        groups_reversed,
        interval_ends_subtracted,
        one_group_fixed,
        wrong_level.computed_by(lambda first, second: _gap_interval(first, second, 0.95)),
    ],
    against=lambda: {"no difference": 0},
    hints=[
        "`difference(one, other)` gives the posterior of the first parameter minus the second. "
        "Run `from bayesbook.models import difference` first.",
        "Use `.interval({level})` on the result, as for any posterior.",
    ],
    reason="The difference is an unknown number too, so it has its own posterior. That posterior "
    "includes your uncertainty about both groups.",
    steps=[
        "Make the posterior of the difference: `gap = difference({first}, {second})`.",
        "`gap.interval({level})` gives {= _gap_interval(first, second, level):.3g}.",
    ],
)
def twogroups_interval(first: Beta, second: Beta, level: float) -> Ends:
    r"""Use `difference` to give the {level:.0%} equal-tailed credible interval for
    $\theta_1 - \theta_2$."""
    return _gap_interval(first, second, level)


@misconception(title="Gave a posterior mean in place of a probability", idea=ideas.HEIGHT_OR_AREA)
def mean_for_probability(first: Beta, second: Beta) -> float:
    """This is the gap between the two means, which says how *large* the difference is. The question
    asks how *probable* it is that the difference is above 0."""
    return abs(first.mean() - second.mean())


@twogroups.asks(
    Probability(),
    traps=[
        groups_reversed.computed_by(lambda first, second: difference(first, second).cdf(0)).saying(
            r"This is the probability that $\theta_2$ is the larger one. Take the area *above* 0."
        ),
        one_group_fixed.computed_by(lambda first, second: first.sf(second.mean())),
        mean_for_probability,
    ],
    hints=[
        r"$\theta_1$ is the larger one exactly when $\theta_1 - \theta_2$ is above 0.",
        "Use `.sf(0)` on the posterior of the difference.",
    ],
    reason="One parameter is larger than another exactly when their difference is above 0. So the "
    "probability is an area under the posterior of the difference.",
    steps=[
        "Make the posterior of the difference: `gap = difference({first}, {second})`.",
        "`gap.sf(0)` gives the area above 0, which is {= difference(first, second).sf(0):.3g}.",
    ],
)
def twogroups_chance(first: Beta, second: Beta) -> float:
    r"""What is the posterior probability that $\theta_1$ is larger than $\theta_2$?"""
    return float(difference(first, second).sf(0))


_COMPARE_WITH_ZERO = "That does not match the interval. See which side of 0 each end is on."


@twogroups.asks(
    Choice(
        Option(
            "first_group_higher",
            "The proportion is very probably higher {here}.",
            _COMPARE_WITH_ZERO,
            title="Misread an interval as favoring the first group",
            idea=ideas.INTERVAL_SUBJECT,
        ),
        Option(
            "second_group_higher",
            "The proportion is very probably higher {there}.",
            _COMPARE_WITH_ZERO,
            title="Misread an interval as favoring the second group",
            idea=ideas.INTERVAL_SUBJECT,
        ),
        Option(
            "groups_called_equal",
            "The data show that the two proportions are the same.",
            "An interval cannot show that. Even one that contains 0 also contains differences that "
            "would matter.",
            title="Took an interval to show that two groups are the same",
            idea=ideas.INTERVAL_SUBJECT,
        ),
        Option(
            "either_group_higher",
            "Either of the two proportions could be the higher one.",
            _COMPARE_WITH_ZERO,
            title="Misread an interval as leaving the direction open",
            idea=ideas.INTERVAL_SUBJECT,
        ),
    ),
    hints=[
        r"A positive difference means that $\theta_1$ is higher. A negative one means that "
        r"$\theta_2$ is.",
        "See whether the interval holds only positive values, only negative values, or both.",
    ],
    reason="An interval that is all on one side of 0 shows which group is very probably higher. An "
    "interval that contains 0 leaves that open, and does not show that the groups are equal.",
)
def twogroups_reading(interval: Ends) -> str | None:
    """Under this model, what does the {level:.0%} interval tell you?"""
    low, high = interval
    if min(abs(low), abs(high)) < _TOO_CLOSE_TO_CALL:
        return None
    if low > 0:
        return "first_group_higher"
    return "second_group_higher" if high < 0 else "either_group_higher"


twogroups.asks_in_words(
    "Report the comparison in a sentence or two, for someone who has not taken this course.",
    review=[
        "Did I give the size of the difference, with its interval and level?",
        "Did I say which model the result depends on?",
    ],
)
