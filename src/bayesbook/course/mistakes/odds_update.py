"""Mistakes in going from a Bayes factor and a prior `chance` to a posterior probability."""

from collections.abc import Iterator

from bayesbook.course import ideas
from bayesbook.marking.declare import misconception
from bayesbook.models import from_odds, odds


@misconception(title="Left the prior out of the calculation", idea=ideas.PRIOR_IGNORED)
def prior_left_out(factor: float) -> float:
    """This leaves out the prior probability, {chance}. It would be right only if both sides had
    started out equally probable."""
    return from_odds(factor)


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(factor: float, chance: float) -> float:
    """These are the posterior odds. To get a probability, divide the odds by 1 plus the odds."""
    return factor * odds(chance)


@misconception(title="Used a probability as if it were odds", idea=ideas.ODDS)
def probability_as_odds(factor: float, chance: float) -> Iterator[float]:
    """This multiplies a probability by the Bayes factor. The Bayes factor multiplies odds, so turn
    {chance} into odds first."""
    yield from (factor * chance, from_odds(factor * chance))


ODDS_UPDATE = (prior_left_out, odds_as_probability, probability_as_odds)
