"""Data that arrive in two batches."""

from bayesbook.course import ideas, topics
from bayesbook.course.mistakes import beta_update
from bayesbook.course.stories import BETA_PRIORS, SURVEYS, prior_and_survey
from bayesbook.marking.declare import Choice, Distribution, Exercise, Move, Option, misconception
from bayesbook.models import Beta, beta_binomial

batches = Exercise(
    "batches",
    "Monday, then Tuesday",
    "Your prior for the share of {who} who {do} is {prior}. On Monday, {successes} in a sample of "
    "{trials} do. On Tuesday, {more_successes} in a fresh sample of {more_trials} do. The share is "
    "the same on both days.",
    topic=topics.SENSITIVITY,
    move=Move.POSTERIOR,
    given={
        "prior": Beta(4, 6),
        "successes": 2,
        "trials": 9,
        "more_successes": 13,
        "more_trials": 21,
    },
    vary={
        "prior": BETA_PRIORS[:13],
        "trials": range(7, 15),
        "successes": lambda trials: range(2, trials - 1),
        "more_trials": range(15, 26),
        "more_successes": lambda more_trials: range(2, more_trials - 1),
    },
    settings=SURVEYS,
)


@batches.asks(
    Distribution(Beta),
    traps=beta_update.BETA_UPDATE,
    against=prior_and_survey,
    hints=[
        "Tuesday has not happened yet.",
        "Add Monday's successes to the first shape, and Monday's failures to the second.",
    ],
)
def batches_monday(prior: Beta, successes: int, trials: int) -> Beta:
    """Write your posterior on Monday night."""
    return beta_binomial(prior, successes, trials)


@misconception(title="Started again from the first prior", idea=ideas.SEQUENTIAL)
def restarted_from_first_prior(prior: Beta, more_successes: int, more_trials: int) -> Beta:
    """This starts again from {prior}, and forgets Monday. What did you believe on Tuesday
    morning?"""
    return beta_binomial(prior, more_successes, more_trials)


@misconception(title="Counted the earlier data a second time", idea=ideas.SEQUENTIAL)
def old_data_counted_again(
    monday: Beta, successes: int, trials: int, more_successes: int, more_trials: int
) -> Beta:
    """Monday's sample seems to have gone in again. Is it already part of Monday's posterior?"""
    return beta_binomial(monday, successes + more_successes, trials + more_trials)


@misconception(title="Counted the prior twice", idea=ideas.SEQUENTIAL)
def prior_counted_twice(monday: Beta, prior: Beta, more_successes: int, more_trials: int) -> Beta:
    """This looks like two separate posteriors added together. How many times is the prior in it?"""
    alone = beta_binomial(prior, more_successes, more_trials)
    return Beta(monday.alpha + alone.alpha, monday.beta + alone.beta)


_ON_TUESDAY = {"prior": "monday", "successes": "more_successes", "trials": "more_trials"}


@batches.asks(
    Distribution(Beta),
    traps=[
        restarted_from_first_prior,
        old_data_counted_again,
        prior_counted_twice,
        beta_update.trials_as_failures.using(**_ON_TUESDAY),
        beta_update.shapes_swapped.using(**_ON_TUESDAY),
    ],
    against=lambda prior: {"first prior": prior},
    hints=[
        "Monday's posterior is Tuesday's prior.",
        "Add only Tuesday's successes and failures to Monday night's shapes.",
    ],
)
def batches_tuesday(monday: Beta, more_successes: int, more_trials: int) -> Beta:
    """Write your posterior on Tuesday night."""
    return beta_binomial(monday, more_successes, more_trials)


@batches.asks(
    Choice(
        Option(
            "latest_data_count_more",
            "Nearer Monday's rate, since the last batch counts for more",
            "Do their two updates. Do the shapes record *when* a count was added?",
            title="Thought that the latest batch counts for more",
            idea=ideas.ORDER_OF_DATA,
        ),
        Option(
            "earliest_data_count_more",
            "Nearer Tuesday's rate, since the first batch becomes the prior",
            "It does become the prior. Is each of its observations then worth any more?",
            title="Thought that the first batch counts for more",
            idea=ideas.ORDER_OF_DATA,
        ),
        Option(
            "order_is_irrelevant",
            "Exactly where you did, since each batch counts the same either way",
        ),
    ),
    hints=[
        "Write their first shape as a sum of three numbers, then yours.",
        "Does the order of a sum matter?",
    ],
)
def batches_reversed() -> str:
    """A friend starts from your prior, but enters Tuesday's sample first and Monday's second. Where
    do they end up?"""
    return "order_is_irrelevant"
