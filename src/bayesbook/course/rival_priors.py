"""Several analysts who bring different priors to one survey."""

from collections.abc import Sequence

from bayesbook.course import ideas
from bayesbook.course.candidates import SAMPLE_STORY, Row
from bayesbook.course.stories import PROPORTION_STORY
from bayesbook.marking.declare import Probability, Table, misconception
from bayesbook.models import Beta, beta_binomial

THREE_PRIORS = (
    PROPORTION_STORY
    + "Three analysts have the priors {priors[0]}, {priors[1]} and {priors[2]}. "
    + SAMPLE_STORY
)
PANELS = tuple(
    (Beta(1, 1), mild, strong)
    for mild in (Beta(2, 3), Beta(4, 2), Beta(2, 6), Beta(5, 3))
    for strong in (Beta(15, 15), Beta(12, 28), Beta(18, 12), Beta(16, 24))
)
UPDATE_STEP = (
    "Add the {successes} successes and the {= trials - successes} failures to each prior. The "
    "posteriors are {posteriors := updated_priors(priors, successes, trials)}."
)
BY_ANALYST = Table(Probability(), order="in the order of the priors")


def updated_priors(priors: Sequence[Beta], successes: int, trials: int) -> list[Beta]:
    return [beta_binomial(prior, successes, trials) for prior in priors]


@misconception(title="Used the mean from before the data", idea=ideas.DATA_IGNORED)
def prior_mean_kept(priors: Sequence[Beta]) -> Row:
    """These are the means of the priors. Update each prior with the data first."""
    return [prior.mean() for prior in priors]
