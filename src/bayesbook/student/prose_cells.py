"""Keeping quotation marks and LaTeX in a student's own words from breaking the cell."""

import re

from bayesbook.student.source import parsed

# From a `_words` assignment to the next answer or check, or the end of the cell.
_WORDS = re.compile(
    r"^(\w+_words)[ \t]*=(?!=)(.*?)(?=^[a-z]\w*_\w+ ?=|^grader\.|\Z)", re.MULTILINE | re.DOTALL
)
_OPENING = re.compile(r"""\A[rRfF]?(?:"{3}|'{3}|["'“”‘’]{1,3})""")
_CLOSING = re.compile(r"""(?:"{3}|'{3}|["'“”‘’])\Z""")


def mend(source: str) -> str:
    if "_words" not in source:
        return source
    if not parsed(source):
        return _WORDS.sub(_requoted, source)
    # In ordinary quotes, the \t of \theta would turn into a tab.
    return re.sub(r"""(?m)^(\w+_words *= *)(?=["'][^\n]*\\[a-z]{2})""", r"\1r", source)


def _requoted(assignment: re.Match[str]) -> str:
    if parsed(assignment[0]):
        return assignment[0]
    prose = _CLOSING.sub("", _OPENING.sub("", assignment[2].strip()))
    return f"{assignment[1]} = {prose!r}" + "\n" * assignment[0].count("\n")
