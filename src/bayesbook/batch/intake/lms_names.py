"""What an LMS says about a file through its name: whose it is, and when it came."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from os.path import commonprefix


class Lms(Enum):
    BLACKBOARD = auto()
    CANVAS = auto()
    MOODLE = auto()
    BRIGHTSPACE = auto()
    NBGRADER = auto()


@dataclass(frozen=True)
class Origin:
    """Equal for all the files of one attempt."""

    lms: Lms
    who: str
    """For Blackboard this is still `title_user`, which `blackboard_users` takes apart."""
    user_id: str = ""
    """Tells namesakes apart."""
    attempt: str = ""
    when: datetime | None = None
    serial: int = field(default=0, compare=False)
    """Grows with each upload, where the name has no time."""
    is_receipt: bool = field(default=False, compare=False)


_BLACKBOARD = re.compile(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(.*)", re.DOTALL)
# Years and dates are not ids: `stat_101_2027_ada.ipynb` is a loose file.
_CANVAS = re.compile(
    r"([\w-]+?)(?:_LATE|_late)?_(?!20[23]\d[01]\d[0-3]\d_)([1-9]\d{2,17})"
    r"_(?!20[23]\d(?:[01]\d[0-3]\d)?_)([1-9]\d{3,17})_."
)
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_")
_BRIGHTSPACE = re.compile(r"(\d+)-(\d+) - (.+?) - (.*?\d{4}.*?)(?: - |$)")
_BRIGHTSPACE_TIME = re.compile(r"([A-Za-z]{3})\w*\.? (\d+), (\d{4}) (\d\d?)[:_]?(\d\d)\s?([AP]M)")
_RECEIPT_HEAD = re.compile(r"[^:：]*[:：](.*)\(([^()]+)\)[^()]*")
_LONGEST_NAME = 1000


def origin_of(path: Sequence[str]) -> Origin | None:
    """The outermost name decides, so nothing in a student's own zip can claim another owner."""
    for depth, name in enumerate(path):
        below = path[depth + 1 :]
        if origin := _from_name(name[:_LONGEST_NAME], is_file=not below):
            return origin
        if name == "submitted" and len(below) >= 3 and not any(map(_is_lms_name, below[:2])):
            student, assignment, *rest = below
            is_receipt = rest == ["timestamp.txt"]
            return Origin(Lms.NBGRADER, student, attempt=assignment, is_receipt=is_receipt)
    return None


def _is_lms_name(name: str) -> bool:
    return origin_of([name]) is not None


def _from_name(name: str, is_file: bool) -> Origin | None:
    if match := _BLACKBOARD.match(name):
        who, stamp, rest = match.groups()
        when = parse_time(stamp, "%Y-%m-%d-%H-%M-%S")
        return Origin(Lms.BLACKBOARD, who, "", stamp, when, is_receipt=is_file and rest == ".txt")
    if match := _MOODLE.match(name):
        return Origin(Lms.MOODLE, match[1], match[2])
    if match := _BRIGHTSPACE.match(name):
        user_id, folder_id, who, stamp = match.groups()
        time = _BRIGHTSPACE_TIME.match(stamp)
        when = parse_time(" ".join(time.groups()), "%b %d %Y %I %M %p") if time else None
        return Origin(Lms.BRIGHTSPACE, who, user_id, f"{folder_id} {stamp}", when)
    if match := _CANVAS.match(name):
        return Origin(Lms.CANVAS, match[1], match[2], serial=int(match[3]))
    return None


def name_as_uploaded(name: str) -> str:
    """A file's name without the prefix that Blackboard adds."""
    match = _BLACKBOARD.match(name[:_LONGEST_NAME])
    return match[3][1:] if match and match[3].startswith("_") else name


def parse_time(text: str, layout: str) -> datetime | None:
    try:
        return datetime.strptime(text, layout)
    except ValueError:
        return None


def receipt_names(receipt: str) -> tuple[str, str]:
    """The full name and the user name on a Blackboard receipt, in any language; or empty."""
    match = _RECEIPT_HEAD.fullmatch(receipt.strip().partition("\n")[0][:_LONGEST_NAME])
    return (match[1].strip(), match[2].strip()) if match else ("", "")


def blackboard_users(stated: Mapping[str, str]) -> dict[str, str]:
    """Complete a map from each `title_user` to the user name on its receipt, empty if lost.

    Both halves may hold underscores. The title is one that a receipt has shown, or else the
    start that classmates' names share.
    """
    titles = {who.removesuffix(user) for who, user in stated.items() if user}
    longest_first = sorted((title for title in titles if title.endswith("_")), key=len)[::-1]
    classmates = defaultdict(list)
    for who in stated:
        classmates[who.partition("_")[0]].append(who)
    shared = {
        # A title that is written with spaces has no need of underscores.
        start: f"{start}_" if " " in start and len(names) == 1 else commonprefix(names)  # noqa: RUF071
        for start, names in classmates.items()
    }

    def without_title(who: str) -> str:
        title = next(filter(who.startswith, longest_first), shared[who.partition("_")[0]])
        return who[title.rfind("_") + 1 :] or who

    return {who: user or without_title(who) for who, user in stated.items()}
