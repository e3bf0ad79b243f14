"""Mistakes in going from a Bayes factor and a prior `chance` to a posterior probability."""

from collections.abc import Iterator

from bayesbook.marking.declare import misconception
from bayesbook.models import from_odds, odds


@misconception
def prior_left_out(factor: float) -> float:
    """This would be right if the two sides had started level. Did they?"""
    return from_odds(factor)


@misconception
def odds_as_probability(factor: float, chance: float) -> float:
    """These are the posterior odds. How do odds become a probability?"""
    return factor * odds(chance)


@misconception
def probability_as_odds(factor: float, chance: float) -> Iterator[float]:
    """The Bayes factor multiplied a probability. What is it meant to multiply?"""
    yield from (factor * chance, from_odds(factor * chance))


ODDS_UPDATE = (prior_left_out, odds_as_probability, probability_as_odds)
