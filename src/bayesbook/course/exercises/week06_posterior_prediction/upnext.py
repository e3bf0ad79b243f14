"""Who comes next?"""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import means
from bayesbook.course.mistakes.beta_update import BETA_UPDATE
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import Distribution, Exercise, Move, Probability, misconception
from bayesbook.models import Beta, beta_binomial

upnext = Exercise(
    "upnext",
    "Who comes next?",
    "Your prior for the share of {who} who {do} is {prior}. Of the {trials} that you sample, "
    "{successes} do. Now two more are about to be picked at random.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"prior": Beta(3, 2), "successes": 10, "trials": 14},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(7, 17),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS,
)


@upnext.asks(
    Distribution(Beta),
    traps=BETA_UPDATE,
    against=prior_and_survey,
    hints=[
        "Predictions start from all that you know so far.",
        "Add the successes to the prior's first shape, and the failures to its second.",
    ],
)
def upnext_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    """First write the posterior for the share."""
    return beta_binomial(prior, successes, trials)


@upnext.asks(
    Probability(),
    traps=[means.raw_rate, means.mode_for_mean, means.complement_of_mean, means.prior_mean_kept],
    hints=[
        "If you knew the share, it would be the answer. You don't, so average over it.",
        "The average of the share, over the posterior, is the posterior mean.",
    ],
)
def upnext_first(posterior: Beta) -> float:
    """What is the probability that the first of the two is one of those who {do}?"""
    return posterior.mean()


@misconception(title="Treated two future cases as independent", idea=ideas.DEPENDENCE)
def predictions_called_independent(first: float) -> float:
    """This squares the first chance, as if one case taught you nothing about the next. After one
    more success, would your posterior be the same?"""
    return first**2


@misconception(title="Gave the chance of the second step alone", idea=ideas.CONDITIONING)
def first_step_left_out(posterior: Beta) -> float:
    """This is the chance of the second success once the first has happened. What else has to go
    right?"""
    return beta_binomial(posterior, 1, 1).mean()


@misconception(title="Treated a Beta's shapes as a bag to draw from", idea=ideas.DEPENDENCE)
def shapes_as_population(posterior: Beta) -> float:
    """This takes the first success *out* of the tally, like a ball from a bag. The shapes count
    what you have seen. Should one more success lower your forecast, or raise it?"""
    return posterior.mean() * (posterior.alpha - 1) / (posterior.weight - 1)


@upnext.asks(
    Probability(),
    traps=[predictions_called_independent, first_step_left_out, shapes_as_population],
    hints=[
        "Take them one at a time. What would you believe after the first success?",
        "Update the posterior with one success, take its mean, and multiply by the first chance.",
    ],
)
def upnext_both(posterior: Beta, first: float) -> float:
    """What is the probability that *both* are? Give three significant figures."""
    return first * beta_binomial(posterior, 1, 1).mean()
