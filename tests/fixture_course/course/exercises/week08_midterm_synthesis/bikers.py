from bayesbook.course import shared, topics
from bayesbook.marking.declare import (
    Choice,
    Distribution,
    Exercise,
    Move,
    Nudge,
    Probability,
    misconception,
)
from bayesbook.models import Beta

bikers = Exercise(
    "bikers",
    "Update a Beta prior",
    "Your prior for the share of {who} who {do} is {prior}. Of {trials} {who}, {successes} do.",
    topic=topics.BETA_BINOMIAL,
    move=Move.POSTERIOR,
    given={"prior": Beta(2, 2), "successes": 5, "trials": 12},
    vary={
        "prior": [Beta(2, 6), Beta(4, 3), Beta(20, 20)],
        "trials": range(9, 31),
        "successes": lambda trials: range(2, trials - 1),
    },
    settings=shared.SURVEYS,
)


@misconception(title="Counted all the trials as failures", idea=shared.BETA_UPDATE)
def trials_as_failures(prior, successes, trials):
    """It looks as if all {trials} went into the second shape. How many were *not* successes?"""
    return Beta(prior.alpha + successes, prior.beta + trials)


@misconception(title="Swapped the successes and the failures", idea=shared.BETA_UPDATE)
def shapes_swapped(prior, successes, trials):
    """Successes and failures seem to have changed places. Which shape counts which?"""
    return Beta(prior.alpha + trials - successes, prior.beta + successes)


@misconception(title="Used the data alone, without the prior", idea=shared.PRIOR_IGNORED)
def data_only(successes, trials):
    """This uses the data alone. Where did the prior go?"""
    return Beta(successes, trials - successes)


@bikers.asks(
    Distribution(Beta),
    traps=[trials_as_failures, shapes_swapped, data_only, shared.no_update],
    against=shared.prior_and_data,
    hints=["The shapes are tallies.", "Split the sample in two.", "Add each count to its shape."],
)
def bikers_posterior(prior, successes, trials):
    """Write the posterior for that share."""
    return Beta(prior.alpha + successes, prior.beta + trials - successes)


@bikers.asks(
    Probability(),
    traps=[shared.mode_for_mean, shared.prior_mean_kept, shared.raw_rate],
    hints=["The posterior's two shapes are all that you need.", "Divide."],
)
def bikers_mean(posterior):
    """Give the posterior mean."""
    return posterior.mean()


@bikers.asks(
    Choice(*shared.options(nearer_raw_rate="raw rate", nearer_prior_mean="prior mean")),
    hints=shared.HINTS,
)
def bikers_closer_to(mean, prior, successes, trials):
    """Which is the posterior mean closer to?"""
    gap = round(abs(mean - successes / trials) - abs(mean - prior.mean()), 9)
    return ("nearer_raw_rate" if gap < 0 else "nearer_prior_mean") if gap else None


@bikers.asks(
    Choice(
        *shared.options(
            data_always_win="Data always win",
            prior_outweighs_sample="A heavier prior",
            sample_outweighs_prior="A heavier sample",
            prior_discarded="No prior is left",
            direction_decides_weight="The direction",
        )
    ),
    hints=shared.HINTS,
)
def bikers_reason(prior, trials):
    """Why?"""
    return "sample_outweighs_prior" if trials > sum(prior.parameters) else "prior_outweighs_sample"


bikers.asks_in_words(
    "Explain where the mean lands.",
    review=shared.REVIEW,
    nudges=[Nudge("data_always_win", "Would one student do?", lambda words, _: "always" in words)],
)
