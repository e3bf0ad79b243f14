"""Ways to get a Beta-Binomial update wrong."""

from collections.abc import Iterator

from bayesbook.course import ideas
from bayesbook.course.cases import BIKE
from bayesbook.marking.declare import misconception
from bayesbook.models import Beta, beta_binomial


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(prior: Beta, successes: int, trials: int) -> Beta:
    r"""You seem to have added all {trials} trials to the second shape, $\beta$. Only the failures
    belong there."""
    return Beta(prior.alpha + successes, prior.beta + trials)


@misconception(title="Swapped the successes and the failures", idea=ideas.BETA_UPDATE)
def shapes_swapped(prior: Beta, successes: int, trials: int) -> Iterator[Beta]:
    r"""You seem to have swapped the successes and the failures. The first shape, $\alpha$, counts
    successes."""
    failures = trials - successes
    yield Beta(prior.alpha + failures, prior.beta + successes)
    yield Beta(prior.beta + failures, prior.alpha + successes)


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(successes: int, trials: int) -> Beta | None:
    """This uses the data alone. The prior, {prior}, has been left out."""
    return Beta(successes, trials - successes) if 0 < successes < trials else None


@misconception(title="Used a flat prior in place of the one given", idea=ideas.PRIOR_IGNORED)
def flat_prior(successes: int, trials: int) -> Beta:
    """This starts from a flat prior, Beta(1, 1). Start from the prior in the question."""
    return beta_binomial(Beta(1, 1), successes, trials)


@misconception(title="Used the prior without updating it", idea=ideas.DATA_IGNORED)
def no_update(prior: object) -> object:
    """This is still the prior. The new data have not been added to it."""
    return prior


@misconception(title="Updated only one of the two shapes", idea=ideas.BETA_UPDATE)
def one_shape_not_updated(prior: Beta, successes: int, trials: int) -> Iterator[Beta]:
    """Only one shape has been updated. The successes change one shape, and the failures change the
    other."""
    if 0 < successes < trials:
        yield Beta(prior.alpha + successes, prior.beta)
        yield Beta(prior.alpha, prior.beta + trials - successes)


@misconception(
    title="Used the count and the sample size as the two shapes", idea=ideas.PRIOR_IGNORED
)
def counts_as_shapes(successes: int, trials: int) -> Beta | None:
    """You seem to have used the count, {successes} of {trials}, as the two shapes. The shapes start
    from the prior's, and they count successes and failures."""
    return Beta(successes, trials) if successes else None


@misconception(title="Used the same data twice", idea=ideas.SEQUENTIAL)
def data_counted_twice(prior: Beta, successes: int, trials: int) -> Beta:
    """The data seem to have been added twice. Start from the prior, and add them once."""
    return beta_binomial(prior, 2 * successes, 2 * trials)


@misconception(title="Counted the prior twice", idea=ideas.SEQUENTIAL)
def prior_counted_twice(prior: Beta, successes: int, trials: int) -> Beta:
    """The prior seems to have been counted twice. Use each of its shapes once."""
    return beta_binomial(Beta(2 * prior.alpha, 2 * prior.beta), successes, trials)


@misconception(title="Copied the posterior from the lesson's example", idea=ideas.COPIED)
def worked_example_copied() -> Beta:
    """This is the posterior from the bike survey in the lessons. This question has other data."""
    return BIKE.posterior


@misconception(title="Started from the lesson's posterior", idea=ideas.COPIED)
def worked_example_continued(successes: int, trials: int) -> Beta:
    """This starts from the bike survey's posterior in the lessons. Start from the prior in this
    question."""
    return beta_binomial(BIKE.posterior, successes, trials)


BETA_UPDATE = (
    trials_as_failures,
    shapes_swapped,
    data_only,
    flat_prior,
    no_update,
    one_shape_not_updated,
    counts_as_shapes,
    data_counted_twice,
    prior_counted_twice,
    worked_example_copied,
    worked_example_continued,
)
