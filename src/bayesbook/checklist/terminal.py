"""A checklist as plain text."""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from bayesbook.checklist.findings import DISCLAIMER, BoxStatus, Finding, Quote

if TYPE_CHECKING:
    from bayesbook.checklist.review import Checklist

MARKS = {BoxStatus.FOUND: "[x]", BoxStatus.MISSING: "[ ]", BoxStatus.UNSURE: "[?]"}


def as_text(checklist: "Checklist", width: int, last_step: str) -> str:
    return "\n".join(
        "\n" * text.startswith("\n")
        + textwrap.fill(text.strip(), width, initial_indent=lead, subsequent_indent=" " * len(lead))
        for lead, text in _paragraphs(checklist, last_step)
    )


def _paragraphs(checklist: "Checklist", last_step: str) -> Iterator[tuple[str, str]]:
    """Each with its indent. What is left to do comes first."""
    yield "", checklist.title
    for finding in checklist.left:
        yield from _in_full(finding)
    if checklist.loose_ends:
        yield "", "\n[ ] Loose ends: replace these with your own words"
        yield from map(_quoted, checklist.loose_ends)
    if checklist.traps:
        yield "", "\nWorth a second look"
    for trap in checklist.traps:
        yield from (("    - ", trap.advice), _quoted(trap.quote))
    if checklist.left and checklist.found:
        yield "", "\nAlready there"
    for finding in checklist.boxes:
        yield from () if finding in checklist.left else _in_full(finding)
    yield "", f"\n{last_step} {DISCLAIMER}"


def _in_full(finding: Finding) -> Iterator[tuple[str, str]]:
    box = finding.box
    yield "", f"\n{MARKS[finding.status]} {box.number}. {box.name}: {finding.verdict}"
    if finding.advice:
        yield "    ", finding.advice
    for need in finding.needs:
        yield "    - ", need.label
        yield from map(_quoted, need.quotes)
    if finding.question:
        yield "    ", f"Ask yourself: {finding.question}"


def _quoted(quote: Quote) -> tuple[str, str]:
    return "      > ", f"{quote.place}: {quote.text}"
