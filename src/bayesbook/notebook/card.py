"""What a check gives back: the verdicts on one exercise, shown as a card."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from typing import Any

import numpy as np

from bayesbook.marking.kinds.base import Kind
from bayesbook.marking.kinds.draws import Draws
from bayesbook.marking.kinds.function import Function
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.problem import Problem
from bayesbook.marking.verdict import Feedback
from bayesbook.models import Beta, Gamma, Normal
from bayesbook.notebook.card_record import LONGEST_TEXT, RecordedPart, as_html, is_small
from bayesbook.render.cards import card_html, card_text
from bayesbook.render.pictures import pictures_for

_LONGEST_READ = 200


@dataclass(repr=False, eq=False)
class Card:
    problem: Problem
    feedback: Feedback
    footer: str
    record: Mapping[str, RecordedPart]

    def _repr_html_(self) -> str:
        pictures = pictures_for(self.problem, self.feedback)
        card = card_html(self.feedback, pictures, self.footer, self.problem)
        return card + as_html(self.record)

    def __repr__(self) -> str:
        return card_text(self.feedback, self.footer)


def record_of(
    problem: Problem,
    feedback: Feedback,
    origins: Mapping[str, str],
    tries: Mapping[str, tuple[str, ...]],
) -> dict[str, RecordedPart]:
    entries, is_whole = {}, True
    for part, kind in problem.kinds.items():
        verdict = feedback.parts[part.name]
        value = _kept(kind, verdict.value)
        is_whole = is_whole and (value is not None or not verdict.read)
        entries[part.name] = RecordedPart(
            verdict.status,
            verdict.mistake or "",
            " ".join(verdict.read[:_LONGEST_READ].split()),
            problem.seed,
            origins.get(part.name, ""),
            value,
            "" if is_whole else verdict.message[:LONGEST_TEXT],
            tries.get(part.name, ()),
        )
    return entries


def _kept(kind: Kind[Any], value: Any) -> object:
    """The answer as JSON that the kind reads back, or None where that would be too much."""
    if value is None or isinstance(kind, Draws | Function):
        return None
    if isinstance(kind, Picked):
        value = kind.typed(value)
    elif isinstance(value, Beta | Gamma | Normal):
        value = f"{type(value).__name__}{tuple(map(float, astuple(value)))}"
    elif isinstance(value, tuple | np.ndarray):
        value = np.asarray(value).tolist()
    return value if is_small(value) else None
