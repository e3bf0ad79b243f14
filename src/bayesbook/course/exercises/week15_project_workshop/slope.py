"""Review a draft."""

from bayesbook.course import ideas, topics
from bayesbook.course.nudges.reports import DRAFT_ADVICE
from bayesbook.course.report_boxes import box_selection, box_tag
from bayesbook.marking.declare import Exercise, Move, Option, Sentence

slope = Exercise(
    "slope",
    "Review a draft",
    'A classmate has fitted a regression, and sends you its main finding: "{finding}." You learn '
    "that {admission}. You have not seen the rest of the report.",
    topic=topics.REPORTING,
    move=Move.SUMMARY,
    settings=[
        {
            "finding": "Each extra hour of study goes with 4.5 more points",
            "admission": "no range is given for this number, and that scores simulated from the "
            "fit were never compared with the real scores",
            "gaps": ("Interval", "Check"),
        },
        {
            "finding": "Each extra kilometer goes with 3.2 more minutes of travel",
            "admission": "no range is given for this number, and that only one prior was tried",
            "gaps": ("Interval", "Sensitivity"),
        },
        {
            "finding": "Each extra degree goes with 12 more ice creams sold (90% credible "
            "interval 8 to 16)",
            "admission": "only one prior was tried, and that sales simulated from the fit were "
            "never compared with the real sales",
            "gaps": ("Check", "Sensitivity"),
        },
    ],
    section="The seven boxes",
)


@slope.asks(
    box_selection(
        "Nothing that you were told shows that the {box} box is empty. List only the boxes that "
        "you *know* are empty."
    ),
    hints=[
        "You have not seen most of the report, so some boxes may be filled there.",
        "You learned two things about the draft. Match each to one box.",
    ],
    reason="An estimate needs an interval, a model needs a check, and a prior needs a second "
    "prior to compare with. Whichever of these was not done leaves its box empty.",
)
def slope_boxes(gaps: tuple[str, ...]) -> set[str]:
    """Which boxes do you *know* that the draft misses?"""
    return set(map(box_tag, gaps))


_INTERVAL = Option(
    "interval_purpose",
    "which other slopes are plausible, given the data and model",
    "That is what a different box shows. Take your two boxes in the order of their numbers.",
    title="Matched the purpose of an interval to the wrong box",
    idea=ideas.REPORT_BOXES,
)
_CHECK = Option(
    "check_purpose",
    "whether the model can produce data like the real data",
    "That is what a different box shows. Take your two boxes in the order of their numbers.",
    title="Matched the purpose of a model check to the wrong box",
    idea=ideas.REPORT_BOXES,
)
_SENSITIVITY = Option(
    "sensitivity_purpose",
    "whether another reasonable prior would change the finding",
    "That is what a different box shows. Take your two boxes in the order of their numbers.",
    title="Matched the purpose of a second prior to the wrong box",
    idea=ideas.REPORT_BOXES,
)


@slope.asks(
    Sentence(
        "Filling the lower-numbered of those boxes would show ___. The other would show ___.",
        [
            Option(
                "share_of_the_data",
                "the range that most of the observations fall in",
                "No box shows that. The finding is about a slope, and not about single "
                "observations.",
                title="Read an interval as a range for the observations",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            _CHECK,
            _INTERVAL,
            Option(
                "causal_reading",
                "that the predictor causes the outcome",
                "No box shows that. Something else could be behind both the predictor and the "
                "outcome.",
                title="Thought that a further step would prove a cause",
                idea=ideas.CAUSATION,
            ),
        ],
        [
            _CHECK,
            Option(
                "check_as_proof",
                "that the model is true",
                "Nothing can show that a model is true. Many different models can pass the same "
                "check.",
                title="Took a passed check as proof of the model",
                idea=ideas.CHECK_AS_PROOF,
            ),
            _SENSITIVITY,
            Option(
                "significance_reading",
                "whether the slope is statistically significant",
                "Significance is a classical idea. None of the seven boxes tests it.",
                title="Described a Bayesian step as a significance test",
                idea=ideas.P_VALUES,
            ),
        ],
    ),
    hints=[
        "For each missing box, think of what a reader could not tell without it.",
        "Look back at the table of boxes, and take your two in the order of their numbers.",
    ],
    reason="Each box answers one question from a reader: how uncertain the estimate is, how well "
    "the model fits, or how much the prior matters. None proves a cause, or that the model "
    "is true.",
)
def slope_adds(gaps: tuple[str, ...]) -> tuple[str, ...]:
    """What would each add?"""
    return tuple(f"{box.lower()}_purpose" for box in gaps)


slope.asks_in_words(
    "Write your classmate a short, friendly note on what to add and why.",
    review=["Did I say what each addition would tell a reader?", "Did I claim only what I know?"],
    nudges=DRAFT_ADVICE,
)
