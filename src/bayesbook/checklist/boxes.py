"""The seven boxes of a finished analysis."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Box:
    number: int
    name: str
    meaning: str
    question: str
    """What no checker can decide, so the author must."""


MODEL = Box(
    1,
    "Model",
    "The report states its prior and its likelihood, and says why each suits.",
    "Would you have given these reasons before you saw the data?",
)
FIT = Box(
    2,
    "Fit",
    "It reaches a posterior, by exact formula or by simulation from a seed.",
    "Does the code use the prior and the likelihood that your text names?",
)
INTERVAL = Box(
    3,
    "Interval",
    "No estimate stands without its credible interval.",
    "Can a reader find the interval, and its level, for every estimate that you quote?",
)
CHECK = Box(
    4,
    "Check",
    "Data simulated from the fit are set beside the real data, and discussed.",
    "Do your words match the picture, including where the model fits worst?",
)
SENSITIVITY = Box(
    5,
    "Sensitivity",
    "A second sensible prior is tried, to see if the answer moves.",
    "Would someone who disagrees with you accept the other prior as theirs?",
)
CONCLUSION = Box(
    6,
    "Conclusion",
    "A few plain sentences give the answer, its model and its limits.",
    "Would someone who read only this know the answer, and how far to trust it?",
)
REPRODUCIBLE = Box(
    7,
    "Reproducible",
    "A stranger can render the one file, which sets seeds and lists versions.",
    "Are you handing in every file that the report reads?",
)

BOXES = (MODEL, FIT, INTERVAL, CHECK, SENSITIVITY, CONCLUSION, REPRODUCIBLE)
