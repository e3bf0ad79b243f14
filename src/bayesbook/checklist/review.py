"""Holds a report against every box and trap."""

from dataclasses import dataclass, replace
from typing import Any

from bayesbook.checklist.boxes import REPRODUCIBLE
from bayesbook.checklist.findings import DISCLAIMER, Finding, Quote, Status, Trap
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
from bayesbook.checklist.terminal import as_text

RULES = (model, fit, interval, check, sensitivity, conclusion, reproducible)


@dataclass(frozen=True)
class Checklist:
    name: str
    boxes: tuple[Finding, ...]
    traps: tuple[Trap, ...]

    @property
    def found(self) -> int:
        return sum(finding.status is Status.FOUND for finding in self.boxes)

    @property
    def title(self) -> str:
        return f"{self.name}: {self.found} of {len(self.boxes)} boxes found"

    def as_text(self, width: int = 88) -> str:
        return as_text(self.title, self.boxes, self.traps, width)

    def __repr__(self) -> str:
        return self.as_text()

    def _repr_html_(self) -> str:
        from bayesbook.render.pages import render  # A terminal need not wait for Jinja.

        return render("checklist/boxes.html", checklist=self, disclaimer=DISCLAIMER)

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
    """A box is not yet found while its section holds a placeholder. Box 7 has no one section."""
    if finding.status is not Status.FOUND or finding.box is REPRODUCIBLE:
        return finding
    quoted = {quote.lines[0] for quote in finding.evidence}
    sections = {p.section for p in (*report.prose, *report.code) if p.lines[0] in quoted}
    for placeholder in report.placeholders:
        if placeholder.section in sections and placeholder.section.title:
            return replace(
                finding,
                status=Status.UNSURE,
                advice="This section still holds a placeholder. Replace it with your own words.",
                evidence=(Quote(placeholder.lines),),
            )
    return finding
