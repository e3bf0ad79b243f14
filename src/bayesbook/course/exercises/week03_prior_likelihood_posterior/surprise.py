"""Who saw it coming?"""

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY, SMALL_SAMPLES, Row, chances_of
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import Beta, Binomial, BinomialData, beta_binomial, evidence
from bayesbook.models.inputs import Array

surprise = Exercise(
    "surprise",
    "Who saw it coming?",
    "Two forecasters have priors for the share of {who} who {do}. The first has {first}, and the "
    "second has {second}. " + SAMPLE_STORY + " Both model the count as Binomial.",
    topic=topics.LIKELIHOOD,
    move=Move.PREDICTION,
    given={"first": Beta(2, 6), "second": Beta(6, 4), "successes": 6, "trials": 14},
    vary={
        "first": BETA_PRIORS[:10],
        "second": lambda first: [prior for prior in BETA_PRIORS[:13] if prior != first],
        **SMALL_SAMPLES,
    },
    settings=SURVEYS,
)


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(first: Beta, second: Beta, successes: int, trials: int) -> Array:
    """These are the likelihoods at each prior's mean. Is either forecaster sure of that share?"""
    return chances_of([first.mean(), second.mean()], successes, trials)


@misconception(title="Used the same data twice", idea=ideas.SEQUENTIAL)
def data_counted_twice(first: Beta, second: Beta, successes: int, trials: int) -> Row:
    """These forecasts come from the posteriors, which have already seen the sample. What did each
    person believe *beforehand*?"""
    data = BinomialData(successes, trials)
    return [evidence(beta_binomial(prior, successes, trials), data) for prior in (first, second)]


@misconception(title="Used the likelihood's peak as the evidence", idea=ideas.EVIDENCE)
def best_fit_for_evidence(successes: int, trials: int) -> Row:
    """This is the likelihood at its peak, a share picked with hindsight. How do the priors come
    in?"""
    return [float(Binomial(trials, successes / trials).pmf(successes))] * 2


@surprise.asks(
    Table(Probability(), order="first forecaster first"),
    traps=[plug_in_prediction, data_counted_twice, best_fit_for_evidence],
    hints=[
        "The evidence is the likelihood averaged over the prior.",
        "On a fine grid of shares, multiply the prior's `.pdf` by the likelihood. Then take the "
        "area with `np.trapezoid`.",
    ],
)
def surprise_evidence(first: Beta, second: Beta, successes: int, trials: int) -> Row:
    """Give the evidence for each: the probability that each gave to exactly this count, before
    seeing it."""
    return [evidence(prior, BinomialData(successes, trials)) for prior in (first, second)]


_LESS_SURPRISED = "Which of the two gave more probability to what then happened?"


@surprise.asks(
    Choice(
        Option(
            "first_foresaw_better",
            "The first forecaster",
            _LESS_SURPRISED,
            title="Misread the evidence as favoring the first forecaster",
            idea=ideas.EVIDENCE,
        ),
        Option(
            "second_foresaw_better",
            "The second forecaster",
            _LESS_SURPRISED,
            title="Misread the evidence as favoring the second forecaster",
            idea=ideas.EVIDENCE,
        ),
        Option(
            "constant_in_the_prior",
            "Neither: the evidence is only a constant",
            "It is the same for every *share*. Is it the same for every prior?",
            title="Thought that the evidence is the same under every prior",
            idea=ideas.CONSTANT,
        ),
    ),
    hints=[
        "The evidence scores a forecast made before the data.",
        "The more probability you gave an outcome, the less it surprises you.",
    ],
)
def surprise_winner(evidence: Row) -> str | None:
    """Whose prior foresaw the sample better?"""
    if np.isclose(evidence[0], evidence[1], rtol=0.02):
        return None
    return "first_foresaw_better" if evidence[0] > evidence[1] else "second_foresaw_better"
