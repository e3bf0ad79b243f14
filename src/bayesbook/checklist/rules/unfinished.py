"""No box is ticked while a placeholder or a promise is about it."""

from dataclasses import replace

from bayesbook.checklist.boxes import BOXES
from bayesbook.checklist.findings import BoxStatus, Finding, Quote, need
from bayesbook.checklist.parsing.questions import is_our_question
from bayesbook.checklist.report import Passage, Report
from bayesbook.checklist.rules.search import having, near, under, words

_TOPICS = (
    "model|prior|likelihood|method|justif|reason|why",
    "fit|sampl|mcmc|seed|posterior(?! pred)",
    "interval|estimat|credible|hdi",
    "check|predictive|ppc|simulat|replica",
    "sensitiv|robust|prior",
    "",  # Whatever is left open in a conclusion is about the conclusion.
    "session|reproduc",
)
TOPIC = {box: words(topic) for box, topic in zip(BOXES, _TOPICS, strict=True)}


def hold_back(finding: Finding, report: Report) -> Finding:
    box = finding.box
    notes = in_its_section(finding, report)
    if not notes:
        return finding
    ours = all(is_our_question(note.text) for note in notes)
    if ours and report.has_slot(box) and not report.in_slot(box, report.prose + report.asides):
        advice = "This part of the template is untouched. Replace each TODO with your own words."
        answer = need("Your answer", BoxStatus.MISSING, notes, advice, in_words=True)
        facts = [n for n in finding.needs if not n.in_words and n.status is not BoxStatus.FOUND]
        return replace(finding, needs=(*facts, answer), untouched=True)
    own = next((Quote(note.lines) for note in notes if not is_our_question(note.text)), None)
    advice = f'Finish or delete "{own.text}".' if own else "Answer the TODO and delete it."
    note = need("Finished", BoxStatus.UNSURE, notes, advice)
    return replace(finding, needs=(*finding.needs, note))


def in_its_section(finding: Finding, report: Report) -> list[Passage]:
    if report.has_slot(finding.box):
        answered = report.in_slot(finding.box, report.prose)
        return report.in_slot(finding.box, report.placeholders + report.asides * (not answered))
    quoted = {quote.lines[0] for quote in finding.evidence}
    evidence = [p for p in (*report.prose, *report.code) if p.lines[0] in quoted]
    sections = {passage.section for passage in evidence if passage.section.title}
    notes, topic = [n for n in report.placeholders if n.section in sections], TOPIC[finding.box]
    return having(notes, topic) + under(notes, topic) + near(notes, evidence, 0, 0)
