"""Files a source's sentences and statements under their sections."""

import re

from bayesbook.checklist.parsing.blocks import Chunk
from bayesbook.checklist.parsing.code import split_statements
from bayesbook.checklist.parsing.files import Source
from bayesbook.checklist.parsing.moods import TO_DO, Mood, mood_of
from bayesbook.checklist.parsing.prose import (
    INLINE_VALUE,
    Heading,
    plain,
    split_sentences,
    split_text,
)
from bayesbook.checklist.parsing.questions import is_our_question
from bayesbook.checklist.parsing.slots import find_slots
from bayesbook.checklist.report import Line, Passage, Report, Section

PICTURE = re.compile(r"!\[|<img\b|<table\b|\\includegraphics|\\begin\{tabular|^\|[^|]*+\|")
ONLY_A_PICTURE = re.compile(r"!\[[^\[\]]*+\]\(\)\S*+")


def outline(source: Source) -> Report:
    report = Report(saved_errors=source.saved_errors)
    items = [
        item
        for block in source.blocks
        for item in ([block] if isinstance(block, Chunk) else split_text(block.lines))
    ]
    title = _title([item for item in items if isinstance(item, Heading)])
    sections = [Section()]
    placed: list[tuple[Chunk | list[Line], Section]] = []
    for item in items:
        if not isinstance(item, Heading):
            placed.append((item, sections[-1]))
        elif item is not title:
            parent = next(outer for outer in sections[-1].lineage if outer.level < item.level)
            sections.append(Section(item.title, item.level, parent))
    labels = {item.label: section for item, section in placed if isinstance(item, Chunk)}
    report.slots = find_slots(sections[1:], labels)
    for block, (content, section) in enumerate(placed):
        if isinstance(content, Chunk):
            statements = split_statements(content, block, section)
            (report.code if content.runs else report.unrun_code).extend(statements)
        else:
            _add_paragraph(report, content, block, section)
    return report


def _title(headings: list[Heading]) -> Heading | None:
    """A heading over the whole report names its subject, and says nothing of any section."""
    levels = [heading.level for heading in headings]
    return headings[0] if len(levels) > 2 and levels[0] < min(levels[1:]) else None


def _add_paragraph(report: Report, paragraph: list[Line], block: int, section: Section) -> None:
    piles = {Mood.STATEMENT: report.prose, Mood.ASIDE: report.asides}
    own_note = False
    for lines in split_sentences(paragraph):
        written = " ".join(line.text for line in lines)
        sentence = Passage(lines, plain(written), block, section)
        if PICTURE.search(written):
            report.pictures.append(sentence)
        ours, to_do = is_our_question(sentence.text), bool(TO_DO.search(sentence.text))
        # What follows the author's own TODO says what is still to be done.
        own_note = own_note or (to_do and not ours)
        mood = Mood.INSTRUCTION if ours else mood_of(sentence.text, section in report.slots)
        if to_do or own_note or mood is Mood.PLACEHOLDER:
            report.placeholders.append(sentence)
        elif mood in piles and re.search(r"\w", ONLY_A_PICTURE.sub("", sentence.text)):
            piles[mood].append(sentence)
            for inline in INLINE_VALUE.finditer(written):
                report.inline_names.update(re.findall(r"\w[\w.]*+", inline[0]))
