"""Ways to read the wrong slope from a fitted line."""

from collections.abc import Iterator

from bayesbook.course import ideas
from bayesbook.course.lines import Columns
from bayesbook.marking.declare import misconception
from bayesbook.models import Regression, regression


@misconception(title="Used the default priors in place of those given", idea=ideas.PRIOR_IGNORED)
def default_priors_used(data: Columns) -> float:
    """This is the slope under the default priors. Put the question's priors inside
    `regression(...)`."""
    return regression(data, "y", "x").slope().mean()


@misconception(title="Gave an intercept in place of a slope", idea=ideas.READING_A_LINE)
def intercept_for_slope(fit: Regression) -> Iterator[float]:
    """This is an intercept. The slope is in the row that is named after the predictor."""
    yield from (fit.intercept.mean(), fit.centred_intercept.mean())
