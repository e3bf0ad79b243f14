"""Whether a conclusion survives a change of prior."""

from random import Random

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import Beta, beta_binomial
from bayesbook.models.inputs import Array

_SURE_ENOUGH = 0.9
_IN_ORDER = Table(Probability(), order="yours first")


def _posteriors(yours: Beta, theirs: Beta, successes: int, trials: int) -> list[Beta]:
    return [beta_binomial(prior, successes, trials) for prior in (yours, theirs)]


def _clear_cases(yours: Beta, theirs: Beta, trials: int, cutoff: float, rng: Random) -> list[int]:
    """Counts that leave no doubt about the verdict, each verdict being as likely as the other."""
    counts = np.arange(trials // 3, trials - 2)
    chances = [holdsup_chances(yours, theirs, int(count), trials, cutoff) for count in counts]
    ours, others = np.transpose(chances)
    wanted = others < 0.8 if rng.random() < 0.5 else (others > 0.93) & (others < 0.99)
    return [int(count) for count in counts[wanted & (ours > 0.93)]] or [trials - 3]


holdsup = Exercise(
    "holdsup",
    "Data-driven or prior-driven?",
    r"Let $\theta$ be the proportion of {who} who {do}. In a sample of $n = {trials}$, "
    r"$y = {successes}$ do. You will conclude that $\theta$ is above {cutoff} if the posterior "
    "probability of that is at least 90%. Your prior is {yours}. A colleague's prior is {theirs}, "
    "which is also reasonable.",
    topic=topics.SENSITIVITY,
    move=Move.SUMMARY,
    given={"yours": Beta(3, 2), "theirs": Beta(4, 9), "trials": 27, "cutoff": 0.5, "successes": 18},
    vary={
        "yours": [Beta(1, 1), Beta(2, 2), Beta(3, 2), Beta(4, 3)],
        "theirs": [Beta(3, 9), Beta(4, 12), Beta(5, 13), Beta(3, 11), Beta(6, 14)],
        "trials": range(22, 70),
        "cutoff": (0.4, 0.5, 0.6),
        "successes": _clear_cases,
    },
    settings=SURVEYS[1:],
    section="Data-driven or prior-driven?",
)


@misconception(title="Used the mean from before the data", idea=ideas.DATA_IGNORED)
def prior_mean_kept(yours: Beta, theirs: Beta) -> Array:
    """These are the means of the two priors. Update each prior with the data first."""
    return np.array([yours.mean(), theirs.mean()])


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(yours: Beta, theirs: Beta, successes: int, trials: int) -> Array:
    r"""You seem to have added all {trials} trials to each second shape, $\beta$. Only the failures
    belong there."""
    return holdsup_means(yours, theirs, successes, trials + successes)


@holdsup.asks(
    _IN_ORDER,
    traps=[prior_mean_kept, trials_as_failures],
    hints=[
        "Update each prior with the same data.",
        r"Each posterior mean is $\frac{\alpha + y}{\alpha + \beta + n}$, with that prior's "
        r"$\alpha$ and $\beta$.",
    ],
    reason="The data are the same for both of you. So any gap between the two means comes from the "
    "priors.",
    steps=[
        "There are {successes} successes and {failures := trials - successes} failures.",
        "Your posterior is {first := Beta(yours.alpha + successes, yours.beta + failures)}. Your "
        "colleague's is {second := Beta(theirs.alpha + successes, theirs.beta + failures)}.",
        "Divide each first shape by the sum of its two shapes: "
        "{= [first.alpha / first.weight, second.alpha / second.weight]:.3g}.",
    ],
)
def holdsup_means(yours: Beta, theirs: Beta, successes: int, trials: int) -> Array:
    """List the two posterior means, to three significant figures."""
    return np.array([each.mean() for each in _posteriors(yours, theirs, successes, trials)])


@misconception(title="Took the area on the wrong side of the cutoff", idea=ideas.OPPOSITE_EVENT)
def wrong_tail(yours: Beta, theirs: Beta, successes: int, trials: int, cutoff: float) -> Array:
    """These are the probabilities *below* {cutoff}, which `.cdf` gives. Use `.sf` for above."""
    return 1 - holdsup_chances(yours, theirs, successes, trials, cutoff)


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(yours: Beta, theirs: Beta, cutoff: float) -> Array:
    """These are the probabilities under the two priors. Use the two posteriors."""
    return np.array([yours.sf(cutoff), theirs.sf(cutoff)])


@holdsup.asks(
    _IN_ORDER,
    traps=[wrong_tail, prior_for_posterior],
    hints=[
        "Each probability is the area under one posterior, to the right of {cutoff}.",
        "`Beta(5, 2).sf(0.7)` is the area to the right of 0.7. Do that for each posterior.",
    ],
    reason="Your conclusion rests on this probability. So this is the number to compare between "
    "the priors.",
    steps=[
        "Your posterior is {first := beta_binomial(yours, successes, trials)}. Your colleague's is "
        "{second := beta_binomial(theirs, successes, trials)}.",
        "Run `[{first}.sf({cutoff}), {second}.sf({cutoff})]`. That gives "
        "{= [first.sf(cutoff), second.sf(cutoff)]:.3g}.",
    ],
)
def holdsup_chances(yours: Beta, theirs: Beta, successes: int, trials: int, cutoff: float) -> Array:
    r"""List the two posterior probabilities that $\theta$ is above {cutoff}, to three significant
    figures."""
    return np.array([each.sf(cutoff) for each in _posteriors(yours, theirs, successes, trials)])


@holdsup.asks(
    Choice(
        Option(
            "any_gap_is_prior_driven",
            "Prior-driven, because the two posteriors are not exactly the same.",
            "Two different priors never give exactly the same posterior. What matters is whether "
            "the *conclusion* changes.",
            title="Called a result prior-driven because of any gap at all",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "conclusion_holds",
            "Data-driven, because the two priors lead to the same conclusion.",
            "They do not lead to the same conclusion. Compare each probability with 90%.",
            title="Called a conclusion data-driven when the prior changes it",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "large_sample_settles_it",
            "Data-driven, because the sample is larger than either prior's weight.",
            "A larger sample is not enough to tell. A prior with less weight than the data can "
            "still change a close conclusion.",
            title="Judged sensitivity from the sample size alone",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "conclusion_changes",
            "Prior-driven, because the two priors lead to different conclusions.",
            "They do not lead to different conclusions. Compare each probability with 90%.",
            title="Called a conclusion prior-driven when both priors agree",
            idea=ideas.SENSITIVITY,
        ),
    ),
    hints=[
        "Apply the 90% rule to your own probability, and then to your colleague's.",
        "The two words describe a conclusion. See whether the conclusion changed.",
    ],
    reason="A conclusion is data-driven when other reasonable priors lead to it too. It is "
    "prior-driven when a reasonable change of prior changes it.",
)
def holdsup_verdict(chances: Array) -> str | None:
    """Is your conclusion data-driven or prior-driven, and why?"""
    if any(abs(chances - _SURE_ENOUGH) < 0.02):
        return None
    yours, theirs = chances >= _SURE_ENOUGH
    return "conclusion_holds" if yours == theirs else "conclusion_changes"


holdsup.asks_in_words(
    "Write the sentence about prior sensitivity that you would put in a report.",
    review=[
        "Did I name both priors, and give the result under each?",
        "Did I say whether the conclusion changed?",
    ],
)
