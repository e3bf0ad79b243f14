"""`bayesbook feedback`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer


def feedback(
    inputs: Annotated[
        list[Path], typer.Argument(help="LMS downloads, folders or notebooks, zipped or not.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the feedback.")],
    gradebook: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A Grade Center download to fill with feedback."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Notebooks at once.", show_default="one per core"),
    ] = None,
    cell_timeout: Annotated[
        float | None,
        typer.Option(
            min=0.1,
            max=3600,
            metavar="SECONDS",
            help="How long one cell may run.",
            show_default="20",
        ),
    ] = None,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Let students' code do all that you can do.")
    ] = False,
) -> None:
    """Check a class's notebooks, and write a page per student and a class report."""
    from bayesbook.batch.runner import CELL_TIMEOUT, Runner

    private = [*inputs, out, *([gradebook] if gradebook else [])]
    with Runner(jobs, cell_timeout or CELL_TIMEOUT, not no_sandbox, private) as runner:
        # Imported only now, while the runner loads its own libraries on another core.
        from bayesbook.batch import reports
        from bayesbook.batch.feedback import give_feedback

        summary = give_feedback(inputs, out, runner, gradebook)

    outcomes = Counter(entry.outcome for entry in summary.entries).most_common()
    print(f"Students: {len({entry.student for entry in summary.entries})}")
    print("Submissions: " + ", ".join(f"{count} {outcome}" for outcome, count in outcomes))
    print(f"Class report: {out / reports.INDEX}")
    if gradebook:
        print(f"Grade Center upload: {out / reports.UPLOAD}")
    if without_row := summary.mismatch.without_row:
        # Loose files are named by students, whose control characters must not reach a terminal.
        names = (name if name.isprintable() else ascii(name) for name in without_row)
        print(f"Not in {gradebook}: {', '.join(names)}")
