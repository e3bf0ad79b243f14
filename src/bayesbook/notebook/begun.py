"""Which answers a saved notebook has made a start on, told without running it."""

from collections.abc import Iterator

from bayesbook.notebook.layout import Layout
from bayesbook.notebook.marker import shared_marker
from bayesbook.notebook.reader import is_practice_cell
from bayesbook.notebook.saved import Job


def answers_begun(job: Job) -> set[str]:
    """Empty for a blank notebook. An answer in the wrong place, or misspelled, counts."""
    return set(_begun(job))


def is_begun(job: Job) -> bool:
    return any(_begun(job))


def _begun(job: Job) -> Iterator[str]:
    marker = shared_marker(job.sheet)
    layout = Layout(marker, job.cells)
    stubs_above: tuple[str, ...] = ()
    for index, cell in enumerate(job.cells):
        if cell.kind != "code" or is_practice_cell(cell.source):
            continue
        home_of = layout.homes.get(index)
        if not (home_of or stubs_above or any(name in cell.source for name in marker.names)):
            continue
        reading = marker.reader.read(cell.source, {}, home_of)
        yield from reading.sets.difference(reading.stubs) & marker.names
        yield from reading.misplaced
        yield from [home_of] if home_of and reading.sets - marker.names else []
        yield from stubs_above if reading.lone_value and not home_of else ()
        stubs_above = reading.stubs
    yield from (name for name, _ in layout.answers_in_text())
