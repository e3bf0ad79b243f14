"""A part's steps, worked on one problem's numbers."""

import ast
import math
import re
from typing import Any, NamedTuple

import numpy as np

from bayesbook import models
from bayesbook.marking.exercise import Part
from bayesbook.marking.problem import Problem
from bayesbook.marking.scope import Scope

# `{= expression}` or `{name := expression}`, either with a format such as `:.3g`.
_CALCULATION = re.compile(r"\{(?:(\w+) :=|=) ?([^{}]+?)(:(?=[^}])[+,]*(?:\.\d+)?[defg%]?)?\}")


class Working(NamedTuple):
    steps: list[str]
    result: Any
    """The value of the last calculation, or None if there is none."""


def work(problem: Problem, part: Part) -> Working:
    """The steps see the earlier parts' answers but not their own, so they have to reach it."""
    exercise = problem.exercise
    earlier = exercise.parts[: exercise.parts.index(part)]
    answers = {each.key: problem.truth[each.key] for each in earlier if each.judged}
    values: dict[str, Any] = {}
    scope, result = problem.public.replacing(answers), None

    def calculated(field: re.Match[str]) -> str:
        nonlocal result
        name = field[1] or f"calculation_{len(values)}"
        result = _evaluated(field[2], scope.replacing(values), part)
        values[name] = result[()] if isinstance(result, np.ndarray) else result
        return f"{{{name}{field[3] or ''}}}"

    steps = []
    for step in part.steps:
        template = _CALCULATION.sub(calculated, step)
        steps.append(scope.replacing(values).fill(template))
    return Working(steps, result)


def _evaluated(expression: str, scope: Scope, part: Part) -> Any:
    """The expression is the author's, as the rest of a declaration is."""
    tree = ast.parse(expression.strip(), mode="eval")
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    names = {"np": np, "math": math} | {n: getattr(models, n) for n in used & {*models.__all__}}
    if "stats" in used:
        from scipy import stats  # slow to load

        names["stats"] = stats
    beside = getattr(part.reference, "__globals__", {})
    names |= {name: beside[name] for name in used & beside.keys() if name != part.name}
    names |= {name: scope[name] for name in used if name in scope}
    return eval(compile(tree, "<step>", "eval"), names)
