"""Why predictions are less certain than parameters."""

from bayesbook.course import ideas, topics
from bayesbook.course.cases import BIKE
from bayesbook.course.nudges.prediction import WIDER
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option
from bayesbook.models import Beta

wider = Exercise(
    "wider",
    "Which is wider?",
    r"Let $\theta$ be the proportion of all {who} who {do}. Its posterior is {posterior}. The "
    "posterior predictive describes how many will do so in the next {group} of {size}. Divide "
    "that count by {size}, so that both distributions are about proportions.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": BIKE.posterior, "size": BIKE.class_size},
    vary={
        "posterior": [Beta(a, b) for a in range(8, 30, 3) for b in range(11, 30, 3)],
        "size": (8, 12, 15, 20, 25),
    },
    settings=SURVEYS,
    section="The posterior and the posterior predictive",
)


@wider.asks(
    Choice(
        Option(
            "posterior_called_wider",
            "posterior",
            r"The posterior is only about $\theta$. Even if you knew $\theta$ exactly, you could "
            "not say what the next {size} will do.",
            also=("posterior distribution",),
            title="Picked the narrower distribution as the wider one",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
        Option(
            "predictive_is_wider",
            "predictive",
            also=("posterior predictive distribution", "predictive distribution", "prediction"),
        ),
    ),
    hints=[
        "For each distribution, list what you are unsure about.",
        r"Imagine that you knew $\theta$ exactly. Decide which distribution would still have some "
        "width.",
    ],
    reason=r"The posterior is about the parameter, $\theta$. The posterior predictive is about a "
    "future $y$, which is harder to pin down.",
)
def wider_which(posterior: Beta, size: int) -> str:
    """Which distribution is wider?"""
    predictive_is_wider = posterior.predictive(size).std() / size > posterior.std()
    return "predictive_is_wider" if predictive_is_wider else "posterior_called_wider"


@wider.asks(
    Choice(
        Option(
            "adds_sampling_noise",
            r"It includes uncertainty about $\theta$, and also chance in who is sampled.",
        ),
        Option(
            "sampling_noise_only",
            r"It treats $\theta$ as known, and includes only chance in who is sampled.",
            r"That describes a plain Binomial, with one value put in for $\theta$. But you do not "
            r"know $\theta$.",
            title="Counted sampling noise as the only uncertainty",
            idea=ideas.PLUG_IN,
        ),
        Option(
            "wider_by_units",
            "It is measured in counts, and counts are larger numbers than proportions.",
            "The units are not the reason. Both distributions were turned into proportions.",
            title="Put a difference in width down to the units",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
        Option(
            "wider_through_prior",
            "It still has the prior in it, while the other uses only the data.",
            "The prior is in both. The predictive is built from the posterior, which is built "
            "from the prior.",
            title="Put a difference in width down to the prior",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
    ),
    hints=[
        "Think of how you would simulate each of the two.",
        "One simulation has one random step, and the other has two. Each step adds some spread.",
    ],
    reason=r"A prediction takes two random steps: a value of $\theta$, and then new data given "
    "that value. More data would shrink the spread from the first step, but not from the "
    "second.",
)
def wider_reason() -> str:
    """Why is that one wider?"""
    return "adds_sampling_noise"


wider.asks_in_words(
    "Say in your own words which is wider, and why.",
    review=[
        "Did I say what each distribution is about?",
        "Did I name every source of uncertainty?",
        "Do I know which source a huge survey would remove?",
    ],
    nudges=WIDER,
)
