"""Levels, phrases and review questions for saying what a credible interval means."""

from bayesbook.course import ideas
from bayesbook.marking.declare import Option

LEVELS = (0.9, 0.95, 0.99)  # each reads well after "a"

REPEATED_SAMPLES = Option(
    "long_run_reading",
    "Over many repeated samples",
    "Repeated samples belong to a *confidence* interval. A posterior uses only the one sample "
    "that you have.",
    title="Read a posterior probability as a long-run frequency",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
DATA_AND_MODEL = Option("given_data_and_model", "Given these data and this model")
ANY_MODEL = Option(
    "model_left_out",
    "Whatever prior and model are assumed",
    "The interval depends on the model. A very different prior would give a different interval.",
    title="Stated a result as if it held under any model",
    idea=ideas.STATING_THE_MODEL,
)


INTERVAL_REVIEW = [
    "Did I say what my probability is about?",
    "Did I say what it assumes?",
    "Is my sentence different from what I would say of a confidence interval?",
]
