"""The `bayesbook` command. Each command imports what it needs only when it runs."""

import io
import sys
from difflib import get_close_matches
from pkgutil import resolve_name

import click

from bayesbook import __version__
from bayesbook.errors import UserError

_STAFF_LIBRARIES = {"hatchling", "jupyterlite_core", "jupytext", "nbgrader"}
_COMMANDS_FOR = {
    "students": {
        "lab": "lab:lab",
        "update": "update:update",
        "check": "check:check_notebook",
        "progress": "progress:progress",
        "review": "review:review",
        "list": "listing:list_notebooks",
        "checklist": "checklist:checklist",
        "new-report": "checklist:new_report",
    },
    "TAs": {"feedback": "feedback:feedback", "export": "export:export"},
    "authors": {"build": "build:build", "publish": "publish:publish", "leaks": "publish:leaks"},
}
_COMMANDS = {name: place for each in _COMMANDS_FOR.values() for name, place in each.items()}


class _Commands(click.Group):
    """Loads only the command that is asked for, and lists them by who uses them."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _COMMANDS:
            nearest = get_close_matches(cmd_name, _COMMANDS, n=1)
            guess = f" Did you mean {nearest[0]!r}?" if nearest else ""
            ctx.fail(f"No such command {cmd_name!r}.{guess}")
        command: click.Command = resolve_name(f"{__name__}.{_COMMANDS[cmd_name]}")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for users, names in _COMMANDS_FOR.items():
            with formatter.section(f"For {users}"):
                formatter.write_dl([(n, self.get_command(ctx, n).help or "") for n in names])

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(130)  # As a shell expects. click would report a failure.


@click.group(cls=_Commands)
@click.version_option(
    __version__, message="bayesbook %(version)s", help="Print the version in use."
)
def app() -> None:
    """Auto-checked, ungraded practice for a first course in Bayesian statistics."""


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
