"""From a download to a folder of feedback."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from bayesbook.batch import reports
from bayesbook.batch.gradebook import Mismatch, read_gradebook
from bayesbook.batch.intake import collect
from bayesbook.batch.notebook_file import read_upload
from bayesbook.batch.outcomes import Entry, Triage
from bayesbook.batch.output import output_folder
from bayesbook.batch.runner import Runner


@dataclass(frozen=True)
class Summary:
    entries: Sequence[Entry]
    mismatch: Mismatch


def give_feedback(
    inputs: Sequence[Path], out: Path, runner: Runner, gradebook_file: Path | None = None
) -> Summary:
    """Nothing in `out` changes until every notebook is checked and every page is ready."""
    gradebook = read_gradebook(gradebook_file) if gradebook_file else None
    reserved = [*reports.CLASS_FILES, *([reports.UPLOAD] if gradebook else [])]
    with output_folder(out, "feedback", reserved) as folder:
        entries = _check_all(inputs, runner, ignored=[gradebook_file] if gradebook_file else [])
        mismatch = reports.write_upload(folder, entries, gradebook) if gradebook else Mismatch()
        reports.write_reports(folder, entries, mismatch)
    return Summary(entries, mismatch)


def _check_all(inputs: Sequence[Path], runner: Runner, ignored: Sequence[Path]) -> list[Entry]:
    console = Console(stderr=True)
    with console.status("Reading files"):
        triage = Triage(collect(inputs, read_upload, ignored))
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, refresh_per_second=4) as progress:
        checking = progress.add_task("Checking notebooks", total=triage.to_run)
        for _ in triage.check(runner.run):
            progress.update(checking, advance=1, total=triage.to_run)
    return triage.entries
