"""The text of a file that someone saved, in whichever encoding."""

import charset_normalizer

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]


def decoded(data: bytes) -> str | None:
    """None for a file that is not text."""
    best = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    return None if best is None or "\0" in str(best) else str(best)
