"""`bayesbook feedback`."""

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
        typer.Option(metavar="FILE", help="A Blackboard gradebook file to fill with feedback."),
    ] = None,
    comments: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Comments saved from the class report. Can be repeated."),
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
    from bayesbook.batch.output import tidy_endings
    from bayesbook.batch.runner import CELL_TIMEOUT, Runner

    private = [*inputs, out, *filter(None, [gradebook]), *(comments or [])]
    with (
        tidy_endings(),
        Runner(jobs, cell_timeout or CELL_TIMEOUT, not no_sandbox, private) as runner,
    ):
        # Imported only now, while the runner loads its own libraries on another core.
        from bayesbook.batch.feedback import Request, give_feedback

        summary = give_feedback(Request(inputs, out, gradebook, comments or []), runner.run)
    print(*summary, sep="\n")
