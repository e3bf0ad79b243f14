"""Recognises a report that was started from one of our templates, whatever else has changed."""

import re

from bayesbook.checklist.boxes import BOXES, CONCLUSION, REPRODUCIBLE, SENSITIVITY, Box
from bayesbook.checklist.report import Section

HEADINGS = ("model", "fit", "estimate and interval", "check", "sensitivity", "conclusion")
BY_HEADING = dict(zip((*HEADINGS, "session information"), BOXES, strict=True))
BY_LABEL = {box.name.lower(): box for box in BOXES[:5]} | {"session": REPRODUCIBLE}
NUMBERING = re.compile(r"^[\W\d]*+")
ENOUGH_SIGNS = 5


def find_slots(sections: list[Section], labels: dict[str, Section]) -> dict[Section, Box]:
    """The box that each section answers, by its heading or the label of its chunk."""
    headed = {s: box for s in sections if (box := BY_HEADING.get(NUMBERING.sub("", s.title)))}
    labelled = {labels[label]: box for label, box in BY_LABEL.items() if label in labels}
    if max(len(set(headed.values())), len(labelled)) < ENOUGH_SIGNS:
        return {}
    known = labelled | headed
    slots: dict[Section, Box] = {}
    latest = None
    for section in sections:
        box = next((known[outer] for outer in section.lineage if outer in known), None)
        if box is None and latest is SENSITIVITY and CONCLUSION not in known.values():
            box = known[section] = CONCLUSION
        if box:
            slots[section] = latest = box
    return slots
