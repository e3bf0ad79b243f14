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
    "Your posterior for the share of all {who} who {do} is {posterior}. Its predictive describes "
    "the next {group} of {size}. To compare the two on one scale, think of that {group}'s result "
    "as a share too.",
    topic=topics.PREDICTION,
    move=Move.PREDICTION,
    given={"posterior": BIKE.posterior, "size": BIKE.class_size},
    vary={
        "posterior": [Beta(a, b) for a in range(8, 30, 3) for b in range(11, 30, 3)],
        "size": (8, 12, 15, 20, 25),
    },
    settings=SURVEYS,
)


@wider.asks(
    Choice(
        Option(
            "posterior_called_wider",
            "posterior",
            "Suppose that you knew the true share exactly. Could you then say just what the next "
            "{size} will do?",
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
        "List what you are unsure of in each case.",
        "Imagine a posterior squeezed to one point. What would happen to each width?",
    ],
)
def wider_which(posterior: Beta, size: int) -> str:
    """Which distribution is wider?"""
    predictive_is_wider = posterior.predictive(size).std() / size > posterior.std()
    return "predictive_is_wider" if predictive_is_wider else "posterior_called_wider"


@wider.asks(
    Choice(
        Option(
            "adds_sampling_noise",
            "It carries both doubt about the true share and the luck of who gets sampled.",
        ),
        Option(
            "sampling_noise_only",
            "It takes the share as known, and carries only the luck of who gets sampled.",
            "That is what you get by plugging in one value for the share. Do you know the share?",
            title="Counted sampling noise as the only uncertainty",
            idea=ideas.PLUG_IN,
        ),
        Option(
            "wider_by_units",
            "It is measured in counts, and counts are bigger numbers than shares.",
            "Both were put on the scale of shares. What difference is left once the units match?",
            title="Put a difference in width down to the units",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
        Option(
            "wider_through_prior",
            "It still has the prior in it, while the other uses only the data.",
            "The predictive is built from the posterior. Can the prior be in only one of them?",
            title="Put a difference in width down to the prior",
            idea=ideas.PREDICTIVE_WIDTH,
        ),
    ),
    hints=[
        "How would you simulate each of the two?",
        "One simulation has a single random step, and the other has two. What does each step add?",
    ],
)
def wider_reason() -> str:
    """Why is that one wider?"""
    return "adds_sampling_noise"


wider.asks_in_words(
    "Say in your own words which is wider, and why.",
    review=[
        "Did I say what each distribution is about?",
        "Did I name every source of uncertainty?",
        "Which of them would a huge sample remove?",
    ],
    nudges=WIDER,
)
