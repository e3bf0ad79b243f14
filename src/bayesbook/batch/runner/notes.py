"""What a student is told about the way their notebook ran."""

from collections.abc import Mapping

from bayesbook.batch.runner import limits
from bayesbook.batch.runner.protocol import Fault, Step
from bayesbook.catalogue import ExerciseEntry
from bayesbook.marking.verdict import Feedback, Status, Verdict
from bayesbook.notebook.saved import Job, Result

CAUSES = {
    Fault.TIME: "It ran past the time limit. Is there a loop that never ends?",
    Fault.NO_TIME_LEFT: "It was slow, and other cells had used up the notebook's time.",
    Fault.MEMORY: "It needed too much memory. Try fewer draws, or a smaller array.",
    Fault.DISK: "It wrote too much to disk.",
    Fault.THREADS: "It started too many threads.",
    Fault.CRASH: "It crashed Python, or shut it down.",
    Fault.NOT_ORDINARY: "It could not be run here.",
}
UNMARKABLE = "One of this exercise's answers could not be read. Give plain numbers, lists or text."
NOT_RUN = "This was not checked, because too many of the notebook's cells had to be stopped."
QUOTED_CHARACTERS = 50


def dropped(job: Job, steps: Mapping[Step, Fault]) -> list[str]:
    return [
        f"{_cell(job, step)} was left out, and the rest was run without it. {CAUSES[fault]}"
        if isinstance(step, int)
        else f"Checking the exercise `{step}` had to be stopped, so its answers have no verdict."
        for step, fault in steps.items()
    ]


def failed(job: Job, index: int, cause: str) -> str:
    return f"{_cell(job, index)} did not finish. {cause}"


def noisy(job: Job, index: int) -> str:
    return f"{_cell(job, index)} printed a huge amount of output. Is there a `print` in a loop?"


def out_of_order(job: Job, index: int) -> str:
    return (
        f"{_cell(job, index)} works only after a cell further down has been run. Its result was "
        "counted. Move it down, then restart and run all (in the Kernel menu) to be sure that the "
        "notebook works from top to bottom."
    )


def misled(job: Job, index: int) -> str:
    return (
        f"{_cell(job, index)} uses a name that you set further down, so it may give another value "
        "here than it gave you. Restart and run all (in the Kernel menu), and check it again."
    )


def capped(notes: list[str]) -> tuple[str, ...]:
    if len(notes) <= limits.NOTES:
        return tuple(notes)
    shown = notes[: limits.NOTES - 1]
    return (*shown, f"{len(notes) - len(shown)} more cells need a look.")


def unmarked(entry: ExerciseEntry, message: str) -> Feedback:
    return Feedback(entry.id, {p.name: Verdict(Status.UNREADABLE, message) for p in entry.parts})


def given_up(job: Job, steps: Mapping[Step, Fault]) -> Result:
    exercises = {entry.id: unmarked(entry, NOT_RUN) for entry in job.sheet.exercises}
    stopped = [
        f"{_cell(job, step)} was stopped. {CAUSES[fault]}"
        for step, fault in steps.items()
        if isinstance(step, int)
    ]
    return Result(exercises, capped(["The notebook could not be run to its end.", *stopped]))


def _cell(job: Job, index: int) -> str:
    """Jupyter does not number cells by position, so the cell's first line is quoted too."""
    lines = [line.strip() for line in job.cells[index].source.splitlines() if line.strip()]
    first = next((line for line in lines if not line.startswith("#")), "#").replace("`", "'")
    if len(first) > QUOTED_CHARACTERS:
        first = first[:QUOTED_CHARACTERS].rstrip() + "…"
    return f"Cell {index + 1} (`{first}`)"
