"""Marking an exercise's parts in order, carrying the student's earlier answers forward."""

import reprlib
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bayesbook.marking.blanks import blank_verdict, is_blank
from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.base import Kind
from bayesbook.marking.kinds.words import Words
from bayesbook.marking.ruling import Case
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Remark, Status, Verdict

_LONGEST_QUOTE = 120


@dataclass(frozen=True)
class Unusable:
    """Stands in for an answer whose cell did not do its job, so that no old value is ticked."""

    reason: str
    typed: str = ""


def mark(
    kinds: Mapping[Part, Kind[Any]], public: Scope, truth: Scope, answers: Mapping[str, object]
) -> dict[str, Verdict]:
    earlier: dict[Part, Verdict] = {}
    names = {part.name for part in kinds}
    # A warning on stderr would clutter the card, and nbgrader takes it for a failure.
    with warnings.catch_warnings(action="ignore"):
        for part, kind in kinds.items():
            raw = answers.get(part.name)
            try:
                if is_blank(raw):
                    verdict = blank_verdict(part.name, answers, names)
                else:
                    verdict = _mark_part(Case(part, kind, public, truth, earlier), raw)
                if verdict.status is Status.CORRECT and len(truth.alternatives(part.key)) > 1:
                    truth = truth.replacing({part.key: verdict.value})
            except Exception as error:
                verdict = Verdict(
                    Status.ERROR,
                    f"The checker failed on this answer (`{type(error).__name__}`). That is its "
                    "fault, not yours. Please tell your instructor.",
                    fault=error,
                )
            earlier[part] = verdict
    return {part.name: verdict for part, verdict in earlier.items()}


def _mark_part(case: Case, raw: object) -> Verdict:
    if isinstance(raw, Unusable):
        return Verdict(Status.UNREADABLE, raw.reason, read=raw.typed[:_LONGEST_QUOTE])
    kind = case.kind
    try:
        answer = kind.read(raw, case.right[0] if case.part.judged else None)
    except Remark as remark:
        return replace(remark.verdict, read=_quoted(raw))
    verdict = kind.note(answer, case.public) if isinstance(kind, Words) else case.rule_on(answer)
    return replace(verdict, read=kind.show(answer), value=answer)


def _quoted(raw: Any) -> str:
    """A short likeness of an answer that could not be read, the same on every run."""
    if callable(raw):
        return str(getattr(raw, "__name__", "a function"))
    if hasattr(raw, "dist") and hasattr(raw, "kwds"):
        arguments = [*map(str, raw.args), *(f"{name}={value}" for name, value in raw.kwds.items())]
        return f"stats.{raw.dist.name}({', '.join(arguments)})"[:_LONGEST_QUOTE]
    if isinstance(raw, int) and raw.bit_length() > 200:
        return "a very large number"
    shortener = reprlib.Repr()
    shortener.maxstring = shortener.maxother = _LONGEST_QUOTE
    text = " ".join(shortener.repr(raw).split())[:_LONGEST_QUOTE]
    return f"a {type(raw).__name__}" if " at 0x" in text else text
