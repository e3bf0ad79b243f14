"""No box is ticked while its section holds a placeholder or a promise."""

from dataclasses import replace

from bayesbook.checklist.boxes import REPRODUCIBLE
from bayesbook.checklist.findings import BoxStatus, Finding, need
from bayesbook.checklist.parsing.questions import is_our_question
from bayesbook.checklist.report import Passage, Report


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
    advice = "Answer the TODO and delete it." if ours else "Settle what this leaves open."
    note = need("Finished", BoxStatus.UNSURE, notes, advice)
    return replace(finding, needs=(*finding.needs, note))


def in_its_section(finding: Finding, report: Report) -> list[Passage]:
    if report.has_slot(finding.box):
        answered = report.in_slot(finding.box, report.prose)
        return report.in_slot(finding.box, report.placeholders + report.asides * (not answered))
    quoted = {quote.lines[0] for quote in finding.evidence if finding.box is not REPRODUCIBLE}
    sections = {p.section for p in (*report.prose, *report.code) if p.lines[0] in quoted}
    return [note for note in report.placeholders if note.section in sections and note.section.title]
