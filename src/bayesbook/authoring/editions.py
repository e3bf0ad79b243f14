"""Noticing when an exercise's numbers have come to need other answers.

A stamp is public, so no answer can go into it, and floating point differs between platforms. So the
answers are recorded in private, where they are compared with a tolerance, and the stamp takes only
the number of the edition that they belong to.
"""

import json
import math
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bayesbook import course, locations
from bayesbook.errors import UserError
from bayesbook.marking.problem import Problem, stamp_of

_VARIANTS_RECORDED = 6
_TOLERANCE = 2e-4

Essence = list[float | str]
Row = dict[str, Any]
"""One problem in one edition: its `digest` and `answers`. A notebook's own has `weeks` too."""


@dataclass
class Editions:
    """An exercise's record, with a line for each problem."""

    path: Path
    rows: list[Row]

    @classmethod
    def read(cls, path: Path) -> "Editions":
        lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
        try:
            rows = [json.loads(line) for line in lines if line.strip()]
            _ = [(row["edition"], row["digest"], row["answers"]) for row in rows]
        except (ValueError, LookupError, TypeError):
            raise UserError(
                f"{path} is damaged. Restore it from git; after a merge, keep both sides' lines."
            ) from None
        return cls(path, rows)

    @property
    def text(self) -> str:
        return "".join(f"{json.dumps(row)}\n" for row in self.rows)

    def stamps_in(self, week: str) -> list[str]:
        """Every stamp that a copy of this week may hold for the exercise."""
        rows = (row for row in self.rows if week in row.get("weeks", ()))
        return [stamp_of(row["digest"], row["edition"]) for row in rows]

    def settle(self, week: str) -> None:
        """Give the exercise the edition that today's answers belong to, and record what is new."""
        own = course.problem(self.path.stem)
        variants = [course.problem(self.path.stem, seed) for seed in range(_VARIANTS_RECORDED)]
        # The latest first. Undoing a change goes back to the edition before it.
        known = list(dict.fromkeys(row["edition"] for row in reversed(self.rows)))
        agreeing = [n for n in known if all(self._agrees(n, p) for p in (own, *variants))]
        seen = [n for n in agreeing if self._row(n, own)]
        edition = [*seen, *agreeing, max(known, default=-1) + 1][0]
        own.exercise.edition = edition
        row = self._row(edition, own)
        if row is None or _essences(own).keys() - row["answers"].keys():
            for problem in (own, *variants):
                self._record(edition, problem)
        row = self._row(edition, own) or {}
        row |= {"weeks": sorted({*row.get("weeks", ()), week}), "options": _option_marks(own)}

    def _row(self, edition: int, problem: Problem) -> Row | None:
        wanted = edition, problem.digest[:12]
        return next((row for row in self.rows if (row["edition"], row["digest"]) == wanted), None)

    def _agrees(self, edition: int, problem: Problem) -> bool:
        """Whether all that was right on this problem is right still."""
        if not (row := self._row(edition, problem)):
            return True
        answers = (
            any(_same(row["answers"][name], right) for right in rights)
            for name, rights in _essences(problem).items()
            if name in row["answers"]
        )
        return all(answers) and not _has_moved(row.get("options", []), _option_marks(problem))

    def _record(self, edition: int, problem: Problem) -> None:
        if not (row := self._row(edition, problem)):
            row = {"edition": edition, "digest": problem.digest[:12], "answers": {}}
            self.rows.append(row)
        for name, (first, *_) in _essences(problem).items():
            rounded = [each if isinstance(each, str) else float(f"{each:.7g}") for each in first]
            row["answers"].setdefault(name, rounded)


def read_editions() -> dict[str, Editions]:
    """By exercise, dropped ones included."""
    return {path.stem: Editions.read(path) for path in sorted(_folder().glob("*.jsonl"))}


def new_editions(exercise_id: str) -> Editions:
    return Editions(_folder() / f"{exercise_id}.jsonl", [])


def _folder() -> Path:
    return locations.MASTERS / "editions"


def _essences(problem: Problem) -> dict[str, list[Essence]]:
    return {
        part.name: [list(kind.essence(right)) for right in problem.truth.alternatives(part.key)]
        for part, kind in problem.kinds.items()
        if part.judged
    }


def _same(then: Essence, now: Essence) -> bool:
    return len(then) == len(now) and all(
        a == b
        if isinstance(a, str) or isinstance(b, str)
        else math.isclose(a, b, rel_tol=_TOLERANCE, abs_tol=1e-12)
        for a, b in zip(then, now, strict=True)
    )


def _option_marks(problem: Problem) -> list[list[str]]:
    menus = (menu for kind in problem.kinds.values() for menu in kind.options())
    return [[f"{zlib.crc32(text.encode()):x}" for text in menu.values()] for menu in menus]


def _has_moved(then: list[list[str]], now: list[list[str]]) -> bool:
    """Whether an option's text, unchanged, stands under another letter."""
    return any(
        mark != earlier and mark in before
        for before, after in zip(then, now, strict=False)
        for earlier, mark in zip(before, after, strict=False)
    )
