"""`bayesbook lab`."""

from pathlib import Path

import click

from bayesbook.cli import parameters


@click.command(epilog=parameters.OWN_FOLDER)
@parameters.own_folder
@click.option("--no-browser", is_flag=True, help="Just print the address.")
@click.option("--port", type=click.IntRange(1, 65535), metavar="N", help="Listen on this port.")
@click.option("--fresh", metavar="WEEK", help="Add a clean copy of a week, as in week08.")
def lab(folder: Path | None, no_browser: bool, port: int | None, fresh: str | None) -> None:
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
