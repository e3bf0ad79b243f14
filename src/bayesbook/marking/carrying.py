"""What an answer earns when it is right only on the student's own earlier answers."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.samples import Sample
from bayesbook.marking.verdict import Status, Verdict
from bayesbook.models import Distribution

_WRONG = (Status.INCORRECT, Status.FOLLOWS)


def carried_verdict(
    part: Part, answer: Any, inputs: Mapping[Part, Verdict], is_close: bool
) -> Verdict | None:
    """None where it earns nothing by following on, and is to be diagnosed as any other slip.

    `inputs` are the earlier answers that went in. `is_close` says that it is off the reference by
    no more than rounding usually leaves.
    """
    wrong = {each: verdict for each, verdict in inputs.items() if verdict.status in _WRONG}
    if not wrong:
        return Verdict(Status.CORRECT, "That's right.") if is_close else _rounded_away(inputs)
    if not part.kind.is_possible(answer):
        return None
    name = next(iter(wrong)).name
    from_nonsense = not all(each.kind.is_possible(verdict.value) for each, verdict in wrong.items())
    if from_nonsense if isinstance(part.kind, Picked) else _is_effortless(answer, wrong):
        return Verdict(
            Status.INCORRECT,
            f"This rests on your `{name}`, which is too far off to show whether the method is "
            "right. Fix that answer, then redo this one.",
        )
    return Verdict(
        Status.FOLLOWS,
        f"This follows from your `{name}`, so the method is right. Fix that answer, then redo "
        "this one.",
    )


def _rounded_away(inputs: Mapping[Part, Verdict]) -> Verdict:
    names = " and ".join(f"`{part.name}`" for part in inputs)
    return Verdict(
        Status.IMPRECISE,
        f"Rounding in your {names} has carried this too far off. Keep more digits there, or type "
        "the calculation itself, then redo this one.",
    )


def _is_effortless(answer: Any, wrong: Mapping[Part, Verdict]) -> bool:
    """Almost any method hands back the one number that it was fed, or makes 0 or 1 of nonsense."""
    numbers = _numbers_in(answer)
    if len(numbers) == 1 and any(_numbers_in(each.value) == numbers for each in wrong.values()):
        return True
    from_known_mistake = any(
        verdict.mistake in {mistake.tag for mistake in part.mistakes if mistake.tag}
        for part, verdict in wrong.items()
    )
    return bool(numbers) and numbers <= {0, 1} and not from_known_mistake


def _numbers_in(answer: Any) -> set[float]:
    if isinstance(answer, Sample):
        return set(answer.support())
    values = np.ravel(answer.parameters if isinstance(answer, Distribution) else answer)
    return set(values.tolist()) if values.dtype.kind in "if" else set()
