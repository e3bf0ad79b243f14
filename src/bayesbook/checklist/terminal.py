"""A checklist as plain text."""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from bayesbook.checklist.findings import DISCLAIMER, BoxStatus, Finding, Quote

if TYPE_CHECKING:
    from bayesbook.checklist.review import Checklist

MARKS = {BoxStatus.FOUND: "[x]", BoxStatus.MISSING: "[ ]", BoxStatus.UNSURE: "[?]"}


def as_text(checklist: "Checklist", width: int, last_step: str) -> str:
    def wrapped(text: str, first: str = "", rest: str = "") -> str:
        return textwrap.fill(text, width, initial_indent=first, subsequent_indent=rest or first)

    def quoted(quote: Quote) -> str:
        return wrapped(f"{quote.place}: {quote.text}", "      > ", "        ")

    def in_full(finding: Finding) -> Iterator[str]:
        yield f"\n{MARKS[finding.status]} {finding.box.number}. {finding.box.name}: {finding.verdict}"
        if finding.advice:
            yield wrapped(finding.advice, "    ")
        for need in finding.needs:
            yield wrapped(need.label, "    - ", "      ")
            yield from map(quoted, need.quotes)
        if finding.question:
            yield wrapped(f"Ask yourself: {finding.question}", "    ")

    def lines() -> Iterator[str]:
        yield wrapped(checklist.title)
        for finding in checklist.left:
            yield from in_full(finding)
        if checklist.loose_ends:
            yield "\n[ ] Loose ends\n    Replace these with your own words."
            yield from map(quoted, checklist.loose_ends)
        if checklist.traps:
            yield "\nWorth a second look"
        for trap in checklist.traps:
            yield f"\n{quoted(trap.quote)}\n{wrapped(trap.advice, '    ')}"
        if checklist.left and checklist.found:
            yield "\nAlready there"
        for finding in checklist.boxes:
            yield from () if finding in checklist.left else in_full(finding)
        yield "\n" + wrapped(f"{last_step} {DISCLAIMER}".strip())

    return "\n".join(lines())
