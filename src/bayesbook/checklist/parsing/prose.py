"""Finds the headings, paragraphs and sentences in a run of Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bayesbook.checklist.report import Line

HASH_HEADING = re.compile(r" {0,3}(#{1,6})(?!#)(.*)")
HTML_HEADING = re.compile(r"\s*+(?:<center>)?<h([1-6])\b[^<>]*+>(.*)", re.IGNORECASE)
LATEX_HEADING = re.compile(r"\s*+\\((?:sub){0,2})section\*?\{(.*)")
UNDERLINE = re.compile(r"(?:={3,}+|-{3,}+)\s*+$")
BOLD_LABEL = re.compile(r"(?:\*\*|__|\\textbf\{)([^*_{}]{3,60})(?:\*\*|__|\})[:.]?(.*)")
PLAIN_LABEL = re.compile(r"((?:conclusion|discussion|limitation)s?)(?::|\s*+$)(.*)", re.IGNORECASE)
LABEL_LEVEL = 7
SPACER = re.compile(r"(?:\s|\\(?:newpage|newline|pagebreak)?|</?br ?/?>|&nbsp;)*+$")

STARTS_AFRESH = re.compile(r"\s*+(?:[-*+]\s|\d{1,3}[.)]\s|\||\\item)")
SENTENCE_GAP = re.compile(
    r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bal\.)\s++(?=[A-Z$*_`\[(])"
)
SENTENCE_ENDS = (".", "!", "?", "\\\\", "|", ".*", ".**")
MOST_LINES_IN_A_SENTENCE = 12

INLINE_VALUE = re.compile(r"`(?:r\s|\{(?:r|python)\})([^`]*+)`|\{\{([^{}]{1,200})\}\}")
MARKUP = re.compile(
    r"\\(?:text\w{0,2}|math\w{2,4}|operatorname|mbox|emph|left|right|quad|newpage)\b"
    r"|\\(?:begin|end|vspace)\{[^{}]{0,30}\}|\\[,;! ]|</?[a-z][^<>]{0,300}>|\{[#.][^{}]{0,200}\}"
    r"|(?<=\]\()[^()\s]*+|^:::++|^[\s>]++|[\\${}*`&]|(?<!\w)_{1,2}(?=[a-z])|(?<=[a-z.])_++(?!\w)"
)
SYMBOLS = {
    **{"’": "'", "−": "-", "–": " - ", "—": " - ", "∼": "~", r"\sim": " ~ ", r"\mid": "|"},
    **{"α": "alpha", "β": "beta", "θ": "theta", "λ": "lambda", "μ": "mu", "σ": "sigma", "π": "pi"},
}


@dataclass(frozen=True)
class Heading:
    title: str
    level: int


def plain(markdown: str) -> str:
    """Lower-case words without markup. Inline code becomes a number, since it will print one."""
    text = INLINE_VALUE.sub("0.5", markdown).lower()
    for symbol, spelling in SYMBOLS.items():
        text = text.replace(symbol, spelling)
    return " ".join(MARKUP.sub("", text).split())


def split_text(lines: list[Line]) -> Iterator[Heading | list[Line]]:
    """Headings, and paragraphs as lists of lines."""
    paragraph: list[Line] = []
    for line in lines:
        heading, rest = _heading(line)
        if UNDERLINE.match(line.text):
            if len(paragraph) == 1 and len(paragraph[0].text.split()) <= 8:
                heading = Heading(plain(paragraph.pop().text), 1 if line.text[0] == "=" else 2)
            rest = ""
        rest = "" if SPACER.match(rest) else rest
        if paragraph and (heading or not rest):
            yield paragraph
            paragraph = []
        if heading:
            yield heading
        if rest:
            paragraph.append(replace(line, text=rest))
    if paragraph:
        yield paragraph


def _heading(line: Line) -> tuple[Heading | None, str]:
    """The heading that a line opens with, if any, and the text that follows it."""
    if match := HASH_HEADING.match(line.text):
        level = len(match[1])
    elif match := HTML_HEADING.match(line.text):
        level = int(match[1])
    elif match := LATEX_HEADING.match(line.text):
        level = 1 + match[1].count("sub")
    elif match := BOLD_LABEL.match(line.text) or PLAIN_LABEL.match(line.text):
        # "**Prior:** Beta(3, 3)" needs its label to make sense, so the line stays whole.
        return Heading(plain(match[1]), LABEL_LEVEL), line.text if match[2].strip() else ""
    else:
        return None, line.text
    title = plain(match[2]).strip("# ")
    # People write whole findings as headings, to make them large.
    return (None, match[2]) if title.count(" ") > 14 else (Heading(title, level), "")


def split_sentences(paragraph: list[Line]) -> Iterator[tuple[Line, ...]]:
    """Each sentence, list item or table row, as the pieces of the lines that it spans."""
    sentence: list[Line] = []
    for line in paragraph:
        for index, piece in enumerate(SENTENCE_GAP.split(line.text.strip())):
            if sentence and (
                index > 0
                or sentence[-1].text.endswith(SENTENCE_ENDS)
                or STARTS_AFRESH.match(piece)
                or len(sentence) == MOST_LINES_IN_A_SENTENCE
            ):
                yield tuple(sentence)
                sentence = []
            sentence.append(replace(line, text=piece))
    yield tuple(sentence)
