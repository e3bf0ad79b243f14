"""`bayesbook checklist` and `bayesbook new-report`."""

import json
import shutil
import sys
from itertools import islice
from pathlib import Path

import click

from bayesbook.checklist import RENDER_SECONDS, check_report
from bayesbook.checklist.project import LANGUAGES, MODELS, start_project
from bayesbook.cli import parameters
from bayesbook.errors import UserError

CLASS_PAGES = Path("checklist-pages")


@click.command(epilog="REPORT is a .qmd, .Rmd or .ipynb file; a folder; or an LMS download.")
@click.argument("report", type=parameters.PATH)
@parameters.as_json
@click.option(
    "--run", is_flag=True, help="Render your own report twice. Runs its code with no sandbox."
)
@click.option(
    "--timeout",
    type=click.FloatRange(min=1),
    default=RENDER_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="The time allowed for each render.",
)
@click.option(
    "--out",
    type=parameters.PATH,
    metavar="DIR",
    help=f"Where a class's pages go (default: {CLASS_PAGES}).",
)
def checklist(report: Path, as_json: bool, run: bool, timeout: float, out: Path | None) -> None:
    """Hold a report, or a class's reports, against the seven boxes of a finished analysis."""
    if out is None and report.is_dir():
        report = _own_report(report) or report
    is_class = report.is_dir() or report.suffix.lower() == ".zip" or out is not None
    if run and (is_class or _came_from_an_lms(report)):
        raise UserError(
            "--run executes code with no sandbox, so it is only for one report of your own, "
            "not for a folder or an LMS download."
        )
    if is_class:
        _check_class(report, out or CLASS_PAGES, as_json)
        return
    result = check_report(report, run, timeout)
    width = min(shutil.get_terminal_size().columns, 100)
    print(json.dumps(result.as_json(), indent=2) if as_json else result.as_text(width, "--run"))


def _own_report(folder: Path) -> Path | None:
    """A project's folder holds one report, named as `new-report` names it. A class's holds more."""
    from bayesbook.checklist.parsing.files import kind_of

    files = (path for path in folder.rglob("*") if ".ipynb_checkpoints" not in path.parts)
    reports = list(islice((path for path in files if kind_of(path.name)), 2))
    is_one = len(reports) == 1 and reports[0].with_suffix("") == folder / "report"
    return reports[0] if is_one else None


def _came_from_an_lms(report: Path) -> bool:
    from bayesbook.batch.intake.lms_names import origin_of

    return origin_of(report.absolute().parts) is not None


def _check_class(download: Path, out: Path, as_json: bool) -> None:
    from bayesbook.batch import class_checklist

    rows = class_checklist.check_class(download, out)
    students = [row.as_json() for row in rows]
    print(json.dumps({"students": students}, indent=2) if as_json else class_checklist.table(rows))
    print(f"Wrote the table and a page for each student: {out / 'index.html'}", file=sys.stderr)


@click.command("new-report", epilog="DIR is the project's folder.")
@parameters.folder
@click.option(
    "--model",
    metavar="NAME",
    help=", ".join(f"{name} ({subject})" for name, subject in MODELS.items())
    + ". The first is the default.",
)
@click.option("--language", metavar="|".join(LANGUAGES), default=LANGUAGES[0], show_default=True)
@click.option("--example", is_flag=True, help="Write a finished example in place of the template.")
def new_report(folder: Path, model: str | None, language: str, example: bool) -> None:
    """Start a project from a Quarto template that leads through the seven boxes."""
    if example and (model or language.lower() != LANGUAGES[0]):
        raise UserError("There is one example, a rate in Python. Leave out --model and --language.")
    report = start_project(folder, example, model or next(iter(MODELS)), language)
    print(f'Wrote {report}\nRender it: quarto render "{report}"')
    print(f'Check it:  bayesbook checklist "{report}"')
