"""The seven boxes of a finished analysis."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Box:
    number: int
    name: str
    meaning: str


MODEL = Box(1, "Model", "The report states its prior and its likelihood, and says why each suits.")
FIT = Box(2, "Fit", "It reaches a posterior, by exact formula or by simulation from a seed.")
INTERVAL = Box(3, "Interval", "No estimate stands without its credible interval.")
CHECK = Box(4, "Check", "Data simulated from the fit are set beside the real data, and discussed.")
SENSITIVITY = Box(5, "Sensitivity", "A second sensible prior is tried, to see if the answer moves.")
CONCLUSION = Box(
    6, "Conclusion", "A few plain sentences give the answer, its model and its limits."
)
REPRODUCIBLE = Box(
    7, "Reproducible", "A stranger can render the one file, which sets seeds and lists versions."
)

BOXES = (MODEL, FIT, INTERVAL, CHECK, SENSITIVITY, CONCLUSION, REPRODUCIBLE)
