"""Predict the next two observations."""

from bayesbook.course import ideas, topics
from bayesbook.course.beta_updates import asks_for_update
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.mistakes import means
from bayesbook.course.stories import BETA_MEAN_STEPS, BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Probability, misconception
from bayesbook.models import Beta, beta_binomial

upnext = Exercise(
    "upnext",
    "Predict the next two observations",
    SHARE_PRIOR_STORY + SAMPLE_STORY + " Now two more {who} will be picked at random.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"prior": Beta(3, 2), "successes": 10, "trials": 14},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(7, 17),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=SURVEYS,
    section="Predicting one student, and then two",
)


@asks_for_update(upnext)
def upnext_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    r"""First write the posterior, $f(\theta \mid y)$."""
    return beta_binomial(prior, successes, trials)


@upnext.asks(
    Probability(),
    traps=[means.raw_rate, means.mode_for_mean, means.complement_of_mean, means.prior_mean_kept],
    hints=[
        r"If you knew $\theta$, it would be the answer. You do not, so use its average value.",
        r"The average of $\theta$, after the data, is the posterior mean.",
    ],
    reason=r"The probability of one success is $\theta$. Averaging that over the posterior gives "
    "the posterior mean.",
    steps=BETA_MEAN_STEPS,
)
def upnext_first(posterior: Beta) -> float:
    """What is the probability that the first of the two is a success (one of the {who} who
    {do})?"""
    return posterior.mean()


@misconception(title="Treated two future cases as independent", idea=ideas.DEPENDENCE)
def predictions_called_independent(first: float) -> float:
    """You squared the first probability. But a first success would change your posterior, so the
    second probability is different."""
    return first**2


@misconception(title="Gave the chance of the second step alone", idea=ideas.CONDITIONING)
def first_step_left_out(posterior: Beta) -> float:
    """This is the probability of the second success, given the first. The first must happen too, so
    multiply by its probability."""
    return beta_binomial(posterior, 1, 1).mean()


@misconception(title="Treated a Beta's shapes as a bag to draw from", idea=ideas.DEPENDENCE)
def shapes_as_population(posterior: Beta) -> float:
    r"""You subtracted the first success from $\alpha$. It is one more observation, so it is
    added."""
    return posterior.mean() * (posterior.alpha - 1) / (posterior.weight - 1)


@upnext.asks(
    Probability(),
    traps=[predictions_called_independent, first_step_left_out, shapes_as_population],
    hints=[
        "Suppose that the first is a success. Update the posterior with that one observation.",
        "The new mean is the probability of a second success. Multiply it by your last answer.",
    ],
    reason=r"The first result tells you something about $\theta$. So the probability of the "
    "second comes from a posterior that includes the first.",
    steps=[
        "After one more success, the posterior would be "
        "{after := Beta(posterior.alpha + 1, posterior.beta)}.",
        r"Its mean is $\frac{after.alpha}{after.weight} \approx "
        "{second := after.mean():.4g}$.",
        r"Multiply the two probabilities: ${first:.4g} \times {second:.4g} \approx "
        "{= first * second:.3g}$.",
    ],
)
def upnext_both(posterior: Beta, first: float) -> float:
    """What is the probability that *both* are successes? Give three significant figures."""
    return first * beta_binomial(posterior, 1, 1).mean()
