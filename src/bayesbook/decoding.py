"""The text of a file that someone saved, in whichever encoding."""

import math

import charset_normalizer

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]


def decoded(data: bytes) -> str | None:
    """None for a file that is not text."""
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Not the library's best guess, which can take UTF-8 with few accents for cp1252.
    first = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    return None if first is None or "\0" in str(first) else str(first)
