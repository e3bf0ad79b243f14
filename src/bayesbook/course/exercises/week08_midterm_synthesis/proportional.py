"""What the proportional sign in Bayes' rule hides."""

from bayesbook.course import ideas, topics
from bayesbook.course.nudges.updating import PROPORTIONAL
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option

proportional = Exercise(
    "proportional",
    'What "proportional to" hides',
    "You are estimating the share of {who} who {do}, and you write Bayes' rule in its short form: "
    "the posterior is *proportional to* the prior times the likelihood.",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    settings=SURVEYS,
)


@proportional.asks(
    Choice(
        Option(
            "drops_prior",
            "The prior: how plausible each share was beforehand",
            "Read the short form again. Is the prior missing from it?",
            title='Thought that "proportional to" drops the prior',
            idea=ideas.CONSTANT,
        ),
        Option(
            "drops_likelihood",
            "The likelihood: how well each share explains the data",
            "Without the likelihood, the data could change nothing. Is it really missing?",
            title='Thought that "proportional to" drops the likelihood',
            idea=ideas.CONSTANT,
        ),
        Option(
            "drops_sampling_error",
            "The sampling error: how far the sample is from the truth",
            "Bayes' rule has no separate error term; the likelihood carries the noise. Which piece "
            "of the full rule is absent?",
            title='Thought that "proportional to" drops sampling error',
            idea=ideas.CONSTANT,
        ),
        Option(
            "drops_evidence",
            "The evidence: how probable the data are, averaged over the prior",
            also=("marginal likelihood", "normalising constant", "normalizing constant"),
        ),
    ),
    hints=[
        "Write out Bayes' rule in full, as a fraction.",
        "Tick off each piece that the short form keeps. What is left over?",
    ],
)
def proportional_drops() -> str:
    """What does the short form leave out?"""
    return "drops_evidence"


@proportional.asks(
    Choice(
        Option(
            "constant_is_one",
            "It always equals 1, so dividing by it changes nothing.",
            "The *posterior* has area 1. Does prior times likelihood, before any rescaling?",
            title="Thought that the normalizing constant equals 1",
            idea=ideas.CONSTANT,
        ),
        Option(
            "same_for_every_parameter",
            "It is the same for every value of the share, so it only rescales the curve.",
        ),
        Option(
            "constant_is_negligible",
            "It is so small that it makes no practical difference.",
            "Dividing by a tiny number makes a huge difference. So is its size what matters?",
            title="Thought that the dropped factor is too small to matter",
            idea=ideas.CONSTANT,
        ),
        Option(
            "constant_in_the_data",
            "It is the same for every possible set of data, so it adds no information.",
            "Some samples are far more probable than others. What is it that runs along the "
            "posterior's horizontal axis?",
            title="Thought that the dropped factor is the same for all data",
            idea=ideas.CONSTANT,
        ),
        Option(
            "too_hard_to_compute",
            "It is hard to compute, so we settle for a posterior that is only approximate.",
            "It can be hard, but that makes leaving it out handy, not safe. Is anything really "
            "lost?",
            title="Thought that dropping a factor makes the posterior approximate",
            idea=ideas.CONSTANT,
        ),
    ),
    hints=[
        "Compare the posterior at two different shares by dividing one by the other.",
        "What happens to the left-out piece in that ratio?",
    ],
)
def proportional_safe() -> str:
    """Why is it safe to leave that out?"""
    return "same_for_every_parameter"


proportional.asks_in_words(
    "In your own words: what is left out, and why does no harm come of it?",
    review=[
        "Did I name the missing piece?",
        "Did I say what it does and doesn't depend on?",
        "Could I get it back?",
    ],
    nudges=PROPORTIONAL,
)
