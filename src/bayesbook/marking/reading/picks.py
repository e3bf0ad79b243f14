"""Which of a list of options an answer picks, by label or by wording."""

import re
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from numbers import Real

import numpy as np

from bayesbook.marking.reading.numbers import items_of, read_number
from bayesbook.marking.reading.text import refuse_hedge, tidy, without_brackets
from bayesbook.marking.spelling import within_typos

_LABELLED = re.compile(
    r"(?:(?:option|answer|choice|step|box) ?)?[(\[]?([a-z]|\d)(?:[)\].:]+(?: (.+))?| - (.+))?"
)
_FILLER = re.compile(r"^(?:(?:it is|its|closer to|nearer to|nearer|because|the|an?) )+")
_AROUND_PICKS = re.compile(
    r"\b(?:box(?:es)?|steps?|both)\b|^c(?=\()|[{}]|\.$|\b\d[.:]? ?(?=[a-j]\b)"
)
_BETWEEN_PICKS = re.compile(r"(?: ?(?:[,;&+/→>]|->|\band\b|\bthen\b) ?)+")
_EITHER_LABEL = re.compile(r"\b\w\W* or \W*\w\b")
_MOST_PICKS = 50


def find_pick(raw: object, wordings: Mapping[str, Sequence[str]]) -> str | None:
    """The label of the one option that `raw` names. `wordings` holds each label's texts."""
    spellings = [(label, wording_of(text)) for label, texts in wordings.items() for text in texts]
    if isinstance(raw, bool | np.bool_):
        meanings = ("yes", "true") if raw else ("no", "false")
        return _only({label for label, text in spellings if text.split(" ")[0] in meanings})
    if isinstance(raw, Real):
        raw = f"{read_number(raw):g}"
    if not isinstance(raw, str):
        return None
    labelled = _LABELLED.fullmatch(tidy(raw))
    if labelled and labelled[1] in wordings:
        rest = labelled[2] or labelled[3]
        agrees = not rest or _by_wording(wording_of(rest), spellings) == labelled[1]
        return labelled[1] if agrees else None
    return _by_wording(wording_of(raw), spellings)


def split_picks(raw: object) -> list[object]:
    """The separate picks in a list, or in text such as "x, y then z", "xyz" or "2 to 4"."""
    items = list(raw) if isinstance(raw, Set) else items_of(raw)
    if items is not None and len(items) != 1:
        return items[:_MOST_PICKS]
    raw = items[0] if items else raw
    if not isinstance(raw, str):
        return [raw]
    if _EITHER_LABEL.search(tidy(raw)):
        refuse_hedge(raw)
    text = without_brackets(_AROUND_PICKS.sub("", tidy(raw)).strip())
    text = re.sub(r"\b(\d) ?(?:-|:|to|through) ?(\d)\b", _spelled_out, text)
    if re.fullmatch(r"\(?\w\)?(?:[ -]+\(?\w\)?)+|[a-j]{2,8}", text):
        return list(re.sub(r"\W", "", text))
    return [piece for piece in _BETWEEN_PICKS.split(text) if piece]


@lru_cache(maxsize=2048)
def wording_of(text: str) -> str:
    """Text without the case, punctuation and leading small words that people vary."""
    return _FILLER.sub("", " ".join(re.findall(r"-?\d+(?:\.\d+)?|[^\W_]+|[<>]", tidy(text))))


def _by_wording(typed: str, spellings: list[tuple[str, str]]) -> str | None:
    same = {label for label, text in spellings if text == typed}
    begun = {label for label, text in spellings if text.startswith(f"{typed} ")}
    mistyped = {
        label
        for label, text in spellings
        if within_typos(typed, text, 1)
        and len(typed) > 5
        and re.findall(r"[\d<>-]", typed) == re.findall(r"[\d<>-]", text)
    }
    return _only(same or begun or mistyped)


def _only(labels: set[str]) -> str | None:
    return labels.pop() if len(labels) == 1 else None


def _spelled_out(span: re.Match[str]) -> str:
    return ", ".join(map(str, range(int(span[1]), int(span[2]) + 1))) or span[0]
