"""`bayesbook update`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def update(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="Your own folder.", show_default="my-workbook"),
    ] = None,
) -> None:
    """Fetch new weeks and corrections. Your answers and notes stay where they are."""
    from bayesbook.student.folder import own_folder
    from bayesbook.updating import upgrade

    print("Looking for a newer version...", file=sys.stderr)
    print(*upgrade.update(own_folder(folder)), sep="\n")
