"""The `bayesbook` command. Each command imports what it needs only when it runs."""

import io
import sys
from typing import Annotated

import typer

from bayesbook import __version__
from bayesbook.cli import (
    build,
    check,
    checklist,
    export,
    feedback,
    lab,
    listing,
    progress,
    publish,
    review,
    update,
)
from bayesbook.errors import UserError

_STAFF_LIBRARIES = {"hatchling", "jupyterlite_core", "jupytext", "nbgrader"}

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"bayesbook {__version__}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Print the version in use."),
    ] = False,
) -> None:
    """Auto-checked, ungraded practice for a first course in Bayesian statistics."""


STUDENTS, STAFF, AUTHORS = "For students", "For TAs", "For authors"
app.command("lab", rich_help_panel=STUDENTS)(lab.lab)
app.command("update", rich_help_panel=STUDENTS)(update.update)
app.command("check", rich_help_panel=STUDENTS)(check.check_notebook)
app.command("progress", rich_help_panel=STUDENTS)(progress.progress)
app.command("review", rich_help_panel=STUDENTS)(review.review)
app.command("list", rich_help_panel=STUDENTS)(listing.list_notebooks)
app.command("checklist", rich_help_panel=STUDENTS)(checklist.checklist)
app.command("new-report", rich_help_panel=STUDENTS)(checklist.new_report)
app.command("feedback", rich_help_panel=STAFF)(feedback.feedback)
app.add_typer(export.app, name="export", rich_help_panel=STAFF)
app.command("build", rich_help_panel=AUTHORS)(build.build)
app.command("publish", rich_help_panel=AUTHORS)(publish.publish)
app.command("leaks", rich_help_panel=AUTHORS)(publish.leaks)


def main() -> None:
    # Jupyter's libraries would take seconds to build a grammar for web addresses. It is optional.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except (UserError, OSError) as error:
        sys.exit(f"bayesbook: {error}")
    except ModuleNotFoundError as error:
        if (library := str(error.name).partition(".")[0]) not in _STAFF_LIBRARIES:
            raise
        sys.exit(
            f"bayesbook: This command is for staff, and needs {library}. In the workbook's "
            'folder, run: python -m pip install ".[staff]"'
        )
