"""Fills in the feedback column of a Blackboard Grade Center download. It never holds a grade."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bayesbook.batch.feedback_cell import with_feedback
from bayesbook.batch.spreadsheet import Verbatim
from bayesbook.decoding import decoded
from bayesbook.errors import UserError

MAX_BYTES = 20_000_000

_ITEM = re.compile(r"\|\s*\d+\s*$")
_CALLS_NOTHING = re.compile(r"[\w.@+-]+")
_IDENTITY = ("last name", "first name", "username", "student id", "last access", "availability")
_FEEDBACK, _FORMAT = "feedback to learner", "feedback format"
_COMMENTS = ("grading notes", "notes format", _FEEDBACK, _FORMAT)
_NOT_A_GRADE = {"", "-", "--", "needs grading", "needs marking", "in progress"}
_HOW_TO_DOWNLOAD = (
    "Download the practice item's column alone, and tick Include feedback (in Ultra) or Include "
    "Comments (in the Grade Center)."
)


@dataclass(frozen=True)
class Gradebook:
    """The identity columns, the one item with its cells empty, and its comment columns."""

    header: list[str]
    rows: list[list[str]]

    def filled(self, feedback: Mapping[str, Sequence[str]]) -> Iterator[list[str]]:
        """The upload's rows, given lines of plain text by user name."""
        by_key = {_key(student): feedback[student] for student in self._matches(feedback)}
        names = list(map(_key, self.header))
        yield self.header
        for cells in self.rows:
            row = dict(zip(names, cells, strict=True))
            if lines := by_key.get(_key(row["username"])):
                row[_FEEDBACK] = with_feedback(row[_FEEDBACK], lines)
                if row.get(_FORMAT, "HTML") != "HTML":
                    row[_FORMAT] = "SMART_TEXT"
            # Blackboard finds the row by its user name, and stores the comments as they are sent.
            if _CALLS_NOTHING.fullmatch(row["username"]):
                row["username"] = Verbatim(row["username"])
            yield [Verbatim(row[name]) if name in _COMMENTS else row[name] for name in names]

    @property
    def title(self) -> str:
        return _title(next(filter(_ITEM.search, self.header)))

    def roster(self, students: Collection[str]) -> dict[str, str]:
        """The full name of everyone still in the course, by user name as `students` spell it."""
        names = list(map(_key, self.header))
        rows = (dict(zip(names, map(str.strip, row), strict=True)) for row in self.rows)
        spelling = {_key(student): student for student in self._matches(students)}
        return {
            spelling.get(_key(row["username"]), row["username"]): (
                f"{row.get('first name', '')} {row.get('last name', '')}".strip()
            )
            for row in rows
            if row["username"] and _key(row.get("availability", "")) != "no"
        }

    def without_row(self, students: Collection[str]) -> list[str]:
        return sorted(set(students) - self._matches(students))

    def _usernames(self) -> set[str]:
        column = self._column("username")
        return {row[column].strip() for row in self.rows} - {""}

    def _matches(self, students: Collection[str]) -> set[str]:
        """Case is ignored, unless that would give one row to two students."""
        usernames = self._usernames()
        exact = usernames.intersection(students)
        unclaimed = set(map(_key, usernames)) - set(map(_key, exact))
        spellings: dict[str, set[str]] = {}
        for student in students:
            spellings.setdefault(_key(student), set()).add(student)
        return exact.union(*(s for key, s in spellings.items() if key in unclaimed and len(s) == 1))

    def _column(self, name: str) -> int:
        return list(map(_key, self.header)).index(name)


def read_gradebook(path: Path) -> Gradebook:
    header, *rows = _read_table(path)
    names = list(map(_key, header))
    item = _practice_item(header, path)
    comments = [at for at in _comment_columns(header, item) if names[at] in _COMMENTS]
    identity = [at for at, name in enumerate(names) if name in _IDENTITY]
    username = names.index("username")
    for row in rows:
        if any(row[len(header) :]):
            raise UserError(f"In {path.name}, the row for {row[username]} has too many cells.")
        row += [""] * (len(header) - len(row))
        if _key(row[item]) not in _NOT_A_GRADE:
            raise UserError(
                f"In {path.name}, {_title(header[item])!r} holds a grade for {row[username]}, and "
                "an upload would resubmit it. Use an item that has no grades."
            )
        row[item] = ""
    kept = [*identity, item, *comments]
    return Gradebook([header[at] for at in kept], [[row[at] for at in kept] for row in rows])


def _read_table(path: Path) -> list[list[str]]:
    """The rows that hold anything, from the header on."""
    if not path.is_file():
        raise UserError(f"There is no file called {path}.")
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path.name} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    text = decoded(path.read_bytes()) or ""
    for delimiter in ",\t;":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        try:
            rows = [row for row in reader if any(map(str.strip, row))]
        except csv.Error:
            continue
        for at, row in enumerate(rows):
            if "username" in map(_key, row):
                return rows[at:]
    raise UserError(
        f"{path.name} is not a Grade Center download in English: it has no Username column. "
        + _HOW_TO_DOWNLOAD
    )


def _practice_item(header: list[str], path: Path) -> int:
    """Blackboard puts an item's comment columns straight after it."""
    items = [
        item
        for item, title in enumerate(header)
        if _ITEM.search(title)
        and _FEEDBACK in {_key(header[at]) for at in _comment_columns(header, item)}
    ]
    if len(items) == 1:
        return items[0]
    titles = ", ".join(repr(_title(header[item])) for item in items)
    found = f"several items ({titles})" if items else "no item"
    raise UserError(f"{path.name} has {found} with a feedback column. {_HOW_TO_DOWNLOAD}")


def _comment_columns(header: list[str], item: int) -> range:
    following = (at for at in range(item + 1, len(header)) if _ITEM.search(header[at]))
    return range(item + 1, next(following, len(header)))


def _title(item_header: str) -> str:
    return _ITEM.sub("", item_header).partition("[")[0].strip()


def _key(text: str) -> str:
    return text.strip().casefold()
