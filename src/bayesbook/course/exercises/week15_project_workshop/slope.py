"""Review a draft."""

from bayesbook.course import ideas, topics
from bayesbook.course.report_boxes import box_selection, box_tag
from bayesbook.marking.declare import Exercise, Move, Option, Sentence

slope = Exercise(
    "slope",
    "Review a draft",
    'A classmate has fitted a regression, and sends you the heart of the draft: "{finding}." You '
    "ask two questions, and learn that {admission}. You have not seen the rest of the report.",
    topic=topics.REPORTING,
    move=Move.SUMMARY,
    settings=[
        {
            "finding": "Each extra hour of study goes with 4.5 more points",
            "admission": "this number stands alone, and that the fit's predictions were never set "
            "beside the real scores",
            "gaps": ("Interval", "Check"),
        },
        {
            "finding": "Each extra kilometre goes with 3.2 more minutes of travel",
            "admission": "this number stands alone, and that only one prior was ever tried",
            "gaps": ("Interval", "Sensitivity"),
        },
        {
            "finding": "Each extra degree goes with 12 more ice creams sold (90% credible "
            "interval 8 to 16)",
            "admission": "only one prior was ever tried, and that the fit's predictions were never "
            "set beside the real sales",
            "gaps": ("Check", "Sensitivity"),
        },
    ],
)


@slope.asks(
    box_selection("The {box} box may or may not be filled. Do you *know* that it is empty?"),
    hints=[
        "Not seeing a box is different from knowing that it is empty.",
        "Match each thing that your classmate admitted to one box.",
    ],
)
def slope_boxes(gaps: tuple[str, ...]) -> set[str]:
    """Which boxes do you *know* that the draft misses?"""
    return set(map(box_tag, gaps))


_INTERVAL = Option(
    "interval_purpose",
    "which other slopes are plausible, given the data and model",
    "One of the boxes does that. Is it the one for this gap?",
    title="Matched the purpose of an interval to the wrong box",
    idea=ideas.REPORT_BOXES,
)
_CHECK = Option(
    "check_purpose",
    "whether the model can produce data like the real data",
    "One of the boxes does that. Is it the one for this gap?",
    title="Matched the purpose of a model check to the wrong box",
    idea=ideas.REPORT_BOXES,
)
_SENSITIVITY = Option(
    "sensitivity_purpose",
    "whether another reasonable prior would change the finding",
    "One of the boxes does that. Is it the one for this gap?",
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
                "The finding is about a slope. Is the spread of the observations the same thing?",
                title="Read an interval as a range for the observations",
                idea=ideas.INTERVAL_SUBJECT,
            ),
            _CHECK,
            _INTERVAL,
            Option(
                "causal_reading",
                "that the predictor causes the outcome",
                "Can any amount of model fitting rule out a common cause?",
                title="Thought that a further step would prove a cause",
                idea=ideas.CAUSATION,
            ),
        ],
        [
            _CHECK,
            Option(
                "check_as_proof",
                "that the model is true",
                "Many different models can pass the same tests. What is the most that one shows?",
                title="Took a passed check as proof of the model",
                idea=ideas.CHECK_AS_PROOF,
            ),
            _SENSITIVITY,
            Option(
                "significance_reading",
                "whether the slope is statistically significant",
                "That is a classical question. Does any of the seven boxes ask it?",
                title="Described a Bayesian step as a significance test",
                idea=ideas.P_VALUES,
            ),
        ],
    ),
    hints=[
        "For each missing box, think of the doubt that a sceptical reader would be left with.",
        "Look back at the table of boxes, and take your two in the order of their numbers.",
    ],
)
def slope_adds(gaps: tuple[str, ...]) -> tuple[str, ...]:
    """What would each add?"""
    return tuple(f"{box.lower()}_purpose" for box in gaps)


slope.asks_in_words(
    "Write your classmate a short, friendly note on what to add and why.",
    review=["Did I say what each addition would tell a reader?", "Did I claim only what I know?"],
)
