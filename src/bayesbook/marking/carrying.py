"""What an answer earns when it is right only on the student's own earlier answers."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.samples import Sample
from bayesbook.marking.verdict import Status, Verdict
from bayesbook.models import Distribution

_WRONG = (Status.INCORRECT, Status.FOLLOWS)
# An answer that passes for 0 or 1 by the digits rule is as easily come by as they are.
_NEAR_ONE = 5e-4


def carried_verdict(
    part: Part, answer: Any, inputs: Mapping[Part, Verdict], is_close: bool
) -> Verdict | None:
    """None where it earns nothing by following on, and is to be diagnosed as any other slip.

    `inputs` are the earlier answers that went in. `is_close` says that it is off the reference by
    no more than rounding usually leaves.
    """
    wrong = [earlier for earlier, verdict in inputs.items() if verdict.status in _WRONG]
    if not wrong:
        return Verdict(Status.CORRECT, "That's right.") if is_close else _rounded_away(inputs)
    if not part.kind.is_possible(answer):
        return None
    name = wrong[0].name
    from_nonsense = not all(each.kind.is_possible(inputs[each].value) for each in wrong)
    if from_nonsense if isinstance(part.kind, Picked) else _is_effortless(answer, inputs.values()):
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


def _is_effortless(answer: Any, inputs: Iterable[Verdict]) -> bool:
    """Almost any method gives a 0 or a 1, or hands back the one number that it was fed."""
    numbers = _numbers_in(answer)
    if numbers and all(number == 0 or abs(number - 1) <= _NEAR_ONE for number in numbers):
        return True
    return len(numbers) == 1 and any(_numbers_in(each.value) == numbers for each in inputs)


def _numbers_in(answer: Any) -> set[float]:
    if isinstance(answer, Sample):
        return set(answer.support())
    values = np.ravel(answer.parameters if isinstance(answer, Distribution) else answer)
    return set(values.tolist()) if values.dtype.kind in "if" else set()
