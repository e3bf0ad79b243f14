"""Holds a report against every box and trap."""

from dataclasses import dataclass, replace
from typing import Any

from bayesbook.checklist.findings import Finding, Quote, Status, Trap
from bayesbook.checklist.parsing.files import Source
from bayesbook.checklist.parsing.outline import outline
from bayesbook.checklist.report import Report
from bayesbook.checklist.rules import (
    check,
    conclusion,
    fit,
    interval,
    model,
    reproducible,
    sensitivity,
)
from bayesbook.checklist.rules.traps import find_traps

RULES = (model, fit, interval, check, sensitivity, conclusion, reproducible)
DISCLAIMER = (
    "This looks for evidence of each box. It does not judge whether the analysis is any good, "
    "and it can be wrong: read the lines that it quotes."
)


@dataclass(frozen=True)
class Checklist:
    name: str
    boxes: tuple[Finding, ...]
    traps: tuple[Trap, ...]

    @property
    def found(self) -> int:
        return sum(finding.status is Status.FOUND for finding in self.boxes)

    def as_json(self) -> dict[str, Any]:
        return {
            "report": self.name,
            "boxes": [finding.as_json() for finding in self.boxes],
            "traps": [trap.as_json() for trap in self.traps],
            "note": DISCLAIMER,
        }


def review(name: str, source: Source) -> Checklist:
    report = outline(source)
    boxes = tuple(_unless_unfinished(rule.judge(report), report) for rule in RULES)
    return Checklist(name, boxes, tuple(find_traps(report)))


def _unless_unfinished(finding: Finding, report: Report) -> Finding:
    """A box is not yet found while its evidence shares a section with a placeholder."""
    if finding.status is not Status.FOUND:
        return finding
    quoted = {quote.lines[0] for quote in finding.evidence}
    sections = {p.section for p in (*report.prose, *report.code) if p.lines[0] in quoted}
    for placeholder in report.placeholders:
        if placeholder.section in sections and placeholder.section.heading:
            return replace(
                finding,
                status=Status.UNSURE,
                advice="This section still holds a placeholder. Replace it with your own words.",
                evidence=(Quote(placeholder.lines),),
            )
    return finding
