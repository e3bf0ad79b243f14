"""Groups the files of a download into submissions, and names their students."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import Generic, NamedTuple, TypeVar

from markupsafe import Markup

from bayesbook.batch.intake import lms_names, receipts
from bayesbook.batch.intake.lms_names import Lms, Origin
from bayesbook.batch.intake.walk import File, walk
from bayesbook.errors import UserError

Content = TypeVar("Content")

_READ_OF_A_MESSAGE = 20_000


class Assignment(NamedTuple):
    """What a number of students handed their work in to."""

    download: str = ""
    title: str = ""
    lms: Lms | None = None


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
    assignment: Assignment = field(default_factory=Assignment)
    messages: list[str] = field(default_factory=list)
    """What the student typed into the LMS, as plain text."""
    return_prefix: str = ""
    """How the path of a file must start, for the LMS to give it back to this student."""
    is_traceable: bool = False
    """Whether the student would have the same name in another week's download."""
    has_unread_date: bool = False
    downloaded: datetime = datetime.min
    """Orders two downloads from Moodle, whose names hold neither a time nor a serial number."""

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
    attempts: dict[tuple[Origin, str], Submission[Content]] = {}
    loose: dict[tuple[str, str], Submission[Content]] = {}
    for file in walk(inputs, ignored):
        if origin := file.origin:
            submission = attempts.setdefault((origin, file.download), Submission(file.label))
            _add(file, origin, submission, read)
        else:
            place = download, stem = file.download, _stem(file.name)
            submission = loose.setdefault(place, Submission(file.label, student=stem))
            submission.assignment = Assignment(download)
            submission.uploads.append(_upload(file, read, 0))

    if any(origin.lms is Lms.BRIGHTSPACE for origin, _ in attempts):  # It adds an index.
        loose = {p: s for p, s in loose.items() if PurePosixPath(s.label).name != "index.html"}
    _name_lms_students(attempts)
    _drop_stock_messages(list(attempts.values()))
    _name_loose_students(list(loose.values()))
    if not attempts and not loose:
        raise UserError(f"There are no files in {', '.join(map(str, inputs))}.")
    return sorted([*attempts.values(), *loose.values()], key=lambda s: (s.student, s.recency))


def _stem(name: str) -> str:
    return PurePosixPath(name).stem.removesuffix(".ipynb") or name


def _add(
    file: File, origin: Origin, submission: Submission[Content], read: Callable[[File], Content]
) -> None:
    submission.assignment = Assignment(file.download, origin.assignment, origin.lms)
    submission.when = submission.when or origin.when
    submission.has_unread_date = origin.lms is Lms.BRIGHTSPACE and not origin.when
    if origin.lms is Lms.MOODLE:
        submission.downloaded = max(submission.downloaded, file.modified)
    is_message = origin.is_message and file.name.endswith(".html")
    if not (is_message and submission.return_prefix):
        submission.return_prefix = origin.return_prefix or submission.return_prefix
    if origin.is_receipt or is_message:
        with suppress(UserError):
            _note(file.head(_READ_OF_A_MESSAGE).decode("utf-8-sig", "replace"), origin, submission)
    else:
        submission.uploads.append(_upload(file, read, origin.serial))


def _upload(file: File, read: Callable[[File], Content], serial: int) -> Upload[Content]:
    try:
        return Upload(file.label, read(file), serial)
    except UserError as error:
        # A fresh error, since the original's traceback keeps the file's bytes alive.
        return Upload(file.label, type(error)(*error.args), serial)


def _note(text: str, origin: Origin, submission: Submission[Content]) -> None:
    """Takes in what the LMS wrote beside the student's own files."""
    if origin.lms is Lms.NBGRADER:
        submission.when = lms_names.parse_time(text[:19], "%Y-%m-%d %H:%M:%S")
    elif origin.lms is Lms.MOODLE:
        submission.messages += filter(None, [_without_tags(text)])
    else:
        submission.full_name, submission.student = receipts.receipt_names(text)
        typed = receipts.receipt_messages(text)
        submission.messages += [_without_tags(t) if t.startswith("<p") else t for t in typed]


def _without_tags(html: str) -> str:
    return Markup(html.replace("<", " <")).striptags()


def _drop_stock_messages(attempts: Sequence[Submission[Content]]) -> None:
    """What most receipts say is Blackboard's way, in some language, of saying nothing."""
    uses = Counter(message for attempt in attempts for message in set(attempt.messages))
    for attempt in attempts:
        attempt.messages = [m for m in attempt.messages if uses[m] <= max(1, len(attempts) / 2)]


def _name_lms_students(attempts: Mapping[tuple[Origin, str], Submission[Content]]) -> None:
    stated: dict[str, str] = {}
    user_ids = defaultdict(set)
    for (origin, download), submission in attempts.items():
        # Moodle numbers a student afresh in each assignment, so only one download shows namesakes.
        user_ids[origin.who, download if origin.lms is Lms.MOODLE else ""].add(origin.user_id)
        if origin.lms is Lms.BLACKBOARD:
            stated[origin.who] = submission.student or stated.get(origin.who, "")
    users = receipts.blackboard_users(stated)
    namesakes = {who for (who, _), ids in user_ids.items() if len(ids) > 1}
    for (origin, _), submission in attempts.items():
        submission.is_traceable = not origin.is_anonymous
        if origin.lms is Lms.BLACKBOARD:
            submission.student = submission.student or users[origin.who]
            title = origin.who.removesuffix(f"_{submission.student}")
            submission.assignment = submission.assignment._replace(title=title)
        elif origin.user_id and origin.who in namesakes:
            submission.student = f"{origin.who} ({origin.user_id})"
            submission.is_traceable &= origin.lms is not Lms.MOODLE
        else:
            submission.student = origin.who


def _name_loose_students(loose: Sequence[Submission[Content]]) -> None:
    uses = Counter(submission.student for submission in loose)
    for submission in loose:
        if uses[submission.student] > 1:
            usable = (u.label for u in submission.uploads if not isinstance(u.content, UserError))
            submission.student = next(usable, submission.label)
