from bayesbook.course import shared, topics
from bayesbook.marking.declare import Choice, Exercise, Move

rerun = Exercise(
    "rerun",
    "Pick an option",
    "You correct {what}.",
    topic=topics.FIRST_STEPS,
    move=Move.SUMMARY,
    settings=[{"what": "a digit"}, {"what": "a sign"}],
)


@rerun.asks(
    Choice(
        *shared.options(
            edited_cell_not_run="Check", run_then_check="Run, then check", saving_runs_cells="Save"
        )
    ),
    hints=shared.HINTS,
)
def rerun_next_step():
    """What next?"""
    return "run_then_check"


rerun.asks_in_words("What do you hope to learn?", review=shared.REVIEW)
