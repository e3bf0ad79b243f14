"""Pick an option."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Option

rerun = Exercise(
    "rerun",
    "Pick an option",
    "A check says that your answer is wrong. You spot {slip}, and correct it in the answer cell.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    settings=[
        {"slip": "a mistyped digit"},
        {"slip": "a missing bracket"},
        {"slip": "a wrong sign"},
    ],
)


@rerun.asks(
    Choice(
        Option(
            "edited_cell_not_run",
            "Run the check cell alone.",
            "Typing changes the page. When does Python hear about it?",
            title="Checked an edited answer without running its cell",
            idea=ideas.RUNNING_CELLS,
        ),
        Option("run_then_check", "Run the answer cell, then the check."),
        Option(
            "saving_runs_cells",
            "Save the notebook, which runs the check again.",
            "Saving keeps your work in a file. Does it run anything?",
            title="Thought that saving a notebook runs its cells",
            idea=ideas.RUNNING_CELLS,
        ),
    ),
    hints=[
        "Python knows only what has been run.",
        'Type your letter in quotes. If there were an option z, you would write `"z"`.',
    ],
)
def rerun_next_step() -> str:
    """What do you do to get a verdict on the new answer?"""
    return "run_then_check"


rerun.asks_in_words(
    "What would you like to be able to do by the end of this course?",
    review=["Is it something that I could show to someone else?"],
)
