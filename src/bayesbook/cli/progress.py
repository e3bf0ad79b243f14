"""`bayesbook progress`."""

from pathlib import Path

import click

from bayesbook.cli import parameters
from bayesbook.errors import UserError


@click.command(epilog=parameters.OWN_FOLDER)
@parameters.own_folder
def progress(folder: Path | None) -> None:
    """Show what you have done, which mistakes keep coming back, and what to practise next."""
    from bayesbook.student.folder import own_folder
    from bayesbook.student.progress import progress_of
    from bayesbook.student.record import Record

    home = own_folder(folder)
    if folder and not home.is_dir():
        raise UserError(f"{folder} is not a folder. Name the one that holds your notebooks.")
    print(progress_of(Record.nearest(home)).text)
