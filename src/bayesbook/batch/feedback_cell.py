"""Our feedback inside a gradebook cell, beside whatever a TA has typed there."""

import hashlib
import html
import re
from collections.abc import Sequence

from markupsafe import Markup

HEADING = "Workbook feedback (practice, not graded)"
_CLOSING = "End of workbook feedback"

_BREAK = r"<br\s*/?>|\n"
_OURS = re.compile(
    rf"({re.escape(HEADING)}(?:(?!{re.escape(HEADING)}).)*?){_CLOSING} \((\w{{6}})\)", re.S
)
# Release 0.1.0 wrote no closing line, but always ended on one of these.
_LAST_LINES_OF_0_1 = re.compile(
    rf"(?:{_BREAK})(?:Revisit “[^<]*? for a fresh problem\."
    r"|Look again at “[^<]*? could not be checked\."
    r"|Carry on with “[^<]*? run hint\([^)<]*\)\."
    r"|Take a second look at your own words in “[^<]*?”\."
    r"|Every answer that we can check is right\. Run practice\(\) for fresh problems\."
    r"|Not checked: [^<]*?(?:the \.ipynb file(?: and hand it in again)?\.|was handed in\?"
    r"|it was not run\.))"
)
_LOOSE_BREAKS = re.compile(rf"\A(?:{_BREAK}|\s)+|(?:<br\s*/?>\s*)+\Z")


def with_feedback(cell: str, lines: Sequence[str]) -> str:
    """What an earlier run wrote is replaced where it stands, unless a TA has written inside it."""
    body = html.escape("\n".join([HEADING, *lines, ""])).replace("\n", "<br>")
    ours = f"{body}{_CLOSING} ({_digest(body)})"
    start, end = _earlier_feedback(cell)
    above, below = (_LOOSE_BREAKS.sub("", text) for text in (cell[:start], cell[end:]))
    return "<br><br>".join(text for text in (above, ours, below) if text.strip())


def _earlier_feedback(cell: str) -> tuple[int, int]:
    for block in _OURS.finditer(cell):
        if _digest(block[1]) == block[2]:
            return block.span()
    if HEADING in cell and _CLOSING not in cell:
        start = cell.index(HEADING)
        if ends := [line.end() for line in _LAST_LINES_OF_0_1.finditer(cell, start)]:
            return start, ends[-1]
    return len(cell), len(cell)


def _digest(body: str) -> str:
    """Of the words alone, since Blackboard's editor rewrites tags, entities and spaces."""
    words = "".join(Markup(body).striptags().split())
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:6]
