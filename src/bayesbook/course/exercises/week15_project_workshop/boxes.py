"""How much is left?"""

from collections.abc import Iterator

from bayesbook.course import topics
from bayesbook.course.report_boxes import BOXES, box_selection, box_tag
from bayesbook.marking.declare import Exercise, Move

boxes = Exercise(
    "boxes",
    "How much is left?",
    "{work} Compare that work with the seven boxes of a finished analysis.",
    topic=topics.REPORTING,
    move=Move.PREDICTION,
    settings=[
        {
            "work": "For a survey of bikers, you have named a prior and a likelihood, updated to "
            "a posterior, and worked out its mean. That is all so far.",
            "done": ("Fit",),
            "arguable": ("Model",),
        },
        {
            "work": "For a count of owls, you have justified a prior and a likelihood, found the "
            "posterior, and given its mean with a 90% credible interval. That is all so far.",
            "done": ("Model", "Fit", "Interval"),
            "arguable": (),
        },
        {
            "work": "For a study of sleep, you have justified a model, fitted it, and compared "
            "data simulated from the fit with the real data. You report a mean, and nothing else.",
            "done": ("Model", "Fit", "Check"),
            "arguable": (),
        },
        {
            "work": "For a poll, you have justified a model, fitted it, given a credible interval, "
            "and shown that two other priors barely move it. That is all so far.",
            "done": ("Model", "Fit", "Interval", "Sensitivity"),
            "arguable": (),
        },
    ],
    section="The seven boxes",
)


@boxes.asks(
    box_selection("The work as described already fills the {box} box. Read it again."),
    hints=[
        "Take the boxes one at a time. For each, look for the words in the story that fill it.",
        "A box counts as done only if the work as described shows it. List all the others.",
    ],
    reason="A box is filled only when the work shows it. Until all seven are filled, the analysis "
    "is a draft.",
)
def boxes_left(done: tuple[str, ...], arguable: tuple[str, ...]) -> Iterator[set[str]]:
    """Which boxes are still to do?"""
    unfinished = {box_tag(box) for box in BOXES if box not in done}
    yield unfinished - set(map(box_tag, arguable))
    if arguable:
        yield unfinished
