"""Find the data from the prior and posterior."""

from collections.abc import Iterator

from bayesbook.course import ideas, topics
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Count, Exercise, Move, misconception
from bayesbook.models import Beta

backwards = Exercise(
    "backwards",
    "Find the data from the prior and posterior",
    r"A report is about $\theta$, the proportion of {who} who {do}. Its prior is {prior}, and "
    "its posterior is {posterior}. The page that describes the sample is missing.",
    topic=topics.BETA_BINOMIAL,
    move=Move.LIKELIHOOD,
    given={"prior": Beta(4, 6), "posterior": Beta(21, 31)},
    vary={
        "prior": BETA_PRIORS[1:13],
        "posterior": [Beta(alpha, beta) for alpha in range(16, 40) for beta in range(16, 40)],
    },
    settings=SURVEYS,
    section="Worked example: bike to campus",
)


@backwards.derives
def backwards_noes(prior: Beta, posterior: Beta) -> float:
    return posterior.beta - prior.beta


@misconception(title="Counted the prior's worth as part of the data", idea=ideas.SEQUENTIAL)
def prior_counted_as_data(posterior: Beta) -> Iterator[float]:
    """This still includes the prior's part of the shapes. The data are only what was *added* to
    them."""
    yield posterior.alpha
    yield posterior.weight


@misconception(title="Gave the failures in place of the successes", idea=ideas.BETA_UPDATE)
def failures_for_successes(noes: float) -> float:
    r"""This is the number who do not {do}. The successes were added to the first shape,
    $\alpha$."""
    return noes


@backwards.asks(
    Count(),
    traps=[prior_counted_as_data, failures_for_successes],
    hints=[
        "The update added the successes to the prior's first shape.",
        "Subtract the prior's first shape from the posterior's first shape.",
    ],
    reason=r"The update adds $y$ to $\alpha$. So $y$ is the amount by which the first shape grew.",
    steps=[
        "The first shape grew from {prior.alpha} to {posterior.alpha}.",
        "Subtract: $y = {posterior.alpha} - {prior.alpha} = {= posterior.alpha - prior.alpha}$.",
    ],
)
def backwards_successes(prior: Beta, posterior: Beta) -> float:
    """Find $y$, the number in the sample who {do}."""
    return posterior.alpha - prior.alpha


@misconception(title="Gave the failures in place of the sample size", idea=ideas.BETA_UPDATE)
def failures_for_trials(noes: float) -> float:
    """This is how much the second shape grew, which counts only the failures. The sample includes
    the successes too."""
    return noes


@backwards.asks(
    Count(),
    traps=[prior_counted_as_data, failures_for_trials],
    hints=[
        "Each observation added 1 to one of the two shapes.",
        "Find how much each shape grew, and add the two amounts.",
    ],
    reason="Each observation adds 1 to exactly one shape. So the total of the shapes grows by $n$.",
    steps=[
        "The second shape grew by ${posterior.beta} - {prior.beta} = "
        "{failures := posterior.beta - prior.beta}$. Those are the failures.",
        "Add the successes: $n = {successes} + {failures} = {= successes + failures}$.",
    ],
)
def backwards_trials(successes: float, noes: float) -> float:
    """Find $n$, the size of the sample."""
    return successes + noes
