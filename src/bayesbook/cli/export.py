"""`bayesbook export site`, `otter`, `nbgrader` and `solutions`."""

from pathlib import Path

import click

from bayesbook.cli import parameters


@click.group()
def export() -> None:
    """Write the workbook as a site, or for otter, nbgrader or the LMS."""


@export.command(short_help="Write a site that runs the workbook in a browser.")
@parameters.folder
@parameters.weeks
@parameters.withdraw
@click.option(
    "--pyodide",
    type=parameters.PATH,
    metavar="DIR",
    help="Serve this copy of Pyodide, in place of its public one.",
)
def site(folder: Path, weeks: str | None, withdraw: bool, pyodide: Path | None) -> None:
    """Write a static site that runs the workbook in a browser, with no account and no install."""
    from bayesbook.authoring.export.site import export_site
    from bayesbook.authoring.masters import read_masters
    from bayesbook.authoring.selection import chosen_names

    masters = read_masters()
    names = chosen_names(weeks, [master.name for master in masters])
    export_site(folder, masters, names, withdraw, pyodide)
    print(f"Notebooks in {folder}: {len(names)}, with no leaks. Put it on any https host.")


@export.command(short_help="Write autograder zips, for otter and Gradescope.")
@parameters.folder
@parameters.weeks
def otter(folder: Path, weeks: str | None) -> None:
    """Write one autograder zip for each notebook, for `otter run` and Gradescope."""
    from bayesbook.authoring.build import up_to_date_weeks
    from bayesbook.authoring.export.otter_zips import export_otter

    print(f"Autograder zips in {folder}: {len(export_otter(folder, up_to_date_weeks(weeks)))}.")


@export.command()
@parameters.folder
@parameters.weeks
def nbgrader(folder: Path, weeks: str | None) -> None:
    """Write an nbgrader course with one assignment for each notebook."""
    from bayesbook.authoring.build import up_to_date_weeks
    from bayesbook.authoring.export.nbgrader_course import export_nbgrader

    print(f"Assignments in {folder}: {len(export_nbgrader(folder, up_to_date_weeks(weeks)))}.")


@export.command()
@parameters.folder
@parameters.weeks
def solutions(folder: Path, weeks: str | None) -> None:
    """Write the worked notebooks, to release through the LMS."""
    from bayesbook.authoring.build import up_to_date_weeks
    from bayesbook.authoring.export.solutions import export_solutions
    from bayesbook.authoring.masters import read_masters

    masters = read_masters()
    chosen = {sheet.name for sheet in up_to_date_weeks(weeks)}
    masters = [master for master in masters if master.name in chosen]
    print(f"Worked notebooks in {folder}: {len(export_solutions(folder, masters))}.")
