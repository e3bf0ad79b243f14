"""Ways to get a Normal-Normal update wrong."""

from bayesbook.course import ideas
from bayesbook.course.mistakes.beta_update import no_update
from bayesbook.course.mistakes.normal import variance_for_sd
from bayesbook.marking.declare import misconception
from bayesbook.models import Normal


def prior_and_data(prior: Normal, data: Normal) -> dict[str, Normal]:
    return {"prior": prior, "data (likelihood)": data}


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(data: Normal) -> Normal:
    """This uses the data alone. The posterior also uses the prior, {prior}."""
    return data


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(prior: Normal, data: Normal, posterior: Normal) -> Normal:
    """This mean is halfway between the prior mean and the data's estimate. The two have different
    precisions, so they need different weights."""
    return Normal((prior.mu + data.mu) / 2, posterior.sigma)


@misconception(title="Gave each source the other one's weight", idea=ideas.WEIGHTS)
def weight_on_wrong_term(prior: Normal, data: Normal, posterior: Normal) -> Normal:
    """The two weights are swapped. The source with the smaller variance is more precise, so it gets
    the larger weight."""
    return Normal(prior.mu + data.mu - posterior.mu, posterior.sigma)


NORMAL_UPDATE = (
    no_update.saying("This is still the prior. It has not been updated with the data."),
    data_only,
    unweighted_average,
    weight_on_wrong_term,
    variance_for_sd.using(belief="posterior"),
)
