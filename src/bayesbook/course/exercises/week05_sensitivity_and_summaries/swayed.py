"""One pair of priors, and two claims that may depend on them differently."""

from collections.abc import Sequence

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes.simulation import Ends, wrong_level
from bayesbook.course.stories import ARRIVALS, RATE_STORY
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Mistake,
    Move,
    Option,
    misconception,
)
from bayesbook.models import Gamma, gamma_poisson

_LEVEL = 0.9
_TOO_CLOSE_TO_CALL = 0.1


def _cutoffs_around(ends: Sequence[float]) -> list[float]:
    """Below both ends, between them (twice as often), and above both."""
    middle = sum(ends) / 2
    return [round(each, 1) for each in (0.8 * min(ends), middle, middle, max(ends) + 0.5)]


swayed = Exercise(
    "swayed",
    "Which conclusions are data-driven?",
    RATE_STORY + "You count {total} {events} in {exposure} {unit}s, and model the counts as "
    "Poisson. Your prior is {your_prior}. A colleague's prior is {their_prior}, which is also "
    "reasonable. Each of you accepts a claim only if it is true for *every* value in your own "
    "{level:.0%} credible interval.",
    topic=topics.SENSITIVITY,
    move=Move.SUMMARY,
    given={
        "your_prior": Gamma(4, 1),
        "their_prior": Gamma(42, 6),
        "exposure": 8,
        "total": 31,
        "level": _LEVEL,
        "floor": 3.5,
        "ceiling": 7,
    },
    vary={
        "your_prior": [Gamma(shape, 1) for shape in range(2, 7)],
        "their_prior": [Gamma(mean * rate, rate) for mean in (2, 6, 7, 8) for rate in (5, 6, 8)],
        "exposure": range(7, 15),
        "total": lambda exposure: range(3 * exposure, 5 * exposure),
        "floor": lambda posteriors: _cutoffs_around([p.interval(_LEVEL)[0] for p in posteriors]),
        "ceiling": lambda posteriors: _cutoffs_around([p.interval(_LEVEL)[1] for p in posteriors]),
    },
    settings=(*ARRIVALS[1:], ARRIVALS[0]),
    section="Data-driven or prior-driven?",
)


@swayed.derives
def swayed_posteriors(
    your_prior: Gamma, their_prior: Gamma, total: int, exposure: int
) -> list[Gamma]:
    return [gamma_poisson(prior, total, exposure) for prior in (your_prior, their_prior)]


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(prior: Gamma, level: float) -> Ends:
    """This is the interval of the prior. Update the prior with the data first."""
    return prior.interval(level)


@misconception(title="Swapped the count and the time", idea=ideas.GAMMA_UPDATE)
def count_and_time_swapped(prior: Gamma, total: int, exposure: int, level: float) -> Ends:
    """You seem to have swapped the count and the time. Add the {events} to the shape, and the
    {unit}s to the rate."""
    return gamma_poisson(prior, exposure, total).interval(level)


def _at_95_percent(prior: Gamma, total: int, exposure: int) -> Ends:
    return gamma_poisson(prior, total, exposure).interval(0.95)


def _mistakes_from(prior: str) -> list[Mistake]:
    mistakes = prior_for_posterior, count_and_time_swapped, wrong_level.computed_by(_at_95_percent)
    return [mistake.using(prior=prior) for mistake in mistakes]


def _steps_from(prior: str) -> list[str]:
    return [
        "Add the {total} {events} to the prior's shape, and the {exposure} {unit}s to its rate. "
        f"The posterior is {{updated := gamma_poisson({prior}, total, exposure)}}.",
        "`{updated}.interval({level})` gives {= updated.interval(level):.3g}.",
    ]


_HINTS = (
    r"First find the posterior, $\text{Gamma}(s + \sum y, r + n)$.",
    "Then use `.interval({level})` on it.",
)


@swayed.asks(
    Interval(),
    traps=_mistakes_from("your_prior"),
    against=lambda your_prior: {"your prior": your_prior},
    hints=_HINTS,
    reason=r"The interval holds the values of $\lambda$ that are plausible under this prior and "
    "these data.",
    steps=_steps_from("your_prior"),
)
def swayed_yours(posteriors: Sequence[Gamma], level: float) -> Ends:
    r"""Give your {level:.0%} equal-tailed credible interval for $\lambda$, after the data."""
    return posteriors[0].interval(level)


@swayed.asks(
    Interval(),
    traps=_mistakes_from("their_prior"),
    against=lambda their_prior: {"your colleague's prior": their_prior},
    hints=_HINTS,
    reason="To test a result, keep the data and the likelihood, and change only the prior.",
    steps=_steps_from("their_prior"),
)
def swayed_theirs(posteriors: Sequence[Gamma], level: float) -> Ends:
    """Give your colleague's interval."""
    return posteriors[1].interval(level)


_RECOUNT = "That does not match the intervals. Check the claim against both ends of each one."
_VERDICT = Choice(
    Option(
        "holds_under_all",
        "Data-driven: both of you accept the claim.",
        _RECOUNT,
        title="Misjudged a claim as holding under every prior",
        idea=ideas.SENSITIVITY,
    ),
    Option(
        "any_gap_is_prior_driven",
        "Prior-driven: the two intervals are not the same.",
        "That is not a reason, since different priors always give different intervals. What "
        "matters is whether the *decision* changes.",
        title="Called a result prior-driven because of any gap at all",
        idea=ideas.SENSITIVITY,
    ),
    Option(
        "holds_under_none",
        "Data-driven: neither of you accepts the claim.",
        _RECOUNT,
        title="Misjudged a claim as failing under every prior",
        idea=ideas.SENSITIVITY,
    ),
    Option(
        "depends_on_prior",
        "Prior-driven: only one of you accepts the claim.",
        _RECOUNT,
        title="Misjudged a claim as depending on the prior",
        idea=ideas.SENSITIVITY,
    ),
    Option(
        "shared_data_settle_it",
        "Data-driven: both of you used the same data.",
        "That is not a reason. People with the same data can still reach different decisions, if "
        "their priors differ.",
        title="Called a result data-driven because the data were shared",
        idea=ideas.SENSITIVITY,
    ),
)


def _verdict(*margins: float) -> str | None:
    """A margin is how far an interval clears the cutoff, on the side that is claimed."""
    if min(map(abs, margins)) < _TOO_CLOSE_TO_CALL:
        return None
    accepting = sum(margin > 0 for margin in margins)
    return ("holds_under_none", "depends_on_prior", "holds_under_all")[accepting]


@swayed.asks(
    _VERDICT,
    hints=[
        "A person accepts this claim if the *lower* end of their interval is above {floor}.",
        "Decide for each person, and then see whether the two decisions agree.",
    ],
    reason="A decision is data-driven when reasonable priors agree on it. It is prior-driven when "
    "a reasonable change of prior changes it.",
)
def swayed_above(yours: Ends, theirs: Ends, floor: float) -> str | None:
    r"""The first claim is that $\lambda$ is above {floor}. Is the decision about it data-driven or
    prior-driven, and why?"""
    return _verdict(yours[0] - floor, theirs[0] - floor)


@swayed.asks(
    _VERDICT,
    hints=[
        "A person accepts this claim if the *upper* end of their interval is below {ceiling}.",
        "Decide for each person, and then see whether the two decisions agree.",
    ],
    reason="The two words describe one conclusion, and not a whole study. The same priors and data "
    "can settle one claim and leave another in dispute.",
)
def swayed_below(yours: Ends, theirs: Ends, ceiling: float) -> str | None:
    r"""The second claim is that $\lambda$ is below {ceiling}. What about the decision on this
    one?"""
    return _verdict(ceiling - yours[1], ceiling - theirs[1])


swayed.asks_in_words(
    'A reader asks, "Is your study data-driven?" Answer in a sentence or two.',
    review=["Did I answer for each claim separately?", "Did I name both priors?"],
)
