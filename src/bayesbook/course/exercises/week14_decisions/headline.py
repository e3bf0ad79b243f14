"""Telling a reader what an analysis found."""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option
from bayesbook.models import Beta, beta_binomial

headline = Exercise(
    "headline",
    "Write the headline",
    "Of {trials} {who}, {successes} {do}. With a Binomial likelihood and the prior {prior}, the "
    "posterior mean is {centre:.0%}, and the 90% credible interval is {span}. Your reader has time "
    "for one sentence.",
    topic=topics.REPORTING,
    move=Move.SUMMARY,
    given={"prior": Beta(3, 3), "successes": 29, "trials": 44},
    vary={
        "prior": BETA_PRIORS[:4],
        "trials": range(30, 61),
        "successes": lambda trials: range(8, trials - 7),
    },
    settings=SURVEYS[1:],
)


@headline.derives
def headline_centre(prior: Beta, successes: int, trials: int) -> float:
    return beta_binomial(prior, successes, trials).mean()


@headline.derives
def headline_span(prior: Beta, successes: int, trials: int) -> str:
    return "{:.0%} to {:.0%}".format(*beta_binomial(prior, successes, trials).interval(0.9))


@headline.asks(
    Choice(
        Option(
            "estimate_without_interval",
            "Under a Binomial model with a {prior} prior, fitted to a sample of {trials}, our best "
            "estimate is that {centre:.0%} of {who} {do}.",
            "Could your reader tell a rough guess from a precise one?",
            title="Relied on one estimate, with no uncertainty",
            idea=ideas.BARE_ESTIMATE,
        ),
        Option(
            "complete_headline",
            "Under a Binomial model with a {prior} prior, about {centre:.0%} of {who} {do} (90% "
            "credible interval {span}).",
        ),
        Option(
            "level_left_out",
            "Under a Binomial model with a {prior} prior, about {centre:.0%} of {who} {do}, and "
            "the true figure lies in the range {span}.",
            "That sounds like a guarantee. How sure are you of that range?",
            title="Gave an interval without its probability",
            idea=ideas.BARE_ESTIMATE,
        ),
        Option(
            "model_left_out",
            "The data speak for themselves: about {centre:.0%} of {who} {do} (90% credible "
            "interval {span}).",
            "Something besides the data went into those figures. Could a reader challenge it?",
            title="Stated a result as if it held under any model",
            idea=ideas.STATING_THE_MODEL,
        ),
    ),
    hints=[
        "Each of these is true in part. Ask what each leaves out.",
        "A reader needs an estimate, a range, how sure the range is, and what was assumed.",
    ],
)
def headline_best() -> str:
    """Which sentence should you write?"""
    return "complete_headline"


@headline.asks(
    Choice(
        Option(
            "prior_shopping",
            "Report only the prior that supports the action you favour.",
            "What would your reader think, on finding out about the other one?",
            title="Reported only the prior that gives the wanted result",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "flat_called_objective",
            "Switch to a flat prior, which assumes nothing.",
            "A flat prior says that every share is equally plausible. Is that no assumption?",
            title="Thought that a flat prior assumes nothing",
            idea=ideas.SENSITIVITY,
        ),
        Option("sensitivity_reported", "Report both, and say that the choice turns on the prior."),
        Option(
            "uncertainty_paralysis",
            "Withhold the analysis until the data leave no doubt at all.",
            "Your reader must act either way. Will they do better knowing nothing?",
            title="Waited for all doubt to go before reporting",
            idea=ideas.BARE_ESTIMATE,
        ),
    ),
    hints=["Who has to live with the decision?", "What would you want to be told, in their place?"],
)
def headline_caveat() -> str:
    """Suppose that another reasonable prior would change which action is best. What do you do?"""
    return "sensitivity_reported"


headline.asks_in_words(
    "Write the finding for a newsletter, in two sentences with no symbols.",
    review=["Did I give a range, and say how sure it is?", "Did I say what it rests on?"],
)
