"""`bayesbook progress`."""

from pathlib import Path
from typing import Annotated

import typer

from bayesbook.errors import UserError


def progress(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="Your own folder.", show_default="my-workbook"),
    ] = None,
) -> None:
    """Show what you have done, which mistakes keep coming back, and what to practise next."""
    from bayesbook.student.folder import own_folder
    from bayesbook.student.progress import progress_of
    from bayesbook.student.record import Record

    home = own_folder(folder)
    if folder and not home.is_dir():
        raise UserError(f"{folder} is not a folder. Name the one that holds your notebooks.")
    print(progress_of(Record.nearest(home)).text)
