"""What a student is told about the way their notebook ran."""

from collections.abc import Mapping

from bayesbook.batch.runner import limits, sources
from bayesbook.batch.runner.jobs import Job, Result
from bayesbook.batch.runner.protocol import Fault, Step
from bayesbook.catalogue import ExerciseEntry
from bayesbook.errors import UserError
from bayesbook.marking.verdict import Feedback, Status, Verdict

CAUSES = {
    Fault.TIME: "It ran past the time limit. Is there a loop that never ends?",
    Fault.NO_TIME_LEFT: "It was slow, and other cells had used up the notebook's time.",
    Fault.MEMORY: "It needed too much memory. Try fewer draws, or a smaller array.",
    Fault.DISK: "It wrote too much to disk.",
    Fault.THREADS: "It started too many threads.",
    Fault.CRASH: "It crashed Python, or shut it down.",
}
# These fail only because nobody is at the keyboard, or because of the sandbox.
REFUSALS: dict[type[BaseException], str] = {
    SystemExit: "It tells Python to exit. Delete that line.",
    EOFError: "It waits for typing with `input()`. Write the value in the cell instead.",
    PermissionError: "It reaches for a file, program or network outside the notebook.",
}
UNMARKABLE = "One of this exercise's answers could not be read. Give plain numbers, lists or text."
NOT_RUN = "This was not checked, because too many of the notebook's cells had to be stopped."
QUOTED_CHARACTERS = 50


def in_plain_words(error: BaseException | None) -> BaseException | None:
    if error is None or type(error) not in REFUSALS:
        return error
    return UserError(REFUSALS[type(error)]).with_traceback(error.__traceback__)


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


def answers_in_text(job: Job, blank: set[str]) -> list[str]:
    """A note for each blank answer that was filled in, but in a cell that is no longer code."""
    if not blank:
        return []
    kinds = {
        name: "Markdown" if cell.kind == "markdown" else "Raw"
        for cell in job.cells
        if cell.kind != "code" and "=" in cell.source
        for name in sources.answered_in_text(cell.source) & blank
    }
    return [
        f"Your answer `{part.name}`, in the exercise `{entry.id}`, is in a {kinds[part.name]} "
        "cell, so it never runs. Click the cell, choose Code in the toolbar, and run it."
        for entry in job.sheet.exercises
        for part in entry.parts
        if part.name in kinds
    ]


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
