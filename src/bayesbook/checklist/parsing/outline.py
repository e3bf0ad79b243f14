"""Files a source's sentences and statements under their sections, setting aside what is not yet
the author's own: placeholders, and an assignment's questions and instructions."""

import re
from itertools import count

from bayesbook.checklist.parsing.blocks import Chunk
from bayesbook.checklist.parsing.code import split_statements
from bayesbook.checklist.parsing.files import Source
from bayesbook.checklist.parsing.prose import Heading, plain, split_sentences, split_text
from bayesbook.checklist.report import Line, Passage, Report, Section

_BULLET = r"^[\W\d_]{0,8}(?:[a-h]\) )?"
TO_DO = re.compile(r"\b(?:todo|to-do|tbd|tba|fixme|lorem ipsum)\b|^\W{0,4}to do:")
# A note to oneself is an order or a stub. The same words inside a sentence are ordinary prose.
_NOT_AN_ORDER = r"(?<!\bto )(?<!\bwe )(?<!\bi )(?<!\bcan )(?<!\bcould )"
_STUB_ENDS = r"(?= ?(?:[^\w ]|$)| (?:in|later|soon|here|once|after|when)\b)"
BLANK = re.compile(
    r"\bx{3,}\b|\bx\.x+\b|\?\?\?|_{3}(?<![_a-z]___)|\bplaceholder\b"
    r"|(?:^[\s\-]{0,4}|: ?)(?:\.\.\.|…)$"
    r"|(?<!\w)\[(?:model|estimate|number|value|caveat|result|interval|finding)[a-z ]{0,30}\](?!\()"
    rf"|\b(?:your|{_NOT_AN_ORDER}(?:insert|add|write|put|type)) (?:[\w'-]{{1,20}} ){{1,4}}here\b"
    r"|\b(?:goes|will go) (?:here|in this section)\b"
    r"|[\[<(](?:insert|add|write|fill|your|state|describe|name)\b|\bfill (?:this |me )?in later\b"
    rf"|\b(?:to|will) be (?:written|added|completed|filled){_STUB_ENDS}|\bcoming soon\b"
    r"|\bwill (?:write|add|finish|fill in) (?:this|it)\b"
)
INSTRUCTION = re.compile(
    _BULLET + r"(?:briefly |please |in this section,? (?:you should )?)?"
    r"(?:describe|explain|discuss|summari[sz]e|justify|interpret|comment on|write|provide"
    r"|(?:state|give|report|name|say|include|perform|conduct|compare|try|mention|list)"
    r" (?:a|an|the|your|what|whether|why|how|which|at least|any|one|another)"
    r"|be sure|make sure|remember to|replace this|you should|you must)\b"
    r"|^\W{0,4}(?:your \w{1,20}|this (?:section|paragraph)) (?:should|must)\b|\?$"
)


def outline(source: Source) -> Report:
    report = Report(saved_errors=source.saved_errors)
    items = [
        item
        for block in source.blocks
        for item in ([block] if isinstance(block, Chunk) else split_text(block.lines))
    ]
    title = _title([item for item in items if isinstance(item, Heading)])
    section, blocks = Section(), count()
    for item in items:
        if isinstance(item, Chunk):
            statements = split_statements(item, next(blocks), section)
            (report.code if item.runs else report.unrun_code).extend(statements)
        elif not isinstance(item, Heading):
            _add_paragraph(report, item, next(blocks), section)
        elif item is not title:
            parent = next(outer for outer in section.lineage if outer.level < item.level)
            section = Section(item.title, item.level, parent)
    return report


def _title(headings: list[Heading]) -> Heading | None:
    """A heading over the whole report names its subject, and says nothing of any section."""
    levels = [heading.level for heading in headings]
    return headings[0] if len(levels) > 2 and levels[0] < min(levels[1:]) else None


def _add_paragraph(report: Report, paragraph: list[Line], block: int, section: Section) -> None:
    to_do = False
    for lines in split_sentences(paragraph):
        text = plain(" ".join(line.text for line in lines))
        # What follows a TODO in its paragraph says what is still to be done.
        to_do = to_do or bool(TO_DO.search(text))
        if to_do or BLANK.search(text):
            report.placeholders.append(Passage(lines, text, block, section))
        elif text and not INSTRUCTION.search(text):
            report.prose.append(Passage(lines, text, block, section))
