"""`bayesbook feedback`."""

import gc
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from bayesbook.cli import parameters

_NO_SANDBOX = (
    "This system has no sandbox for students' code, so none of it is run. Verdicts come from saved "
    "checks and plain answers."
)


@click.command(epilog="INPUTS are LMS downloads, folders or notebooks, zipped or not.")
@click.argument("inputs", type=parameters.PATH, nargs=-1, required=True)
@click.option(
    "--out", type=parameters.PATH, required=True, metavar="DIR", help="The folder for the feedback."
)
@click.option(
    "--gradebook",
    type=parameters.PATH,
    metavar="FILE",
    help="A Blackboard gradebook file to fill with feedback.",
)
@click.option(
    "--comments",
    type=parameters.PATH,
    multiple=True,
    metavar="FILE",
    help="Comments saved from the class report. Can be repeated.",
)
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Notebooks at once (default: one per core).",
)
@click.option(
    "--cell-timeout",
    type=click.FloatRange(0.1, 3600),
    metavar="SECONDS",
    help="How long one cell may run (default: 20).",
)
@click.option(
    "--no-run",
    is_flag=True,
    help="Run no student's code. The default where the system has no sandbox.",
)
@click.option("--no-sandbox", is_flag=True, help="Let students' code do all that you can do.")
def feedback(
    inputs: tuple[Path, ...],
    out: Path,
    gradebook: Path | None,
    comments: tuple[Path, ...],
    jobs: int | None,
    cell_timeout: float | None,
    no_run: bool,
    no_sandbox: bool,
) -> None:
    """Check a class's notebooks, and write a page per student and a class report."""
    from bayesbook.batch.output import tidy_endings
    from bayesbook.processes import cores, keep_memory, use_one_thread_each

    use_one_thread_each()
    keep_memory()
    with tidy_endings(), ExitStack() as stack:
        runner = None
        if not no_run and (no_sandbox or _has_sandbox()):
            from bayesbook.batch.runner import CELL_TIMEOUT, Runner

            private = [*inputs, out, *filter(None, [gradebook]), *comments]
            runner = Runner(jobs, cell_timeout or CELL_TIMEOUT, not no_sandbox, private)
            stack.enter_context(runner)
        # Imported only now, while a runner loads its own libraries on another core.
        from bayesbook.batch.feedback import Request, give_feedback

        summary = give_feedback(Request(inputs, out, gradebook, comments, jobs or cores()), runner)
    if not (runner or no_run):
        print(_NO_SANDBOX, file=sys.stderr)
    print(*summary, sep="\n")
    gc.freeze()  # Or Python would look for garbage once more as it ends.


def _has_sandbox() -> bool:
    if sys.platform != "linux":
        return False
    from bayesbook.batch.runner import sandbox

    return sandbox.available()
