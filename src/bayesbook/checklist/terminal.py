"""A checklist as plain text."""

import textwrap
from collections.abc import Iterator, Sequence

from bayesbook.checklist.findings import DISCLAIMER, Finding, Quote, Status, Trap

MARKS = {Status.FOUND: "[x]", Status.MISSING: "[ ]", Status.UNSURE: "[?]"}


def as_text(title: str, boxes: Sequence[Finding], traps: Sequence[Trap], width: int) -> str:
    def wrapped(text: str, first: str = "", rest: str = "") -> str:
        return textwrap.fill(text, width, initial_indent=first, subsequent_indent=rest or first)

    def quoted(quote: Quote) -> str:
        return wrapped(f"{quote.place}: {quote.text}", "    > ", "      ")

    def lines() -> Iterator[str]:
        yield title
        for finding in boxes:
            box, status = finding.box, finding.status
            yield f"\n{MARKS[status]} {box.number}. {box.name}: {status}"
            yield from map(quoted, finding.evidence)
            if finding.advice:
                yield wrapped(finding.advice, "    ")
        if traps:
            yield "\nWorth a second look"
        for trap in traps:
            yield f"\n{quoted(trap.quote)}\n{wrapped(trap.advice, '    ')}"
        yield "\n" + wrapped(DISCLAIMER)

    return "\n".join(lines())
