"""`bayesbook check`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bayesbook.cli import parameters
from bayesbook.errors import UserError

if TYPE_CHECKING:
    from bayesbook.batch.runner import Result


@click.command("check", epilog="NOTEBOOK is your .ipynb file.")
@click.argument("notebook", type=parameters.PATH)
@parameters.as_json
def check_notebook(notebook: Path, as_json: bool) -> None:
    """Run one notebook from the top, and print the verdict on each answer."""
    from bayesbook.batch.notebook_file import read_job
    from bayesbook.batch.runner import Runner, sandbox
    from bayesbook.render.pages import plain

    if not notebook.is_file():
        raise UserError(f"{notebook} is not a file. Name one notebook, such as week08.ipynb.")
    job = read_job(notebook.read_bytes())
    with Runner(jobs=1, sandbox=sandbox.available()) as runner:
        (result,) = runner.run([job])
    if as_json:
        print(json.dumps(_as_json(job.sheet.name, result), indent=2))
    else:
        from bayesbook.render.cards import card_text

        print(*map(card_text, result.exercises.values()), sep="\n\n")
    for note in map(plain, result.notes):
        print(f"\nNote: {note}", file=sys.stderr if as_json else sys.stdout)
    for fault in result.faults:
        print(
            f"\nThe checker failed. Please show this to your instructor:\n{fault}", file=sys.stderr
        )


def _as_json(name: str, result: "Result") -> dict[str, object]:
    exercises = {
        exercise: {
            part: {"status": verdict.status, "mistake": verdict.mistake, "message": verdict.message}
            for part, verdict in feedback.parts.items()
        }
        for exercise, feedback in result.exercises.items()
    }
    return {"notebook": name, "exercises": exercises}
