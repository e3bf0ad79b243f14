"""The student's record of checks: a line of JSON for each, only ever appended to."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bayesbook.marking.verdict import Feedback, Status

FORMAT = 1
_FILE = Path(".bayesbook", "progress.jsonl")


class Attempt(NamedTuple):
    """One check of one problem. It holds no answer."""

    notebook: str
    exercise: str
    seed: int | None
    statuses: Mapping[str, Status]
    mistakes: Mapping[str, str]

    @classmethod
    def of(cls, notebook: str, seed: int | None, feedback: Feedback) -> "Attempt":
        verdicts = feedback.parts.items()
        statuses = {name: verdict.status for name, verdict in verdicts}
        mistakes = {name: verdict.mistake for name, verdict in verdicts if verdict.mistake}
        return cls(notebook, feedback.exercise, seed, statuses, mistakes)


class Record:
    """No method raises on a file that is damaged, missing or read-only."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / _FILE
        self.unsaved: list[Attempt] = []
        self._latest: dict[tuple[str, int | None], Attempt] = {}

    @classmethod
    def nearest(cls, folder: Path) -> "Record":
        """A notebook in a subfolder shares the record of the folder above."""
        with suppress(OSError):
            folder = folder.resolve()
            for home in (folder, *folder.parents):
                if (home / _FILE.parent).is_dir():
                    return cls(home)
        return cls(folder)

    def add(self, attempt: Attempt) -> None:
        problem = attempt.exercise, attempt.seed
        is_blank = set(attempt.statuses.values()) == {Status.BLANK}
        if is_blank or self._latest.get(problem) == attempt:
            return
        self._latest[problem] = attempt
        try:
            self._append(json.dumps({"format": FORMAT, **attempt._asdict()}, separators=(",", ":")))
        except OSError:
            self.unsaved.append(attempt)

    def attempts(self) -> list[Attempt]:
        """Oldest first."""
        lines: list[bytes] = []
        with suppress(OSError):
            lines = self.path.read_bytes().splitlines()
        return [*filter(None, map(_attempt_in, lines)), *self.unsaved]

    def _append(self, line: str) -> None:
        if not self.path.exists():
            self.path.parent.mkdir(exist_ok=True)
            self.path.with_name(".gitignore").write_text("*\n", encoding="utf-8")
        # One unbuffered write in append mode, so that two kernels' lines never interleave.
        with self.path.open("a+b", buffering=0) as file:
            file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
            after_torn_line = file.read(1) not in (b"", b"\n")
            file.write(b"\n" * after_torn_line + line.encode() + b"\n")


def _attempt_in(line: bytes) -> Attempt | None:
    with suppress(ValueError, RecursionError):
        match json.loads(line):
            case {
                "format": version,
                "notebook": str(notebook),
                "exercise": str(exercise),
                "seed": int() | None as seed,
                "statuses": dict(statuses),
                "mistakes": dict(mistakes),
            } if version == FORMAT and all(str(tag).isidentifier() for tag in mistakes.values()):
                statuses = {name: Status(status) for name, status in statuses.items()}
                tags = {name: str(tag) for name, tag in mistakes.items()}
                return Attempt(notebook, exercise, seed, statuses, tags)
    return None
