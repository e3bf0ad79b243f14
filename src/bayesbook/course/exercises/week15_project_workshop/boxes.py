"""How much is left?"""

from collections.abc import Iterator

from bayesbook.course import topics
from bayesbook.course.report_boxes import BOXES, box_selection, box_tag
from bayesbook.marking.declare import Exercise, Move

boxes = Exercise(
    "boxes",
    "How much is left?",
    "{work} Hold that work against the seven boxes of a finished analysis.",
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
            "work": "For a study of sleep, you have justified a model, fitted it, and set data "
            "simulated from the fit beside the real data. You report a bare mean, and no more.",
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
)


@boxes.asks(
    box_selection("Read the work again. Which part of it already fills the {box} box?"),
    hints=[
        "Take the boxes one by one. For each, can you point to the line that fills it?",
        "A box counts as done only if the work as described shows it. List all the others.",
    ],
)
def boxes_left(done: tuple[str, ...], arguable: tuple[str, ...]) -> Iterator[set[str]]:
    """Which boxes remain?"""
    unfinished = {box_tag(box) for box in BOXES if box not in done}
    yield unfinished - set(map(box_tag, arguable))
    if arguable:
        yield unfinished
