"""Students' pages in zips, named as Canvas, Moodle and Brightspace take feedback back."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from zipfile import ZIP_DEFLATED, ZipFile

from bayesbook.batch.entries import Entry
from bayesbook.batch.file_names import RETURN
from bayesbook.batch.insight import grouped
from bayesbook.batch.intake import Assignment
from bayesbook.batch.output import OutputFolder
from bayesbook.batch.personal import Personal


@contextmanager
def return_zips(
    folder: OutputFolder, entries: Sequence[Entry]
) -> Iterator[Callable[[Personal], None]]:
    """Yields a function that adds a student's pages, one for each assignment.

    `return.zip` holds them all. An LMS takes one assignment's at a time, so where there are
    several, each also gets a zip of its own.
    """
    names = _assignment_names(entries)
    with ExitStack() as stack:

        def opened(name: str) -> ZipFile:
            archive = ZipFile(folder.place_for(name), "w", ZIP_DEFLATED, compresslevel=1)
            return stack.enter_context(archive)

        whole = [opened(RETURN)] if names else []
        zips = {
            assignment: whole + ([opened(f"returns/{name}.zip")] if len(names) > 1 else [])
            for assignment, name in names.items()
        }

        def add(personal: Personal) -> None:
            for assignment, own in grouped(personal.entries, _assignment_of).items():
                if returnable := [entry for entry in own if entry.submission.return_prefix]:
                    latest = max(returnable, key=lambda entry: entry.recency).submission
                    page = personal.page(own).encode(errors="replace")
                    for archive in zips[assignment]:
                        archive.writestr(
                            f"{latest.return_prefix}feedback-{names[assignment]}.html", page
                        )

        yield add


def _assignment_of(entry: Entry) -> Assignment:
    return entry.submission.assignment


def _assignment_names(entries: Sequence[Entry]) -> dict[Assignment, str]:
    names = {}
    uses: Counter[str] = Counter()
    returnable = (entry for entry in entries if entry.submission.return_prefix)
    by_assignment = grouped(returnable, _assignment_of)
    for assignment in sorted(by_assignment, key=lambda each: (each.download, each.title)):
        *_, week = by_assignment[assignment][0].weeks_set or ["workbook"]
        name = week if week.isalnum() else "review"  # A review sheet's name is a student's input.
        uses[name] += 1
        names[assignment] = name if uses[name] == 1 else f"{name}-{uses[name]}"
    return names
