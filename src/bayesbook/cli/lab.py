"""`bayesbook lab`."""

from pathlib import Path
from typing import Annotated

import typer


def lab(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="Your own folder.", show_default="my-workbook"),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Just print the address.")
    ] = False,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Listen on this port.")] = None,
    fresh: Annotated[
        str | None, typer.Option(metavar="WEEK", help="Add a clean copy of a week, as in week08.")
    ] = None,
) -> None:
    """Put the notebooks in your own folder, or update them there, and open JupyterLab."""
    from bayesbook.student.folder import fresh_copy, own_folder
    from bayesbook.student.lab import free_port, serve
    from bayesbook.updating.hand_out import hand_out

    folder = own_folder(folder)
    for news in hand_out(folder):
        print(news)
    if fresh:
        print(f"Added a clean copy, {fresh_copy(folder, fresh).name}.")
    print(f"Your notebooks are in {folder}")
    serve(folder, free_port(port), open_browser=not no_browser)
