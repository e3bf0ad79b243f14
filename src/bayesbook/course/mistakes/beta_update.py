"""Ways to get a Beta-Binomial update wrong."""

from collections.abc import Iterator

from bayesbook.course import ideas
from bayesbook.course.cases import BIKE
from bayesbook.marking.declare import misconception
from bayesbook.models import Beta, beta_binomial


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(prior: Beta, successes: int, trials: int) -> Beta:
    """It looks as if all {trials} went into the second shape. How many of them were *not*
    successes?"""
    return Beta(prior.alpha + successes, prior.beta + trials)


@misconception(title="Swapped the successes and the failures", idea=ideas.BETA_UPDATE)
def shapes_swapped(prior: Beta, successes: int, trials: int) -> Iterator[Beta]:
    """Successes and failures seem to have changed places. Which shape pulls the curve towards 1?"""
    failures = trials - successes
    yield Beta(prior.alpha + failures, prior.beta + successes)
    yield Beta(prior.beta + failures, prior.alpha + successes)


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(successes: int, trials: int) -> Beta | None:
    """This uses the data alone. Where did the prior, {prior}, go?"""
    return Beta(successes, trials - successes) if 0 < successes < trials else None


@misconception(title="Used a flat prior in place of the one given", idea=ideas.PRIOR_IGNORED)
def flat_prior(successes: int, trials: int) -> Beta:
    """This is where a flat prior, Beta(1, 1), would lead. Which prior does the question give?"""
    return beta_binomial(Beta(1, 1), successes, trials)


@misconception(title="Used the prior without updating it", idea=ideas.DATA_IGNORED)
def no_update(prior: object) -> object:
    """This is still the prior. What should the new data change?"""
    return prior


@misconception(title="Updated only one of the two shapes", idea=ideas.BETA_UPDATE)
def one_shape_not_updated(prior: Beta, successes: int, trials: int) -> Iterator[Beta]:
    """Only one shape has moved. Successes teach you something, and so do failures. Where does each
    count go?"""
    if 0 < successes < trials:
        yield Beta(prior.alpha + successes, prior.beta)
        yield Beta(prior.alpha, prior.beta + trials - successes)


@misconception(
    title="Used the count and the sample size as the two shapes", idea=ideas.PRIOR_IGNORED
)
def counts_as_shapes(successes: int, trials: int) -> Beta | None:
    """The count, {successes} of {trials}, seems to have become the two shapes. What does each
    shape count, and what does it start from?"""
    return Beta(successes, trials) if successes else None


@misconception(title="Used the same data twice", idea=ideas.SEQUENTIAL)
def data_counted_twice(prior: Beta, successes: int, trials: int) -> Beta:
    """The data seem to have gone in twice. Did you update something that had already been
    updated?"""
    return beta_binomial(prior, 2 * successes, 2 * trials)


@misconception(title="Counted the prior twice", idea=ideas.SEQUENTIAL)
def prior_counted_twice(prior: Beta, successes: int, trials: int) -> Beta:
    """The prior seems to have gone in twice. How many times should each of its shapes be used?"""
    return beta_binomial(Beta(2 * prior.alpha, 2 * prior.beta), successes, trials)


@misconception(title="Copied the posterior from the lesson's example", idea=ideas.COPIED)
def worked_example_copied() -> Beta:
    """This is the posterior from the bike survey in the lessons. Which data does *this* question
    give you?"""
    return BIKE.posterior


@misconception(title="Started from the lesson's posterior", idea=ideas.COPIED)
def worked_example_continued(successes: int, trials: int) -> Beta:
    """This carries on from the bike survey's posterior in the lessons. Which prior does this
    question start from?"""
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
