"""The mistakes of earlier tries on a notebook's own exercises, which its cards carry."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from bayesbook.catalogue import Sheet
from bayesbook.facts import facts
from bayesbook.ipynb import read_notebook
from bayesbook.marking.verdict import Status
from bayesbook.notebook.card_record import MOST_TRIES, records_in
from bayesbook.notebook.saved import Cell, Job
from bayesbook.student.record import Attempt, Record

_IS_A_TRY = (Status.CORRECT, Status.FOLLOWS, Status.INCORRECT, Status.NOTED)


class Tries:
    """Run All clears every card before it runs, so the progress record remembers for them."""

    def __init__(self, sheet: Sheet, record: Record) -> None:
        self._sheet, self._record = sheet, record
        self._in_file = _in_open_notebook(sheet)

    def add(self, attempt: Attempt) -> None:
        _extend(self.by_answer, attempt)

    @cached_property
    def by_answer(self) -> dict[str, tuple[str, ...]]:
        sheet = self._sheet
        # The file's own cards come first, since it may have been begun on another computer.
        tries = dict(self._in_file)
        for attempt in self._record.attempts():
            if (attempt.notebook, attempt.seed) == (sheet.name, sheet.seeds.get(attempt.exercise)):
                _extend(tries, attempt)
        return tries


def first_tries(job: Job) -> dict[str, tuple[str, ...]]:
    """For each answer whose card records a first try, the known mistake of that try, if any."""
    tries = _tries_in(job.sheet, job.cells) if facts().first_tries else {}
    return {name: tags[:1] if tags[0] else () for name, tags in tries.items()}


def _tries_in(sheet: Sheet, cells: Iterable[Cell]) -> dict[str, tuple[str, ...]]:
    """The longest run of tries that any card of a saved notebook holds, for each answer."""
    seeds = {p.name: sheet.seeds.get(each.id) for each in sheet.exercises for p in each.parts}
    found: dict[str, tuple[str, ...]] = {}
    records = records_in(cell.record for cell in cells)
    for name, entry in (pair for record in records for pair in record.items()):
        if seeds.get(name, ...) == entry.seed and len(entry.tries) > len(found.get(name, ())):
            found[name] = entry.tries
    return found


def _extend(tries: dict[str, tuple[str, ...]], attempt: Attempt) -> None:
    for name, status in attempt.statuses.items():
        earlier, tag = tries.get(name, ()), attempt.mistakes.get(name, "")
        if status in _IS_A_TRY and tag not in earlier and len(earlier) < MOST_TRIES:
            tries[name] = (*earlier, tag)


def _in_open_notebook(sheet: Sheet) -> Mapping[str, tuple[str, ...]]:
    """Jupyter tells a kernel which file it was started for."""
    with suppress(OSError, KeyError, ValueError, TypeError, AttributeError):
        cells = read_notebook(Path(os.environ["JPY_SESSION_NAME"]).read_bytes())["cells"]
        return _tries_in(sheet, map(Cell.of, cells))
    return {}
