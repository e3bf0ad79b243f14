"""Levels, phrases and review questions for saying what a credible interval means."""

from bayesbook.course import ideas
from bayesbook.marking.declare import Option

LEVELS = (0.9, 0.95, 0.99)  # each reads well after "a"

REPEATED_SAMPLES = Option(
    "long_run_reading",
    "Over many repeated samples",
    "A claim about repeated samples is how *confidence* intervals are judged. How many samples "
    "does a posterior rest on?",
    title="Read a posterior probability as a long-run frequency",
    idea=ideas.CREDIBLE_OR_CONFIDENCE,
)
DATA_AND_MODEL = Option("given_data_and_model", "Given these data and this model")
ANY_MODEL = Option(
    "model_left_out",
    "Whatever prior and model are assumed",
    "Would a very different prior have given the same interval?",
    title="Stated a result as if it held under any model",
    idea=ideas.STATING_THE_MODEL,
)


INTERVAL_REVIEW = [
    "What, exactly, is my probability about?",
    "Did I say what it is conditional on?",
    "Would the same sentence do for a confidence interval? It shouldn't.",
]
