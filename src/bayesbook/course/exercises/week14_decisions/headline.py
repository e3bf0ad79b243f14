"""Report a result in one sentence."""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import BETA_PRIORS, SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option
from bayesbook.models import Beta, beta_binomial

headline = Exercise(
    "headline",
    "Report a result in one sentence",
    "In a sample of {trials} {who}, {successes} {do}. You use a Binomial likelihood and the "
    "prior {prior}. The posterior mean is {centre:.0%}, and the 90% credible interval is {span}. "
    "Your reader has time for one sentence.",
    topic=topics.REPORTING,
    move=Move.SUMMARY,
    given={"prior": Beta(3, 3), "successes": 29, "trials": 44},
    vary={
        "prior": BETA_PRIORS[:4],
        "trials": range(30, 61),
        "successes": lambda trials: range(8, trials - 7),
    },
    settings=SURVEYS[1:],
    section="Communicating a result",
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
            "This has no interval, so the reader cannot tell how uncertain the estimate is.",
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
            "This gives a range with no probability, so it sounds like a guarantee. The true "
            "proportion could be outside it.",
            title="Gave an interval without its probability",
            idea=ideas.BARE_ESTIMATE,
        ),
        Option(
            "model_left_out",
            "The data alone show that about {centre:.0%} of {who} {do} (90% credible interval "
            "{span}).",
            "This hides the model. The numbers also depend on a prior and a likelihood, and the "
            "reader needs to know them.",
            title="Stated a result as if it held under any model",
            idea=ideas.STATING_THE_MODEL,
        ),
    ),
    hints=[
        "Three of these sentences leave something out.",
        "Look for four things: an estimate, an interval, the interval's level, and the model.",
    ],
    reason="A result holds only under its model. A reader needs the estimate, its "
    "credible interval with the level, and the prior and likelihood behind them.",
)
def headline_best() -> str:
    """Which sentence should you write?"""
    return "complete_headline"


@headline.asks(
    Choice(
        Option(
            "prior_shopping",
            "Report only the prior that supports the action you favor.",
            "This hides the fact that another reasonable prior gives different advice, so it "
            "misleads the reader.",
            title="Reported only the prior that gives the wanted result",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "flat_called_objective",
            "Switch to a flat prior, which assumes nothing.",
            "A flat prior is an assumption too. It says that every proportion is equally "
            "plausible.",
            title="Thought that a flat prior assumes nothing",
            idea=ideas.SENSITIVITY,
        ),
        Option(
            "sensitivity_reported", "Report both results, and say that the choice is prior-driven."
        ),
        Option(
            "uncertainty_paralysis",
            "Report nothing until the data leave no doubt at all.",
            "Some doubt always remains, and your reader has to act anyway. An uncertain result "
            "is still useful.",
            title="Waited for all doubt to go before reporting",
            idea=ideas.BARE_ESTIMATE,
        ),
    ),
    hints=[
        "Your reader may believe the other prior.",
        "Think about what you would want to be told, if you had to make the decision.",
    ],
    reason="When reasonable priors lead to different actions, the data have not settled the "
    "question. The person who decides needs to know that.",
)
def headline_caveat() -> str:
    """Suppose that another reasonable prior would change which action is best. What should you
    do?"""
    return "sensitivity_reported"


headline.asks_in_words(
    "Write the result for a newsletter, in two sentences with no symbols.",
    review=[
        "Did I give a range, and say how sure I am of it?",
        "Did I say what data and assumptions it is based on?",
    ],
)
