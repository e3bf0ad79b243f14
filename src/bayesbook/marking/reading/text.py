"""Typed or pasted text, brought to one plain spelling."""

import re
import unicodedata

from bayesbook.marking.verdict import Remark

LONGEST_TEXT = 1000

_SYMBOLS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("∙⋅•‧・", "·")
    | {"×": "*", "∗": "*", "÷": "/", "∕": "/", "⁄": "/"}
    | dict.fromkeys("$\"“”‘’'`", "")
)
_SUPERSCRIPT = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_FRACTION = re.compile(r"(?:(\d+) ?)?([¼-¾⅐-⅞])")
_CONSOLE_PREFIX = re.compile(r"(?m)^ *(?:(?:#+>? *)?\[\d+\] +(?=[-\d.\"])|Out\[\d+\]:)")
_NUMPY_PRINTOUT = re.compile(
    r"\b(?:np\.)?(?:float\d+|int\d+|str_|array)\(([^()]*?)(?:, dtype=[^()]*)?\)"
)


def tidy(text: str) -> str:
    """Lower case, plain symbols and single spaces, without what R and NumPy print around values."""
    if len(text) > LONGEST_TEXT:
        raise Remark("This text is far longer than an answer needs. Keep just the answer.")
    text = _SUPERSCRIPT.sub(r"^\g<0>", visible(text))
    text = _FRACTION.sub(lambda mixed: f"({mixed[1] or 0}+{mixed[2]})", text)
    text = _CONSOLE_PREFIX.sub("", unicodedata.normalize("NFKC", text))
    return " ".join(_NUMPY_PRINTOUT.sub(r"\1", text.translate(_SYMBOLS)).lower().split())


def visible(text: str) -> str:
    """Without the zero-width spaces and direction marks that come along with a paste."""
    if text.isascii() or text.isprintable():
        return text
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def without_brackets(text: str) -> str:
    wrapped = re.fullmatch(r"[(\[]((?:[^()]|\([^()]*\))*)[)\]]", text)
    return wrapped[1].strip() if wrapped else text


def refuse_hedge(text: str) -> None:
    """For text that could not be read as one answer."""
    if re.search(r"\S (?:or|vs\.?|versus|maybe) \S", tidy(text)):
        raise Remark("This offers more than one answer. Which one is yours? Keep only that.")
