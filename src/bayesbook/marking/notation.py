"""Mathematics between dollar signs, in the course's own texts and never in a student's."""

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

# Pandoc's rule, under which "$5 and $10" is money. Code is matched only to be passed over.
MATHEMATICS = re.compile(
    r"`[^`]*`|\\\$"
    r"|\$\$(?P<display>[^$]+)\$\$"
    r"|\$(?P<inline>[^\s$](?:(?:[^$\n]|\n(?!\n))*[^\s$\\])?)\$(?!\d)"
)
_SCRIPTS = {
    "_": str.maketrans("0123456789ijn", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ"),
    "^": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
}
_SMALL = re.compile(r"_(?:\d+|[ijn])(?![A-Za-z\d.])|_\d+(?!\.?\d)|\^\d+(?!\.?\d)")
_ONE_TERM = re.compile(r"[\d.,]+|(?:[A-Za-z]{3,}|.)[\u0300-\u036f]?(?:[_^]\w+)*|\w*\([^()]*\)")
_SPACED = set("=≈≠<>≤≥∝∼~+−×·±∣→")
_ACCENTS = {"¯": "\u0304", "―": "\u0304", "^": "\u0302", "~": "\u0303"}
_BETWEEN = {"mfrac": "/", "msub": "_", "msup": "^", "msubsup": "_^", "munderover": "_^"}
_MARKS = re.compile(r"`([^`]*)`|(?<![\w*)])(\*\*?)(?=\w)([^*]+)\2(?![\w*])|\\(?=\$)")
_HIDDEN = "display:none"


def formula_in(found: re.Match[str]) -> str | None:
    return found["display"] or found["inline"]


def without_latex(text: str) -> str:
    """The text with each formula on one line of Unicode, for a terminal or a label."""
    return MATHEMATICS.sub(lambda m: as_text(tex) if (tex := formula_in(m)) else m[0], text)


def unformatted(markdown: str) -> str:
    """A phrase without its backticks, emphasis and LaTeX."""
    return _MARKS.sub(lambda marked: marked[1] or marked[3] or "", without_latex(markdown))


@lru_cache(maxsize=1024)
def as_mathml(latex: str, display: bool = False) -> str:
    """Browsers typeset MathML themselves, so a page needs no script and no network."""
    return tostring(_parsed(latex, "block" if display else "inline"), encoding="unicode")


@lru_cache(maxsize=1024)
def as_text(latex: str) -> str:
    line = " ".join(_text_of(_parsed(latex, "inline")).replace("∣", "|").split())
    return _SMALL.sub(lambda small: small[0][1:].translate(_SCRIPTS[small[0][0]]), line)


def _parsed(latex: str, display: str) -> Element:
    from latex2mathml.converter import convert_to_element  # slow to load, and seldom needed

    try:
        tree = convert_to_element(latex, display=display)
        _spell_out(tree)
    except Exception:  # its errors share no base; the build reports the backslash that is left
        tree = Element("math")
        SubElement(tree, "mtext").text = f"\\({latex}\\)"
    return tree


def _spell_out(element: Element) -> None:
    """Add, unseen, the brackets and signs that the formula needs when it is read as one line.

    That line is what a terminal prints, and what is left where a notebook strips the markup.
    """
    element.text = html.unescape(element.text or "")
    if element.text == "~" and element.tag == "mi":
        element.tag, element.text = "mo", "∼"
    if element.text in ("(", ")", "[", "]") and "minsize" not in element.attrib:
        element.attrib.setdefault("stretchy", "false")
    for child in element:
        _spell_out(child)
    if element.tag == "mrow":
        _space_out(element)
    elif element.tag == "msqrt":
        element[:] = [_unseen("√"), _bracketed(_row(*element))]
    elif element.tag == "mover" and (accent := _ACCENTS.get(element[1].text or "")):
        element[1].set("data-text", accent)
    elif element.get("linethickness") == "0":
        element[1] = _row(_unseen(" choose "), element[1])
    elif element.tag == "mfrac":
        element.set("displaystyle", "true")  # or it is too small to read in a line
        top, bottom = map(_bracketed, element)
        element[:] = [top, _row(_unseen("/"), bottom)]
    elif signs := _BETWEEN.get(element.tag):
        scripts = zip(signs, element[1:], strict=True)
        element[1:] = [_row(_unseen(sign), _bracketed(script)) for sign, script in scripts]


def _space_out(row: Element) -> None:
    spaced: list[Element] = []
    for before, child in zip([None, *row], row, strict=False):
        follows_a_term = before is not None and before.text not in {*_SPACED, "(", ","}
        is_function = child.tag != "mn" and child.tag != "mtext" and len(child.text or "") > 1
        if (child.text in _SPACED and follows_a_term) or child.tag == "mspace":
            spaced += [_unseen(" "), child, _unseen(" ")]
        elif before is not None and _ends_open(before) and child.text not in (")", ",", "."):
            spaced += [_unseen(" "), child]
        elif is_function:
            spaced += [child, Element("mspace", width="0.1em"), _unseen(" ")]
        elif child.text == "," and before is not None:
            spaced += [child, _unseen(" ")]
        else:
            spaced.append(child)
    row[:] = spaced


def _ends_open(element: Element) -> bool:
    """Whether what comes next could be taken for part of a denominator or a script."""
    return element.tag in _BETWEEN and not element.get("linethickness")


def _bracketed(term: Element) -> Element:
    if _ONE_TERM.fullmatch(_text_of(term).strip()):
        return term
    return _row(_unseen("("), term, _unseen(")"))


def _text_of(element: Element) -> str:
    return element.get("data-text", element.text or "") + "".join(map(_text_of, element))


def _row(*children: Element) -> Element:
    row = Element("mrow")
    row.extend(children)
    return row


def _unseen(text: str) -> Element:
    element = Element("mtext", style=_HIDDEN)
    element.text = text
    return element
