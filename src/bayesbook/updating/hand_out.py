"""Putting every released week in a student's folder."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from bayesbook import catalogue
from bayesbook.locations import NOTEBOOKS
from bayesbook.student.folder import prepare
from bayesbook.updating.in_use import open_notebooks
from bayesbook.updating.week import Week


def hand_out(folder: Path, open_now: Iterable[Path] = ()) -> Iterator[str]:
    """Add new weeks, and update changed ones unless they are open. Yields what was done."""
    prepare(folder)

    @cache
    def in_use() -> set[Path]:
        return open_notebooks(folder) | {(folder / path).resolve() for path in open_now}

    added = []
    for sheet in catalogue.weeks().values():
        week = Week(folder, sheet, (NOTEBOOKS / sheet.file).read_bytes())
        if week.add_if_missing():
            added.append(sheet.name)
        elif news := week.update(lambda path: path.resolve() in in_use()):
            yield news
    if added:
        yield f"Added {', '.join(added)}."
