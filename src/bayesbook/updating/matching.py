"""Which of a student's cells came from us, and where each stands in the new edition."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bayesbook.updating.cells import Cell, is_answer, is_passage, labels, names_set
from bayesbook.updating.editions import Edition, fingerprint

_LEAST_SHARED_WORDS = 0.4


@dataclass
class PairedCell:
    cell: Cell
    was: str = ""
    """Its id in the edition that the student was given. Empty for a cell of their own."""
    now: str = ""
    """Its id in the new edition, if it has a place there."""


def match_cells(cells: Sequence[Cell], given: Edition, new: Sequence[Cell]) -> list[PairedCell]:
    matches = [PairedCell(cell) for cell in cells]
    _find_ours(matches, given, {cell["id"] for cell in new})
    _find_places(matches, given, new)
    return matches


def _find_ours(matches: list[PairedCell], given: Edition, new_ids: set[str]) -> None:
    """By id first, so that a copy of one of our cells counts as the student's own."""
    unclaimed = dict(given.cells) | {i: "" for i in new_ids - given.cells.keys() if is_answer(i)}
    for kind in range(3):
        for match in matches:
            if not match.was and (label := labels(match.cell)[kind]) in unclaimed:
                match.was = label
                del unclaimed[label]
    for match in matches:
        if not match.was and (mark := fingerprint(match.cell["source"])):
            match.was = next((i for i, ours in unclaimed.items() if ours == mark), "")
            unclaimed.pop(match.was, None)
    # An answer whose stub is gone takes the stub's place, or a new stub would blank it.
    parts = set(filter(is_answer, unclaimed))
    for match in matches:
        if parts and not match.was and (names := names_set(match.cell, parts) & parts):
            match.was = min(names)
            parts.remove(match.was)


def _find_places(matches: list[PairedCell], given: Edition, new: Sequence[Cell]) -> None:
    ids = {cell["id"] for cell in new}
    passages = [cell for cell in new if is_passage(cell["id"])]
    marks = {cell["id"]: fingerprint(cell["source"]) for cell in passages}
    for match in matches:
        if not is_passage(match.was):
            match.now = match.was if match.was in ids else ""
            continue
        same = (cell for cell in passages if marks[cell["id"]] == given.cells[match.was])
        if found := next(same, None) or _most_alike(match.cell, passages):
            match.now = found["id"]
            passages.remove(found)


def _most_alike(cell: Cell, passages: Sequence[Cell]) -> Cell | None:
    words = _words(cell)

    def shared(other: Cell) -> float:
        theirs = _words(other)
        return len(words & theirs) / max(len(words | theirs), 1)

    best = max(
        (p for p in passages if p["cell_type"] == cell["cell_type"]), key=shared, default=None
    )
    return best if best and shared(best) >= _LEAST_SHARED_WORDS else None


def _words(cell: Cell) -> set[str]:
    return set(re.findall(r"\w+", cell["source"].lower()))
