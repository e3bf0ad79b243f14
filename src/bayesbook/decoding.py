"""The text of a table or a report, in whichever encoding it was saved."""

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]


def decoded(data: bytes) -> str | None:
    """None for a file that is not text."""
    import charset_normalizer  # Slow to load, and most commands and notebooks never need it.

    best = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    return None if best is None or "\0" in str(best) else str(best)
