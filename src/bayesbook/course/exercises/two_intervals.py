"""Confidence and credible intervals side by side: their ends, meanings and track records."""

import math
from collections.abc import Iterator

from bayesbook.course import topics
from bayesbook.course.mistakes import beta_update, simulation
from bayesbook.course.mistakes.simulation import Ends
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Mistake,
    Move,
    Option,
    Probability,
    Selection,
    misconception,
)
from bayesbook.marking.scope import Scope
from bayesbook.models import Beta, Normal, beta_binomial, coverage, wald_interval

twoways = Exercise(
    "twoways",
    "One survey, two intervals",
    "In a random sample of {trials} {who}, {successes} {do}. One analyst is classical. The other "
    "is Bayesian, with the prior {prior}.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"prior": Beta(3, 3), "successes": 20, "trials": 27, "level": 0.95},
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": range(20, 46),
        "successes": lambda trials: range(6, trials - 5),
        "level": (0.9, 0.95),
    },
    settings=SURVEYS[1:],
)


@twoways.derives
def twoways_z(level: float) -> float:
    return round(Normal(0, 1).interval(level)[1], 3)


@twoways.derives
def twoways_posterior(prior: Beta, successes: int, trials: int) -> Beta:
    return beta_binomial(prior, successes, trials)


def _rate_give_or_take(successes: int, trials: int, errors: float) -> Ends:
    rate = successes / trials
    margin = errors * math.sqrt(rate * (1 - rate) / trials)
    return rate - margin, rate + margin


@misconception
def one_sd_each_side(successes: int, trials: int) -> Ends:
    """This reaches one standard error each way. How many does {level:.0%} call for?"""
    return _rate_give_or_take(successes, trials, 1)


@misconception
def variance_for_sd(successes: int, trials: int, z: float) -> Ends:
    """This interval is very narrow, as if built from a variance. Did you take the square root?"""
    rate = successes / trials
    return _rate_give_or_take(successes, trials, z * math.sqrt(rate * (1 - rate) / trials))


@misconception
def credible_for_confidence(posterior: Beta, level: float) -> Ends:
    """This is the Bayesian's interval. Does the classical analyst use a prior?"""
    return posterior.interval(level)


@twoways.asks(
    Interval(Probability()),
    traps=[one_sd_each_side, variance_for_sd, credible_for_confidence],
    against=lambda successes, trials: {"raw rate": successes / trials},
    hints=[
        "It is centred on the raw rate, and reaches z standard errors each way.",
        "The standard error is `np.sqrt(rate * (1 - rate) / trials)`.",
    ],
)
def twoways_wald(successes: int, trials: int, level: float, z: float) -> Iterator[Ends]:
    """Give the {level:.0%} Wald confidence interval, with z = {z}, to three significant figures."""
    yield wald_interval(successes, trials, level)
    yield _rate_give_or_take(successes, trials, z)


@misconception
def confidence_for_credible(successes: int, trials: int, level: float) -> Ends:
    """This is the classical interval. Which distribution does the Bayesian's come from?"""
    return wald_interval(successes, trials, level)


def _interval_after(mistake: Mistake) -> Mistake:
    """A mistake in the update, as it shows in the interval."""

    def ends(prior: Beta, successes: int, trials: int, level: float) -> Iterator[Ends]:
        survey = Scope({"prior": prior, "successes": successes, "trials": trials}, {})
        yield from (posterior.interval(level) for posterior in mistake.wrong_values(survey))

    return mistake.computed_by(ends)


_UPDATE_MISTAKES = (beta_update.flat_prior, beta_update.data_only, beta_update.trials_as_failures)


@twoways.asks(
    Interval(Probability()),
    traps=[
        confidence_for_credible,
        *map(_interval_after, _UPDATE_MISTAKES),
        simulation.wrong_level.using(draws="posterior"),
    ],
    against=prior_and_survey,
    hints=["Find the posterior first.", "A distribution's `.interval(level)` cuts equal tails."],
)
def twoways_bayes(posterior: Beta, level: float) -> Ends:
    """Give the {level:.0%} equal-tailed credible interval, to three significant figures."""
    return posterior.interval(level)


whosays = Exercise(
    "whosays",
    "Who may say that?",
    "Two analysts study the share of {who} who {do}. The classical one reports a {level:.0%} "
    "confidence interval and a p-value. The Bayesian reports a {level:.0%} credible interval. Some "
    "of the statements below are open to neither of them.",
    topic=topics.CLASSICAL,
    move=Move.SUMMARY,
    given={"level": 0.95},
    vary={"level": (0.9, 0.98, 0.99)},
    settings=SURVEYS,
)
STATEMENTS = Selection(
    Option(
        "probability_of_parameter",
        "Given the data and my model, the share is in my interval with probability {level:.0%}.",
        "This puts a probability on the share itself. Does a classical analysis ever do that?",
        "Which statement says where the share probably is?",
    ),
    Option(
        "share_of_the_data",
        "My interval holds {level:.0%} of the individual observations.",
        "Each observation is a yes or a no. Can it lie inside either interval?",
    ),
    Option(
        "long_run_reading",
        "Whatever the true share, my method is built to catch it in {level:.0%} of samples.",
        "This is a promise about samples that were never taken. Is a posterior built to keep it?",
        "Which statement is about a method's record over many samples?",
    ),
    Option(
        "tail_under_null",
        "I can say how often a share of one half would give data at least this extreme.",
        "This counts data more extreme than those seen. Does a posterior use unseen data?",
        "Which statement describes a p-value?",
    ),
    Option(
        "about_the_next_sample",
        "The next sample's raw rate has a {level:.0%} chance of landing in my interval.",
        "The next sample has noise of its own. Is either interval a prediction?",
    ),
    Option(
        "probability_of_hypothesis",
        "I can say how probable it is that the share is above one half.",
        "To this analyst the share is a fixed number. What is random in a classical analysis?",
        "What else can be read off a posterior, besides an interval?",
    ),
)


@whosays.asks(
    STATEMENTS,
    hints=[
        "To a classical analyst the share is fixed, and the sample is random.",
        "Look for probabilities that are about samples, and that the method really supplies.",
    ],
)
def whosays_classical() -> set[str]:
    """Select every statement that the confidence interval or the p-value supports."""
    return {"long_run_reading", "tail_under_null"}


@whosays.asks(
    STATEMENTS,
    hints=[
        "To a Bayesian the data are fixed once seen, and the share is uncertain.",
        "Look for probabilities that are areas under the posterior.",
    ],
)
def whosays_bayesian() -> set[str]:
    """Select every statement that can be read off the Bayesian's posterior."""
    return {"probability_of_parameter", "probability_of_hypothesis"}


whosays.asks_in_words(
    'A friend says: "The two intervals are nearly equal, so they mean the same." Reply.',
    review=["Did I say what is random in each?", "Did I say what the Bayesian had to assume?"],
)

trackrecord = Exercise(
    "trackrecord",
    "How often is it caught?",
    "Suppose that the share of {who} who {do} is really {rate}. Survey after survey samples "
    "{trials} of them, and each reports a 95% interval. A method's *coverage* is the probability "
    "that its interval holds the true share.",
    topic=topics.CLASSICAL,
    move=Move.PREDICTION,
    given={"prior": Beta(1, 1), "rate": 0.12, "trials": 16},
    vary={
        "prior": [Beta(1, 1), Beta(2, 2), Beta(6, 4), Beta(12, 12)],
        "rate": (0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.75, 0.85),
        "trials": range(10, 31),
    },
    settings=SURVEYS[::-1],
)
LEVEL = 0.95


@misconception
def level_for_coverage() -> float:
    """This is the level on the label. Does the method live up to it, at this share and size?"""
    return LEVEL


@misconception
def complement_given(method: Beta, rate: float, trials: int) -> float:
    """This is how often the interval *misses*. Which counts did you add up?"""
    return 1 - coverage(method, rate, trials, LEVEL)


@misconception
def counts_not_weighted(trials: int, rate: float) -> float:
    """This is the share of possible counts whose interval works. Are all counts equally likely?"""
    intervals = [wald_interval(count, trials, LEVEL) for count in range(trials + 1)]
    return sum(low <= rate <= high for low, high in intervals) / len(intervals)


@trackrecord.asks(
    Probability(),
    traps=[
        level_for_coverage,
        counts_not_weighted,
        complement_given.computed_by(
            lambda rate, trials: 1 - coverage("wald", rate, trials, LEVEL)
        ),
    ],
    hints=[
        "List every count that a survey could give, and the interval that each leads to.",
        "Add up the Binomial probabilities of the counts whose interval holds {rate}.",
    ],
)
def trackrecord_wald(rate: float, trials: int) -> float:
    """Give the exact coverage of the Wald interval, to three significant figures."""
    return coverage("wald", rate, trials, LEVEL)


@trackrecord.asks(
    Probability(),
    traps=[level_for_coverage, complement_given.using(method="prior")],
    hints=[
        "Only the lines for the two ends change. Each count has a posterior of its own.",
        "`stats.beta.interval(level, first_shapes, second_shapes)` takes whole arrays of shapes.",
    ],
)
def trackrecord_bayes(prior: Beta, rate: float, trials: int) -> float:
    """Do the same for the equal-tailed credible interval from the prior {prior}."""
    return coverage(prior, rate, trials, LEVEL)


@trackrecord.asks(
    Choice(
        Option(
            "confidence_called_exact",
            "A confidence interval always has exactly its stated coverage.",
            "Look at your first answer. Is the Wald formula exact, or an approximation?",
        ),
        Option(
            "credible_called_exact",
            "A credible interval has its stated coverage at every true share.",
            "Look at your second answer. What would a strong prior, far from the truth, do?",
        ),
        Option(
            "coverage_called_classical_only",
            "Coverage means nothing for a credible interval.",
            "You have just computed it. Can't any recipe be tried on repeated samples?",
        ),
        Option("coverage_must_be_checked", "Either kind can stray from its label, so check."),
    ),
    hints=["Compare each answer with the label.", "Try your code at another true share."],
)
def trackrecord_moral() -> str:
    """What should you take from this?"""
    return "coverage_must_be_checked"
