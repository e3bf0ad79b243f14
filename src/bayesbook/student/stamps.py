"""Telling whether a saved seed still gives the problem that the student saw."""

import hashlib
import re

from bayesbook.marking.problem import Problem


def stamp_of(problem: Problem) -> str:
    """A digest of the setting, numbers and options, which rewording a question leaves alone."""
    numbers = re.findall(r"-?\d+(?:\.\d+)?", " ".join([problem.prompt, *problem.provided()]))
    options = [kind.listing() for kind in problem.kinds.values()]
    setting = problem.exercise.settings.index(problem.setting)
    return hashlib.sha256(repr((setting, numbers, options)).encode()).hexdigest()[:6]
