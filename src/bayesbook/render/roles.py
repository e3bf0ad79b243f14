"""What each cell is for, written in its metadata for the JupyterLab extension to draw.

`extension/src/notebook/roles.ts` reads these shapes.
"""

from collections.abc import Callable
from typing import Any

from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.options import Picked, Sentence
from bayesbook.marking.notation import unformatted
from bayesbook.marking.problem import Problem

KEY = "bayesbook"


def role(name: str, problem: Problem | None = None, /, **details: object) -> dict[str, Any]:
    """A cell's metadata."""
    exercise = {"exercise": problem.exercise.id} if problem else {}
    return {KEY: {"role": name, **exercise, **details}}


def form_of(problem: Problem, part: Part, reworded: Callable[[str], str] = str) -> dict[str, Any]:
    """What a control needs. It holds only what the question shows."""
    kind = problem.kinds[part]
    form: dict[str, Any] = {"name": reworded(part.name), "kind": kind.name, "form": kind.form}
    form["question"] = reworded(problem.public.fill(part.prompt))
    # A drop-down menu can hold only plain text.
    shown = unformatted if isinstance(kind, Sentence) else reworded
    if isinstance(kind, Picked):
        form["menus"] = [
            [{"label": label, "text": shown(each.text)} for label, each in menu.by_label.items()]
            for menu in kind.menus
        ]
    if isinstance(kind, Sentence):
        form["frame"] = list(map(unformatted, kind.frame.split("___")))
    return form
