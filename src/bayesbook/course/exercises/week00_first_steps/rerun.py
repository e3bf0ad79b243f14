"""Pick an option."""

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import Choice, Exercise, Move, Option

rerun = Exercise(
    "rerun",
    "Pick an option",
    "You are working with no **Check** button, as in Colab or VS Code. A check says that your "
    "answer is wrong. You find {slip}, and correct it in the answer cell.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    settings=[
        {"slip": "a mistyped digit"},
        {"slip": "a missing parenthesis"},
        {"slip": "a wrong sign"},
    ],
    section="If you see no buttons",
)


@rerun.asks(
    Choice(
        Option(
            "edited_cell_not_run",
            "Run the check cell alone.",
            "The check would still see your old answer. Python does not read a change until that "
            "cell is run.",
            title="Checked an edited answer without running its cell",
            idea=ideas.RUNNING_CELLS,
        ),
        Option("run_then_check", "Run the answer cell, then the check."),
        Option(
            "saving_runs_cells",
            "Save the notebook, which runs the check again.",
            "Saving does not run any cell. It only keeps your work in a file.",
            title="Thought that saving a notebook runs its cells",
            idea=ideas.RUNNING_CELLS,
        ),
    ),
    hints=[
        "Python knows only what has been run.",
        "You changed one cell, and a different cell does the checking. Think about what each one "
        "needs.",
    ],
    reason="Python reads a cell only when that cell is run. Where there is a **Check** button, "
    "it runs the cells for you.",
)
def rerun_next_step() -> str:
    """What do you do to have the new answer checked?"""
    return "run_then_check"


rerun.asks_in_words(
    "What would you like to be able to do by the end of this course?",
    review=["Is it something that I could show to someone else?"],
)
