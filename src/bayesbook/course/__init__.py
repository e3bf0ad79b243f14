"""The exercises and the misconceptions that they recognise."""

from bayesbook.course.registry import all_exercises, check, exercise, problem, variant

__all__ = ["all_exercises", "check", "exercise", "problem", "variant"]
