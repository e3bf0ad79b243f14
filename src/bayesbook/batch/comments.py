"""What TAs write about students' own words. The class report saves it, and a rerun takes it in."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from bayesbook.errors import UserError

STORE = "comments.json"
FORMAT = 1
MAX_BYTES = 50_000_000


@dataclass(frozen=True)
class Comment:
    """Plain text. An edit keeps the id and has a later time; one with no text is a deletion."""

    id: str
    time: int
    """Milliseconds since 1970."""
    student: str
    notebook: str
    part: str
    words: str
    """The answer that it was written about."""
    author: str
    text: str

    @property
    def heading(self) -> str:
        return f"Comment from {self.author.strip() or 'your TA'}"


def comment_files(out: Path, given: Sequence[Path]) -> list[Path]:
    """Those that were named, and any in the feedback's own folder."""
    return [*sorted(out.glob("comments*.json")), *given]


def read_comments(paths: Iterable[Path]) -> list[Comment]:
    """The latest version of each, oldest first, whatever the order of the files."""
    versions = (comment for path in paths for comment in _read(path))
    ordered = sorted(versions, key=lambda comment: (comment.time, comment.id, comment.text))
    return list({comment.id: comment for comment in ordered}.values())


def as_saved(comments: Iterable[Comment]) -> dict[str, object]:
    return {"format": FORMAT, "comments": [asdict(comment) for comment in comments]}


def _read(path: Path) -> list[Comment]:
    if not path.is_file():
        raise UserError(f"There is no file called {path}.")
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    try:
        saved = json.loads(path.read_bytes())
        if saved["format"] == FORMAT:
            return list(map(_comment, saved["comments"]))
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise UserError(
        f"{path} is damaged, or is not a file of comments. Move it away, and use Save comments "
        "in the class report to make another."
    )


def _comment(saved: dict[str, object]) -> Comment:
    if any(type(saved[field.name]) is not field.type for field in fields(Comment)):
        raise TypeError
    return Comment(**{field.name: saved[field.name] for field in fields(Comment)})  # type: ignore[arg-type]
