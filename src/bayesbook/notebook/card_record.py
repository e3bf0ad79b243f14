"""The record inside a card's saved output: verdicts, where they came from, and earlier tries.

It is read back from students' files, so nothing in it is believed until it has been checked.
"""

import html
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from bayesbook.marking.verdict import Status

FORMAT = 1
MOST_TRIES = 10
LONGEST_TEXT = 2_000
LONGEST_LIST = 100

_LONGEST_RECORD = 200_000
# In the card's HTML, which every editor saves, whereas some drop unknown types and metadata.
_OPENING = "<span hidden data-bayesbook-record='"
_TAG = re.compile(r"(?:[A-Za-z_]\w{0,99})?", re.ASCII)


class RecordedPart(NamedTuple):
    """What one card knew about one answer."""

    status: Status
    mistake: str
    read: str
    seed: int | None
    origin: str
    """A digest of the cells that the value came from."""
    value: object
    """The answer, if it is small enough to keep and mark again."""
    message: str
    """Kept only for an exercise with an answer that is not kept."""
    tries: tuple[str, ...]
    """The mistake of each try, oldest first, with "" where no known mistake showed."""


def as_html(entries: Mapping[str, RecordedPart]) -> str:
    record = {"format": FORMAT, "parts": {name: each._asdict() for name, each in entries.items()}}
    text = html.escape(json.dumps(record, separators=(",", ":")), quote=False)
    return _OPENING + text.replace("'", "&#39;") + "'></span>"


def record_in(outputs: object) -> str:
    """The records in a saved cell's outputs, one to a line."""
    found = []
    for output in outputs if isinstance(outputs, list) else ():
        match output:
            case {"data": {"text/html": str(last) | [*_, str(last)]}} if _OPENING in last:
                found.append(last.rpartition(_OPENING)[2].partition("'")[0])
    text = "\n".join(found)
    return html.unescape(text) if len(text) <= _LONGEST_RECORD else ""


def records_in(records: Iterable[str]) -> Iterator[dict[str, RecordedPart]]:
    """Each card's sound entries, by answer. Anything else is passed over."""
    lines = (line for record in records for line in record.splitlines())
    return filter(None, map(_record, lines))


@lru_cache(maxsize=64)  # A notebook's records are read for its verdicts, and again for its tries.
def _record(line: str) -> dict[str, RecordedPart]:
    with suppress(ValueError, RecursionError):
        match json.loads(line):
            case {"format": version, "parts": dict(parts)} if version == FORMAT:
                return {name: entry for name, each in parts.items() if (entry := _entry(each))}
    return {}


def _entry(fields: object) -> RecordedPart | None:
    try:
        status, mistake, read, seed, origin, value, message, tries = _FIELDS(fields)
        is_sound = (
            (seed is None or isinstance(seed, int))
            and isinstance(origin, str)
            and isinstance(tries, list)
            and len(tries) <= MOST_TRIES
            and _are_tags(mistake, *tries)
            and _is_text(read)
            and _is_text(message)
            and is_small(value)
        )
        entry = _STATUSES[status], mistake, read, seed, origin, value, message, (*tries,)
    except (KeyError, TypeError):
        return None
    return RecordedPart._make(entry) if is_sound else None


@lru_cache(maxsize=1024)
def _are_tags(*tags: str) -> bool:
    return all(map(_TAG.fullmatch, tags))


_FIELDS: Callable[[Any], tuple[Any, ...]] = itemgetter(*RecordedPart._fields)
_STATUSES = {status.value: status for status in Status}


def is_small(value: object) -> bool:
    if isinstance(value, list):
        return len(value) <= LONGEST_LIST and all(map(_is_item, value))
    return _is_item(value)


def _is_item(value: object) -> bool:
    return value is None or isinstance(value, (int, float)) or _is_text(value)


def _is_text(value: object) -> bool:
    return (
        isinstance(value, str)
        and len(value) <= LONGEST_TEXT
        and value.replace("\n", "").isprintable()
    )
