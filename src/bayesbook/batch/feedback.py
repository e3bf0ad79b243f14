"""From a download to a folder of feedback."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from bayesbook.batch import reports
from bayesbook.batch.gradebook import read_gradebook
from bayesbook.batch.intake import File, collect
from bayesbook.batch.notebook_file import read_upload
from bayesbook.batch.outcomes import Entry, Triage
from bayesbook.batch.output import output_folder
from bayesbook.batch.runner import Job, Runner


@dataclass(frozen=True)
class Summary:
    entries: Sequence[Entry]
    unmatched: Sequence[str]
    """Students who have no row in the Grade Center file."""


def give_feedback(
    inputs: Sequence[Path], out: Path, runner: Runner, gradebook_file: Path | None = None
) -> Summary:
    """Nothing in `out` changes until every notebook is checked and every page is ready."""
    gradebook = read_gradebook(gradebook_file) if gradebook_file else None
    reserved = [*reports.CLASS_FILES, *([reports.UPLOAD] if gradebook else [])]
    with output_folder(out, "feedback", reserved) as folder:
        entries = _check_all(inputs, runner)
        unmatched = reports.write_upload(folder, entries, gradebook) if gradebook else []
        reports.write_reports(folder, entries, unmatched)
    return Summary(entries, unmatched)


def _check_all(inputs: Sequence[Path], runner: Runner) -> list[Entry]:
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as progress:
        reading = progress.add_task("Reading files", total=None)

        def read(file: File) -> Job:
            progress.advance(reading)
            return read_upload(file)

        triage = Triage(collect(inputs, read))
        progress.remove_task(reading)
        checking = progress.add_task("Checking notebooks", total=triage.to_run)
        for _ in triage.check(runner.run):
            progress.update(checking, advance=1, total=triage.to_run)
    return triage.entries
