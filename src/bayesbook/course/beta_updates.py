"""The part with which many exercises begin: a Beta prior, updated by a survey."""

from collections.abc import Callable, Sequence

from bayesbook.course.mistakes.beta_update import BETA_UPDATE
from bayesbook.course.stories import prior_and_survey
from bayesbook.marking.declare import Distribution, Exercise, Mistake
from bayesbook.marking.exercise import Declared
from bayesbook.models import Beta

_HINTS = (
    "Split the sample into successes, who {do}, and failures, who do not.",
    r"Add the successes to the prior's first shape, $\alpha$. Add the failures to its second "
    r"shape, $\beta$.",
)
_REASON = (
    r"With a Beta prior and a Binomial likelihood, the posterior is also a Beta. Each success adds "
    r"1 to $\alpha$, and each failure adds 1 to $\beta$."
)
_STEPS = (
    "Count the failures: $n - y = {trials} - {successes} = {failures := trials - successes}$.",
    r"Add the successes to $\alpha$: ${prior.alpha} + {successes} = "
    "{alpha_after := prior.alpha + successes}$.",
    r"Add the failures to $\beta$: ${prior.beta} + {failures} = "
    "{beta_after := prior.beta + failures}$.",
    "The posterior is {= Beta(alpha_after, beta_after)}.",
)


def asks_for_update(
    exercise: Exercise,
    traps: Sequence[Mistake] = BETA_UPDATE,
    hints: Sequence[str] = _HINTS,
    section: str = "",
) -> Callable[[Declared], Declared]:
    return exercise.asks(
        Distribution(Beta),
        traps=traps,
        against=prior_and_survey,
        hints=hints,
        reason=_REASON,
        steps=_STEPS,
        section=section,
    )
