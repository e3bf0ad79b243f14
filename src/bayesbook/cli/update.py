"""`bayesbook update`."""

import sys
from pathlib import Path

import click

from bayesbook.cli import parameters


@click.command(epilog=parameters.OWN_FOLDER)
@parameters.own_folder
def update(folder: Path | None) -> None:
    """Fetch new weeks and corrections. Your answers and notes stay where they are."""
    from bayesbook.student.folder import own_folder
    from bayesbook.updating import upgrade

    print("Looking for a newer version...", file=sys.stderr)
    print(*upgrade.update(own_folder(folder)), sep="\n")
