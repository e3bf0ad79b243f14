"""The seven boxes of a finished report, as options."""

from bayesbook.course import ideas
from bayesbook.marking.declare import Option, Selection

BOXES = {
    "Model": "A reader cannot yet tell what was assumed, and why.",
    "Fit": "The prior and the data have not yet been combined.",
    "Interval": "A reader cannot yet tell how far off the estimate might be.",
    "Check": "Nobody has asked whether the model could have produced these data.",
    "Sensitivity": "A reader cannot yet tell whether someone with other beliefs would agree.",
    "Conclusion": "A reader who skips the math cannot yet tell what was found.",
    "Reproducible": "Nothing shows that a stranger would get the same numbers.",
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
