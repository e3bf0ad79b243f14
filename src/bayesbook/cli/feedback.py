"""`bayesbook feedback`."""

import gc
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

_NO_SANDBOX = (
    "This system has no sandbox for students' code, so none of it is run. Verdicts come from saved "
    "checks and plain answers."
)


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
    no_run: Annotated[
        bool,
        typer.Option(
            "--no-run",
            help="Run no student's code. The default where the system has no sandbox.",
        ),
    ] = False,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Let students' code do all that you can do.")
    ] = False,
) -> None:
    """Check a class's notebooks, and write a page per student and a class report."""
    from bayesbook.batch.output import tidy_endings
    from bayesbook.processes import cores, use_one_thread_each

    use_one_thread_each()
    # Nearly all that the command makes lasts to its end, so looking for garbage only takes time.
    gc.set_threshold(100_000)
    with tidy_endings(), ExitStack() as stack:
        runner = None
        if not no_run and (no_sandbox or _has_sandbox()):
            from bayesbook.batch.runner import CELL_TIMEOUT, Runner

            private = [*inputs, out, *filter(None, [gradebook]), *(comments or [])]
            runner = Runner(jobs, cell_timeout or CELL_TIMEOUT, not no_sandbox, private)
            stack.enter_context(runner)
        # Imported only now, while a runner loads its own libraries on another core.
        from bayesbook.batch.feedback import Request, give_feedback

        summary = give_feedback(
            Request(inputs, out, gradebook, comments or [], jobs or cores()), runner
        )
    if not (runner or no_run):
        print(_NO_SANDBOX, file=sys.stderr)
    print(*summary, sep="\n")
    gc.freeze()  # Or Python would look for garbage once more as it ends.


def _has_sandbox() -> bool:
    if sys.platform != "linux":
        return False
    from bayesbook.batch.runner import sandbox

    return sandbox.available()
