"""What the proportional sign in Bayes' rule leaves out."""

from bayesbook.course import ideas, topics
from bayesbook.course.nudges.updating import PROPORTIONAL
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option

proportional = Exercise(
    "proportional",
    'What "proportional to" leaves out',
    r"Let $\theta$ be the proportion of {who} who {do}. You write Bayes' rule in its short form, "
    r"$f(\theta \mid y) \propto L(\theta \mid y) \, f(\theta)$. The sign $\propto$ is read as *is "
    "proportional to*.",
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    settings=SURVEYS,
    section="Bayes' rule in full and in short",
)


@proportional.asks(
    Choice(
        Option(
            "drops_prior",
            r"The prior: how plausible each value of $\theta$ was before the data",
            r"The prior is still there. It is the $f(\theta)$ on the right.",
            title='Thought that "proportional to" drops the prior',
            idea=ideas.CONSTANT,
        ),
        Option(
            "drops_likelihood",
            r"The likelihood: how well each value of $\theta$ fits the data",
            r"The likelihood is still there. It is the $L(\theta \mid y)$ on the right.",
            title='Thought that "proportional to" drops the likelihood',
            idea=ideas.CONSTANT,
        ),
        Option(
            "drops_sampling_error",
            r"The sampling error: how far the sample is from the true value of $\theta$",
            "Bayes' rule has no error term to leave out. The likelihood already allows for chance "
            "in the sample.",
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
        "Cross out each piece that the short form keeps, and see what remains.",
    ],
    reason=r"In full, Bayes' rule divides $L(\theta \mid y) \, f(\theta)$ by $f(y)$, which is also "
    "called the normalizing constant. The short form keeps only the top of that fraction.",
)
def proportional_drops() -> str:
    """What does the short form leave out?"""
    return "drops_evidence"


@proportional.asks(
    Choice(
        Option(
            "constant_is_one",
            "It always equals 1, so dividing by it changes nothing.",
            "It is not usually 1. The *posterior* has area 1, but the likelihood times the prior "
            "does not.",
            title="Thought that the normalizing constant equals 1",
            idea=ideas.CONSTANT,
        ),
        Option(
            "same_for_every_parameter",
            r"It is the same for every value of $\theta$, so it only rescales the curve.",
        ),
        Option(
            "constant_is_negligible",
            "It is a very small number, so it makes no practical difference.",
            "Its size is not the reason. Dividing by a very small number makes a very large "
            "difference.",
            title="Thought that the dropped factor is too small to matter",
            idea=ideas.CONSTANT,
        ),
        Option(
            "constant_in_the_data",
            "It is the same for every possible set of data, so it adds no information.",
            "It does change with the data, because some samples are much more probable than "
            "others.",
            title="Thought that the dropped factor is the same for all data",
            idea=ideas.CONSTANT,
        ),
        Option(
            "too_hard_to_compute",
            "It is hard to compute, so we settle for a posterior that is only approximate.",
            "Nothing here is approximate. The exact posterior can be recovered from the short "
            "form.",
            title="Thought that dropping a factor makes the posterior approximate",
            idea=ideas.CONSTANT,
        ),
    ),
    hints=[
        r"Write the full rule for two different values of $\theta$, with the same data.",
        "Look at the left-out piece in your two fractions. See whether it changed.",
    ],
    reason="Dividing every height of a curve by one number leaves its shape alone. You can find "
    "that number later, because the area under a posterior must be 1.",
)
def proportional_safe() -> str:
    """Why is it safe to leave that out?"""
    return "same_for_every_parameter"


proportional.asks_in_words(
    "In your own words, say what is left out, and why that is safe.",
    review=[
        "Did I name the missing piece?",
        "Did I say what it does and doesn't depend on?",
        "Did I say how to get it back?",
    ],
    nudges=PROPORTIONAL,
)
