"""Answers that are not there: untouched, emptied, or written under a misspelt name."""

from collections.abc import Collection, Mapping

from bayesbook.marking.reading.text import visible
from bayesbook.marking.spelling import within_typos
from bayesbook.marking.verdict import Status, Verdict

UNTOUCHED = Verdict(Status.BLANK, "Replace the three dots with your answer, then run that cell.")
"""Blank, with no sign of a try such as a misspelt name."""

_MOST_TYPOS = 2
_FILLER = " \t\r\n.…\xa0"
_LONGEST_BLANK = 1000


def is_blank(raw: object) -> bool:
    if isinstance(raw, str):
        return not visible(raw.strip(_FILLER)[:_LONGEST_BLANK]).strip(_FILLER)
    if isinstance(raw, (list, tuple, set)):
        return all(item is ... for item in raw)
    return raw is ... or raw is None


def blank_verdict(name: str, answers: Mapping[str, object], taken: Collection[str]) -> Verdict:
    """`taken` holds the names that belong to other answers."""
    for other in answers:
        if other not in taken and looks_like(other, name) and not is_blank(answers[other]):
            message = f"You have set `{other}`. Did you mean `{name}`? The name must match exactly."
            return Verdict(Status.BLANK, message)
    if answers.get(name, ...) is None:
        return Verdict(
            Status.BLANK,
            "This holds `None`, which is what `print(...)` gives back. Assign the value itself.",
        )
    return UNTOUCHED


def looks_like(typed: object, name: str) -> bool:
    return (
        isinstance(typed, str)
        and within_typos(typed.lower(), name, _MOST_TYPOS)
        and typed.isidentifier()
    )
