"""A new edition of a notebook, with a student's work carried into it. No input or output."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from bayesbook.ipynb import Notebook
from bayesbook.updating.cells import (
    STAMPS,
    Cell,
    exercise_of,
    fenced,
    is_answer,
    is_passage,
    names_set,
    note,
)
from bayesbook.updating.editions import Edition, fingerprint
from bayesbook.updating.matching import PairedCell, match_cells

_CHANGED = "**An update changed this exercise.** Please answer it again. Before, you wrote:"
_DROPPED = "**An update removed a question.** You wrote:"
_OTHER_COPY = "**In another copy of this notebook, you wrote:**"
_YOUR_LINES = "**Your note, from before an update:**"
_SET_UP = "set-up"


@dataclass(frozen=True)
class Copy:
    """One file of a student's work on a week."""

    notebook: Notebook
    given: Edition
    outdated: Collection[str] = ()
    """Exercises that this file sets on other numbers or options than the new edition does."""


@dataclass
class Merged:
    notebook: Notebook
    to_redo: set[str] = field(default_factory=set)
    """Exercises that have changed since they were answered."""
    answered_twice: set[str] = field(default_factory=set)


def merge(clean: Notebook, copies: Sequence[Copy]) -> Merged:
    """Where copies disagree, the first one's answer stands, and the others become notes."""
    draft = _Draft(clean)
    for copy in copies:
        draft.take_in(copy)
    theirs = copies[0].notebook["metadata"]
    metadata = clean["metadata"] | theirs | {"bayesbook": clean["metadata"]["bayesbook"]}
    notebook = clean | {"cells": list(draft.cells()), "metadata": metadata}
    return Merged(notebook, draft.to_redo, draft.answered_twice)


class _Draft:
    def __init__(self, clean: Notebook) -> None:
        self._new = {cell["id"]: cell for cell in clean["cells"]}
        self._parts = set(filter(is_answer, self._new))
        self._exercises = [i.removeprefix("check-") for i in self._new if i.startswith("check-")]
        self._stamps = clean["metadata"]["bayesbook"]["stamps"]
        self._edited: dict[str, Cell] = {}
        self._results: dict[str, Cell] = {}
        self._before: defaultdict[str, list[Cell]] = defaultdict(list)
        self._after: defaultdict[str, list[Cell]] = defaultdict(list)
        self._taken: set[str] = set()
        """The text of all the work from earlier copies, so that none of it comes twice."""
        self._answered: set[str] = set()
        self._answered_earlier: set[str] = set()
        self._without_stub: set[str] = set()
        self.to_redo: set[str] = set()
        self.answered_twice: set[str] = set()

    def take_in(self, copy: Copy) -> None:
        matches = match_cells(copy.notebook["cells"], copy.given, list(self._new.values()))
        for match, place in zip(matches, self._places(matches), strict=True):
            if self._is_untouched(match, copy.given):
                self._keep_result(match, copy)
            else:
                self._keep_work(match, copy, place)
        stubs = {match.now for match in matches}
        self._without_stub |= self._answered - self._answered_earlier - stubs
        self._answered_earlier = set(self._answered)
        beside = chain(*self._before.values(), *self._after.values())
        self._taken = {cell["source"] for cell in chain(self._edited.values(), beside)}

    def cells(self) -> Iterator[Cell]:
        ids = set(self._new)
        for cell_id, cell in self._new.items():
            yield from (_with_free_id(own, ids) for own in self._before[cell_id])
            # Where one cell holds two answers, a stub for the second would blank it.
            if cell_id in self._edited or cell_id not in self._without_stub:
                yield self._edited.get(cell_id) or self._results.get(cell_id) or cell
            yield from (_with_free_id(own, ids) for own in self._after[cell_id])

    def _places(self, matches: Sequence[PairedCell]) -> list[list[Cell]]:
        """For each cell, where work goes that cannot stand in the cell's own place.

        That is below the last cell of ours. Working that leads up to an answer stays above that
        answer, and what followed a dropped passage goes above the next thing that remains.
        """
        first, *_, last = self._new
        following, next_ours, upcoming = [], PairedCell({}), self._after[last]
        for match in reversed(matches):
            following.append((next_ours, upcoming))
            next_ours = match if match.was else next_ours
            upcoming = self._before[match.now] if match.now else upcoming
        places: list[list[Cell]] = []
        below: list[Cell] | None = self._before[first]
        for match, (next_ours, upcoming) in zip(matches, reversed(following), strict=True):
            if match.was:
                below = self._after[match.now] if match.now else None
            leads_in = not match.was and is_answer(next_ours.now)
            places.append(upcoming if below is None or leads_in else below)
        return places

    def _is_untouched(self, match: PairedCell, given: Edition) -> bool:
        if not match.was or match.cell.get("attachments"):
            return False
        mark = fingerprint(match.cell["source"])
        is_new_text = match.now and mark == fingerprint(self._new[match.now]["source"])
        return bool(is_new_text) or mark == given.cells.get(match.was) or not mark

    def _keep_result(self, match: PairedCell, copy: Copy) -> None:
        """Saved outputs hold the cards, and the cards hold the record of first tries."""
        new, cell = self._new.get(match.now), match.cell
        if not new or new["cell_type"] != "code" or not cell.get("outputs"):
            return
        exercise = match.now.removeprefix("check-")
        is_stale = exercise in copy.outdated or (exercise == "all" and copy.outdated)
        if is_stale or fingerprint(cell["source"]) != fingerprint(new["source"]):
            return
        worked = self._exercises_of(self._answered) - self._exercises_of(self._answered_earlier)
        if exercise in worked or match.now not in self._results:
            self._results[match.now] = _in_place_of(new, cell) | {"source": new["source"]}

    def _keep_work(self, match: PairedCell, copy: Copy, place: list[Cell]) -> None:
        cell = match.cell
        if cell["cell_type"] == "code":
            cell = cell | {"source": STAMPS.sub(self._stamps, cell["source"])}
        if self._is_repeat(cell):
            return
        names = names_set(cell, self._parts) | ({match.was} if is_answer(match.was) else set())
        if self._set_aside(cell, names, match, copy, place):
            return
        self._answered |= names & self._parts
        new = self._new.get(match.now)
        if new and match.now not in self._edited and self._can_stay(match, copy):
            self._edited[match.now] = _in_place_of(new, cell)
        elif not match.was or is_answer(match.was):
            self._add(place, cell)
        else:
            self._keep_edit(cell, match, copy, place)

    def _set_aside(
        self, cell: Cell, names: set[str], match: PairedCell, copy: Copy, place: list[Cell]
    ) -> bool:
        """Quote an answer that must not be marked, below its exercise's check."""
        judged = {name for name in names if "_" in name and not name.endswith("_words")}
        exercises: set[str] = set()
        if is_answer(match.was) and not match.now:
            heading = _DROPPED
        elif exercises := self._exercises_of(judged).intersection(copy.outdated):
            heading = _CHANGED
            self.to_redo |= exercises
        elif exercises := self._exercises_of(names & self._answered_earlier):
            heading = _OTHER_COPY
            self.answered_twice |= exercises
        else:
            return False
        place = self._after[f"check-{min(exercises)}"] if exercises else place
        self._add(place, _quoting(cell, f"{heading}\n\n{fenced(cell['source'])}"))
        return True

    def _keep_edit(self, cell: Cell, match: PairedCell, copy: Copy, place: list[Cell]) -> None:
        """A cell of ours that the student wrote in, and that the new edition changes or drops."""
        added = copy.given.lines_added(match.was, match.cell["source"])
        if not added and not cell.get("attachments"):
            return
        if cell["cell_type"] != "code":
            self._add(place, _quoting(cell, f"{_YOUR_LINES}\n\n{added}"))
        elif match.was == _SET_UP or match.was.startswith("check-"):
            if match.now.startswith("check-"):
                self._keep_card(cell, match, copy)
            source = STAMPS.sub(self._stamps, added)
            self._add(place, _as_own(cell) | {"source": source, "outputs": []})
        else:
            self._add(place, _as_own(cell))  # whole, since its lines would not run alone

    def _keep_card(self, cell: Cell, match: PairedCell, copy: Copy) -> None:
        as_new = cell | {"source": self._new[match.now]["source"]}
        self._keep_result(PairedCell(as_new, match.was, match.now), copy)

    def _add(self, place: list[Cell], cell: Cell) -> None:
        if not self._is_repeat(cell):
            place.append(cell)

    def _is_repeat(self, cell: Cell) -> bool:
        return cell["source"] in self._taken and not cell.get("attachments")

    def _can_stay(self, match: PairedCell, copy: Copy) -> bool:
        """An edited cell keeps its place unless there is something new to show there."""
        if is_answer(match.now):
            return True
        is_stale = exercise_of(match.now, self._exercises) in copy.outdated
        is_same = fingerprint(self._new[match.now]["source"]) == copy.given.cells[match.was]
        return is_same and not is_stale

    def _exercises_of(self, names: set[str]) -> set[str]:
        return {exercise_of(name, self._exercises) for name in names}


def _in_place_of(new: Cell, cell: Cell) -> Cell:
    return cell | {"id": new["id"], "metadata": cell["metadata"] | new["metadata"]}


def _as_own(cell: Cell) -> Cell:
    return cell | {"id": "", "metadata": {}}


def _quoting(cell: Cell, source: str) -> Cell:
    pictures = {"attachments": cell["attachments"]} if cell.get("attachments") else {}
    return note(source) | pictures


def _with_free_id(cell: Cell, taken: set[str]) -> Cell:
    cell_id = cell.get("id")
    is_ours = not isinstance(cell_id, str) or is_answer(cell_id) or is_passage(cell_id)
    if is_ours or not cell_id or cell_id in taken:
        cell_id = next(free for n in count(len(taken)) if (free := f"own-{n}") not in taken)
    taken.add(str(cell_id))
    return cell | {"id": cell_id}
