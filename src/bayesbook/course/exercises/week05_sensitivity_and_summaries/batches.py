"""Data in two batches."""

from bayesbook.course import ideas, topics
from bayesbook.course.beta_updates import asks_for_update
from bayesbook.course.mistakes import beta_update
from bayesbook.course.stories import BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS
from bayesbook.marking.declare import Choice, Distribution, Exercise, Move, Option, misconception
from bayesbook.models import Beta, beta_binomial

batches = Exercise(
    "batches",
    "Data in two batches",
    SHARE_PRIOR_STORY + "On Monday, {successes} in a sample of {trials} do. On Tuesday, "
    "{more_successes} in a new sample of {more_trials} do. The true proportion is the same on both "
    "days.",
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
    section="Data in batches",
)


@asks_for_update(
    batches,
    hints=[
        "Use only Monday's sample.",
        "Add Monday's successes to the first shape, and Monday's failures to the second.",
    ],
)
def batches_monday(prior: Beta, successes: int, trials: int) -> Beta:
    """Write your posterior on Monday night."""
    return beta_binomial(prior, successes, trials)


@misconception(title="Started again from the first prior", idea=ideas.SEQUENTIAL)
def restarted_from_first_prior(prior: Beta, more_successes: int, more_trials: int) -> Beta:
    """This starts again from {prior}, so it leaves out Monday's data. Start from Monday's
    posterior."""
    return beta_binomial(prior, more_successes, more_trials)


@misconception(title="Counted the earlier data a second time", idea=ideas.SEQUENTIAL)
def old_data_counted_again(
    monday: Beta, successes: int, trials: int, more_successes: int, more_trials: int
) -> Beta:
    """Monday's sample seems to have been added a second time. It is already in Monday's
    posterior."""
    return beta_binomial(monday, successes + more_successes, trials + more_trials)


@misconception(title="Counted the prior twice", idea=ideas.SEQUENTIAL)
def prior_counted_twice(monday: Beta, prior: Beta, more_successes: int, more_trials: int) -> Beta:
    """You seem to have added two separate posteriors together. That counts the prior twice."""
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
    reason="A posterior holds all that you know so far. So it is the prior for the next batch, "
    "and only the new data are added to it.",
    steps=[
        "Tuesday's prior is Monday's posterior, {monday}.",
        "Tuesday has {more_successes} successes and "
        "{failures := more_trials - more_successes} failures.",
        "Add them to the two shapes, to get "
        "{= Beta(monday.alpha + more_successes, monday.beta + failures)}.",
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
            "The last batch does not count for more. Each observation adds 1 to a shape, "
            "whenever it arrives.",
            title="Thought that the latest batch counts for more",
            idea=ideas.ORDER_OF_DATA,
        ),
        Option(
            "earliest_data_count_more",
            "Nearer Tuesday's rate, since the first batch becomes the prior",
            "The first batch does become part of the prior, but it does not count for more. "
            "Each observation still adds just 1 to a shape.",
            title="Thought that the first batch counts for more",
            idea=ideas.ORDER_OF_DATA,
        ),
        Option(
            "order_is_irrelevant",
            "Exactly where you did, since each batch counts the same either way",
        ),
    ),
    hints=[
        "Write their first shape as a sum of three numbers. Then do the same for yours.",
        "Do their two updates, and compare the result with yours.",
    ],
    reason="An update only adds counts, and the order of a sum does not change its total.",
)
def batches_reversed() -> str:
    """A friend starts from your prior, but adds Tuesday's sample first and Monday's second. Where
    does their posterior end up?"""
    return "order_is_irrelevant"
