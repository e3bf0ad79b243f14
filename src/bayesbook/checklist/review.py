"""Holds a report against every box and trap."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from bayesbook.checklist.findings import DISCLAIMER, BoxStatus, Finding, Quote, Trap, line_as_json
from bayesbook.checklist.parsing.files import Source, read_source
from bayesbook.checklist.parsing.outline import outline
from bayesbook.checklist.project import EXAMPLE
from bayesbook.checklist.report import Report
from bayesbook.checklist.rules import (
    check,
    conclusion,
    fit,
    interval,
    model,
    reproducible,
    sensitivity,
    unfinished,
)
from bayesbook.checklist.rules.traps import MOST_OF_A_KIND, find_traps
from bayesbook.checklist.terminal import as_text

RULES = (model, fit, interval, check, sensitivity, conclusion, reproducible)
BLANK_TITLE = re.compile(r'title: "Your question, in a few words"|author: "Your name"')
SHARE_OF_THE_EXAMPLE = 0.8


@dataclass(frozen=True)
class Checklist:
    name: str
    boxes: tuple[Finding, ...]
    traps: tuple[Trap, ...]
    loose_ends: tuple[Quote, ...] = ()
    """Placeholders and promises that belong to no box."""
    is_example: bool = False
    was_run: bool = False

    @property
    def found(self) -> int:
        return len(self.boxes) - len(self.left)

    @property
    def left(self) -> list[Finding]:
        return [finding for finding in self.boxes if finding.status is not BoxStatus.FOUND]

    @property
    def untouched(self) -> bool:
        return all(finding.untouched for finding in self.boxes[:-1])

    @property
    def title(self) -> str:
        return f"{self.name}: {self.summary}"

    @property
    def summary(self) -> str:
        if self.untouched:
            return "this is the template, untouched"
        if self.is_example:
            return "this is our example, not a report of your own"
        parts = [finding.box.name for finding in self.left] + ["loose ends"] * bool(self.loose_ends)
        if parts:
            return f"left to do: {', '.join(parts)}"
        unproved = "" if self.was_run else ", but its code has not been run"
        return f"no part seems to be missing{unproved}. Now answer the question under each box"

    def last_step(self, how: str = "run=True") -> str:
        """What reading leaves unproved. `how` is the way to ask for a run."""
        return "" if self.was_run else f"No code was run. To see if the report renders, add {how}."

    def as_text(self, width: int = 88, how: str = "run=True") -> str:
        return as_text(self, width, self.last_step(how))

    def __repr__(self) -> str:
        return self.as_text()

    def _repr_html_(self) -> str:
        from bayesbook.render.pages import render  # A terminal need not wait for Jinja.

        closing = f"{self.last_step()} {DISCLAIMER}"
        return render("checklist/boxes.html", checklist=self, disclaimer=closing)

    def as_json(self) -> dict[str, Any]:
        return {
            "report": self.name,
            "summary": self.summary,
            "boxes": [finding.as_json() for finding in self.boxes],
            "loose_ends": [line_as_json(quote.lines[0]) for quote in self.loose_ends],
            "traps": [trap.as_json() for trap in self.traps],
            "note": DISCLAIMER,
        }


def review(name: str, source: Source) -> Checklist:
    report = outline(source)
    findings = [rule.judge(report) for rule in RULES]
    claimed = {note for f in findings for note in unfinished.in_its_section(f, report)}
    loose_ends = [Quote((line,)) for line in source.lines[:20] if BLANK_TITLE.match(line.text)]
    loose_ends += [Quote(note.lines) for note in report.placeholders if note not in claimed]
    return Checklist(
        name,
        tuple(unfinished.hold_back(finding, report) for finding in findings),
        tuple(find_traps(report)),
        tuple(loose_ends[:MOST_OF_A_KIND]),
        _is_the_example(report),
    )


def _is_the_example(report: Report) -> bool:
    if not (report.slots and report.prose):
        return False
    copied = sum(sentence.text in _example_sentences() for sentence in report.prose)
    return copied >= SHARE_OF_THE_EXAMPLE * len(report.prose)


@cache
def _example_sentences() -> set[str]:
    return {sentence.text for sentence in outline(read_source(EXAMPLE / "report.qmd")).prose}
