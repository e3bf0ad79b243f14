"""What the coordinator and a worker say to each other.

Orders are trusted, and travel as pickles. Replies come from a process that has run a student's
code, so they are lines of JSON, and every field is checked before it is believed.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from bayesbook.batch.runner import limits
from bayesbook.catalogue import Sheet
from bayesbook.marking.verdict import Feedback, Status, Verdict, shared_verdict
from bayesbook.notebook.saved import Job, Result

Step = int | str
"""A piece of work that can be dropped: running the cell at an index, or marking an exercise."""

UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Fault(StrEnum):
    """Why a step was dropped."""

    TIME = "time"
    NO_TIME_LEFT = "no time left"
    MEMORY = "memory"
    DISK = "disk"
    THREADS = "threads"
    CRASH = "crash"
    NOT_ORDINARY = "not ordinary"


@dataclass(frozen=True)
class Lesson:
    """What a process does before it is given a notebook. No student wrote any of it."""

    libraries: tuple[str, ...]
    cells: tuple[str, ...]
    week: str
    """Empty for a review sheet."""


@dataclass(frozen=True)
class WorkOrder:
    job: Job
    dropped: Mapping[Step, Fault]
    scratch: Path
    step_log: Path
    """Where each step is noted as it starts. Unlike a message, that wakes nobody."""
    is_shared: bool
    """Whether the worker will be used again, and so must refuse all but ordinary code."""
    shares_opening: bool = False
    """Whether all of this worker's notebooks open with the same cells, which it runs just once."""


Reply = Step | Fault | Result
"""The step that is starting, the reason to drop it, or the end of the job."""


@cache
def encode_step(step: Step) -> bytes:
    return encode(step)


def encode(reply: Reply) -> bytes:
    message: dict[str, object]
    if isinstance(reply, Result):
        verdicts = {
            name: [verdict.status, _clip(verdict.message), verdict.mistake, _clip(verdict.read)]
            for feedback in reply.exercises.values()
            for name, verdict in feedback.parts.items()
        }
        faults = [fault[-limits.TEXT_CHARACTERS :] for fault in reply.faults[: limits.FAULTS]]
        message = {"verdicts": verdicts, "notes": list(map(_clip, reply.notes)), "faults": faults}
    else:
        message = {"fault" if isinstance(reply, Fault) else "step": reply}
    return json.dumps(message).encode("ascii") + b"\n"


def decode(line: bytes, job: Job) -> Reply:
    """Anything that an honest worker would not have sent counts as a crash."""
    try:
        match json.loads(line):
            case {"step": int(index)} if 0 <= index < len(job.cells):
                return index
            case {"step": str(name)} if any(name == each.id for each in job.sheet.exercises):
                return name
            case {"fault": str(fault)}:
                return Fault(fault)
            case {"verdicts": dict(verdicts), "notes": list(notes), "faults": list(faults)} if (
                len(notes) <= limits.NOTES and len(faults) <= limits.FAULTS
            ):
                exercises, traces = _exercises(job.sheet, verdicts), tuple(map(_text, faults))
                return Result(exercises, tuple(map(_text, notes)), faults=traces)
    except (ValueError, RecursionError):
        pass
    return Fault.CRASH


def _exercises(sheet: Sheet, verdicts: Mapping[str, object]) -> dict[str, Feedback]:
    return {
        entry.id: Feedback(entry.id, {p.name: _verdict(verdicts.get(p.name)) for p in entry.parts})
        for entry in sheet.exercises
    }


def _verdict(fields: object) -> Verdict:
    match fields:
        case [str(status), message, None | str() as mistake, read]:
            return shared_verdict(
                Status(status), _text(message), mistake and _text(mistake), _text(read)
            )
    raise ValueError("not a verdict")


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("not text")
    return UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", _clip(value))


def _clip(text: str) -> str:
    return text if len(text) <= limits.TEXT_CHARACTERS else text[: limits.TEXT_CHARACTERS - 1] + "…"
