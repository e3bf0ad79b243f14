"""Groups the files of a download into submissions, and names their students."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import Generic, TypeVar

from bayesbook.batch.intake import lms_names
from bayesbook.batch.intake.lms_names import Lms, Origin
from bayesbook.batch.intake.walk import File, walk
from bayesbook.errors import UserError

Content = TypeVar("Content")


@dataclass(frozen=True)
class Upload(Generic[Content]):
    """One file that a student handed in."""

    label: str
    content: Content | UserError
    """What the reader made of the file, or why it refused."""
    serial: int = 0
    """Higher for a later upload, where the LMS numbers them."""


@dataclass
class Submission(Generic[Content]):
    """One attempt by one student. It has no uploads when only a receipt came."""

    label: str
    """The path of its first file."""
    student: str = ""
    full_name: str = ""
    when: datetime | None = None
    uploads: list[Upload[Content]] = field(default_factory=list)

    @property
    def recency(self) -> datetime:
        """An undated file beside an LMS download was added by hand, so it counts as the latest."""
        return self.when or datetime.max


def collect(
    inputs: Sequence[Path], read: Callable[[File], Content], ignored: Sequence[Path] = ()
) -> list[Submission[Content]]:
    """Every submission, by student and then oldest first.

    `read` sees each file once and should keep only what it needs, since a download may not fit
    in memory. A UserError that it raises becomes the upload's content. Files in `ignored` are
    passed over where they lie in an input folder.
    """
    attempts: dict[Origin, Submission[Content]] = {}
    loose: dict[tuple[PurePosixPath, str], Submission[Content]] = {}
    for file in walk(inputs, ignored):
        if origin := lms_names.origin_of(file.path):
            submission = attempts.setdefault(origin, Submission(file.label, when=origin.when))
        else:
            place = PurePosixPath(file.label).parent, _stem(file.name)
            submission = loose.setdefault(place, Submission(file.label, student=place[1]))
        if origin and origin.is_receipt:
            _note_receipt(file, origin, submission)
        else:
            submission.uploads.append(_upload(file, read, origin.serial if origin else 0))

    if any(origin.lms is Lms.BRIGHTSPACE for origin in attempts):  # It adds a table of contents.
        loose = {p: s for p, s in loose.items() if PurePosixPath(s.label).name != "index.html"}
    _name_lms_students(attempts)
    _name_loose_students(list(loose.values()))
    if not attempts and not loose:
        raise UserError(f"There are no files in {', '.join(map(str, inputs))}.")
    return sorted([*attempts.values(), *loose.values()], key=lambda s: (s.student, s.recency))


def _stem(name: str) -> str:
    return PurePosixPath(name).stem.removesuffix(".ipynb") or name


def _upload(file: File, read: Callable[[File], Content], serial: int) -> Upload[Content]:
    try:
        return Upload(file.label, read(file), serial)
    except UserError as error:
        # A fresh error, since the original's traceback keeps the file's bytes alive.
        return Upload(file.label, type(error)(*error.args), serial)


def _note_receipt(file: File, origin: Origin, submission: Submission[Content]) -> None:
    with suppress(UserError):
        text = file.head().decode("utf-8-sig", errors="replace")
        if origin.lms is Lms.NBGRADER:
            submission.when = lms_names.parse_time(text[:19], "%Y-%m-%d %H:%M:%S")
        else:
            submission.full_name, submission.student = lms_names.receipt_names(text)


def _name_lms_students(attempts: Mapping[Origin, Submission[Content]]) -> None:
    stated: dict[str, str] = {}
    user_ids = defaultdict(set)
    for origin, submission in attempts.items():
        user_ids[origin.who].add(origin.user_id)
        if origin.lms is Lms.BLACKBOARD:
            stated[origin.who] = submission.student or stated.get(origin.who, "")
    users = lms_names.blackboard_users(stated)
    for origin, submission in attempts.items():
        if origin.lms is Lms.BLACKBOARD:
            submission.student = submission.student or users[origin.who]
        elif origin.user_id and len(user_ids[origin.who]) > 1:
            submission.student = f"{origin.who} ({origin.user_id})"
        else:
            submission.student = origin.who


def _name_loose_students(loose: Sequence[Submission[Content]]) -> None:
    uses = Counter(submission.student for submission in loose)
    for submission in loose:
        if uses[submission.student] > 1:
            usable = (u.label for u in submission.uploads if not isinstance(u.content, UserError))
            submission.student = next(usable, submission.label)
