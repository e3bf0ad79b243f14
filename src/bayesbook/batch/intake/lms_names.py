"""What an LMS says about a file through its name: whose it is, and when it came."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto

Names = tuple[str, ...]
"""A path, as the names along it."""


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
    assignment: str = ""
    """Where the name tells one assignment from another."""
    is_anonymous: bool = False
    serial: int = field(default=0, compare=False)
    """Grows with each upload, where the name has no time."""
    is_receipt: bool = field(default=False, compare=False)
    is_message: bool = field(default=False, compare=False)
    """The file is a web page of what the student typed into the LMS."""
    return_prefix: str = field(default="", compare=False)
    """How the path of a file must start, for the LMS to give it back to this student."""
    depth: int = field(default=0, compare=False)
    """Which name along the path said all this."""


_BLACKBOARD = re.compile(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(.*)", re.DOTALL)
# Years and dates are not ids: `stat_101_2027_ada.ipynb` is a loose file.
_CANVAS = re.compile(
    r"(?!gradebook_)([\w-]+?)(?:_LATE|_late)?_(?!20[23]\d[01]\d[0-3]\d_)([1-9]\d{2,17})"
    r"_(?:(?!20[23]\d(?:[01]\d[0-3]\d)?_)([1-9]\d{3,17})_(?=.)|(?=(?:text|link)\.html$))"
)
_CANVAS_ANONYMOUS = re.compile(
    r"(?:LATE_)?(anon_([A-Za-z0-9]{5}))_(?:([1-9]\d{0,17})_(?=.)|(?=(?:text|link)\.html$))"
)
# The folder of the group that holds everyone who is in no other has no id.
_MOODLE = re.compile(r"(.+?)(?:_(\d+))?_assignsubmission_([a-z]*)_?")
_BRIGHTSPACE = re.compile(r"(\d+)-(\d+) - (.+?) - (.*?\d{4}.*?)(?: - |$)")
_BRIGHTSPACE_TIME = re.compile(r"(.+?),? (\d\d?)[:_.h]?(\d\d)\s?(?:([AP])\.?M\.?)?", re.I)
_DATE_LAYOUTS = ("%b %d %Y", "%d %b %Y", "%Y %m %d")
_LONGEST_NAME = 1000


def origin_of(path: Sequence[str], doubted: Container[Names] = ()) -> Origin | None:
    """The outermost name decides, so nothing in a student's own zip can claim another owner.

    The names at the ends of the paths in `doubted` are passed over.
    """
    for depth, name in enumerate(path):
        below = path[depth + 1 :]
        origin = _from_name(name[:_LONGEST_NAME], is_file=not below)
        if origin and tuple(path[: depth + 1]) not in doubted:
            return replace(origin, depth=depth)
        if name == "submitted" and len(below) >= 3 and not any(map(_is_lms_name, below[:2])):
            student, assignment, *rest = below
            is_receipt = rest == ["timestamp.txt"]
            return Origin(
                Lms.NBGRADER, student, assignment=assignment, is_receipt=is_receipt, depth=depth
            )
    return None


def lookalikes(paths: Iterable[Names], folders: Container[Names] = ()) -> set[Names]:
    """The files, folders and zips along some paths that only happen to have a name like Canvas's.

    That is just a word and two numbers, as in `stat_440_1001_week8`, so the names beside it must
    bear it out. `folders` says which of the paths end in one.
    """
    neighbours: dict[Names, dict[Names, Origin]] = defaultdict(dict)
    plain_files = set()
    for path in paths:
        for depth, name in enumerate(path, 1):
            origin = _from_name(name[:_LONGEST_NAME], is_file=False)
            if origin and origin.lms is Lms.CANVAS:
                neighbours[path[: depth - 1]][path[:depth]] = origin
        if path not in folders and not path[-1].lower().endswith(".zip"):
            plain_files.add(path)
    doubted: set[Names] = set()
    for named in neighbours.values():
        origins = named.values()
        share_their_ids = len(named) > 1 and len({(o.user_id, o.serial) for o in origins}) == 1
        are_several = len({o.who for o in origins}) > 1 and len({o.user_id for o in origins}) > 1
        if share_their_ids or not (are_several or plain_files.intersection(named)):
            doubted.update(named)
    return doubted


def _is_lms_name(name: str) -> bool:
    return origin_of([name]) is not None


def _from_name(name: str, is_file: bool) -> Origin | None:
    if match := _BLACKBOARD.match(name):
        who, stamp, rest = match.groups()
        when = parse_time(stamp, "%Y-%m-%d-%H-%M-%S")
        return Origin(Lms.BLACKBOARD, who, "", stamp, when, is_receipt=is_file and rest == ".txt")
    if match := _MOODLE.match(name):
        return Origin(
            Lms.MOODLE,
            match[1],
            match[2] or "",
            is_anonymous=match[1] == "Participant",
            is_message=match[3] == "onlinetext" and (not is_file or name.endswith(".html")),
            return_prefix=_prefix(match, is_file),
        )
    # A date and a time take three numbers at least, unlike `2026-27 - Stat 440 - Spring 2027`.
    if (match := _BRIGHTSPACE.match(name)) and len(re.findall(r"\d+", match[4])) >= 3:
        user_id, assignment, who, stamp = match.groups()
        when, prefix = _brightspace_time(stamp), _prefix(match, is_file)
        return Origin(Lms.BRIGHTSPACE, who, user_id, stamp, when, assignment, return_prefix=prefix)
    if match := _CANVAS_ANONYMOUS.match(name) or _CANVAS.match(name):
        return Origin(
            Lms.CANVAS,
            match[1],
            match[2],
            is_anonymous=match.re is _CANVAS_ANONYMOUS,
            serial=int(match[3] or 0),
            return_prefix=match[0] if match[3] else "",
        )
    return None


def _prefix(match: re.Match[str], is_file: bool) -> str:
    return match[0] if is_file or match[0] != match.string else f"{match[0]}/"


def _brightspace_time(stamp: str) -> datetime | None:
    """None where the month is not in English, or could be mistaken for the day."""
    if not (match := _BRIGHTSPACE_TIME.fullmatch(stamp.strip())):
        return None
    date, hour, minute, half = match.groups()
    date = " ".join(word if word.isdigit() else word[:3] for word in re.findall(r"[^\W_]+", date))
    time, clock = (
        (f"{hour} {minute} {half}M", "%I %M %p") if half else (f"{hour} {minute}", "%H %M")
    )
    readings = (parse_time(f"{date} {time}", f"{layout} {clock}") for layout in _DATE_LAYOUTS)
    return next(filter(None, readings), None)


def name_as_uploaded(name: str) -> str:
    """A file's name without the prefix that an LMS adds."""
    if match := _BLACKBOARD.match(name[:_LONGEST_NAME]):
        return match[3][1:] if match[3].startswith("_") else name
    origin = _from_name(name[:_LONGEST_NAME], is_file=True)
    return (name.removeprefix(origin.return_prefix) if origin else name) or name


def parse_time(text: str, layout: str) -> datetime | None:
    try:
        return datetime.strptime(text, layout)
    except ValueError:
        return None
