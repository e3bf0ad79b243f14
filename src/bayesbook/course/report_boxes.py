"""The seven boxes of a finished report, as options."""

from bayesbook.course import ideas
from bayesbook.marking.declare import Option, Selection

BOXES = {
    "Model": "Could a reader tell what was assumed, and why?",
    "Fit": "Have the prior and the data been combined yet?",
    "Interval": "Could a reader tell how far off the estimate might be?",
    "Check": "Has anyone asked whether the model could have produced these data?",
    "Sensitivity": "Would someone who started from other beliefs agree?",
    "Conclusion": "Could a reader who skips the maths tell what was found?",
    "Reproducible": "Could a stranger get the same numbers tomorrow?",
}


def box_tag(box: str) -> str:
    return f"{box.lower()}_box"


def box_selection(why_not: str) -> Selection:
    options = (
        Option(
            box_tag(box),
            box,
            why_not.format(box=box),
            if_missed=question,
            title=f"Counted the {box} box as missing",
            missed_title="Overlooked a box that is missing",
            idea=ideas.REPORT_BOXES,
        )
        for box, question in BOXES.items()
    )
    return Selection(*options, numbered=True)
