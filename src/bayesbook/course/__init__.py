"""The exercises and the misconceptions that they recognise."""

from bayesbook.course.labels import exercise_label, ideas_of, mistake_label
from bayesbook.course.registry import all_exercises, check, exercise, problem, variant

__all__ = [
    "all_exercises",
    "check",
    "exercise",
    "exercise_label",
    "ideas_of",
    "mistake_label",
    "problem",
    "variant",
]
