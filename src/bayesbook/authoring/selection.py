"""Choosing weeks on the command line."""

import re

from bayesbook import catalogue
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError

_SPAN = re.compile(r"\s*(?:week)?(\d{1,2})\s*(?:[-–]\s*(?:week)?(\d{1,2})\s*)?")


def select_weeks(wanted: str | None) -> list[Sheet]:
    """The built weeks among those named, as in `0-8` or `0-3,8`. All of them, if none is named."""
    built = catalogue.weeks()
    if wanted is None:
        return list(built.values())
    chosen: set[str] = set()
    for piece in wanted.split(","):
        if not (span := _SPAN.fullmatch(piece)):
            raise UserError(f"I could not read --weeks {wanted!r}. Write it as 0-8, or as 0-3,8.")
        names = {f"week{n:02}" for n in range(int(span[1]), int(span[2] or span[1]) + 1)}
        if not names & built.keys():
            raise UserError(f"--weeks {piece} names no notebook. There are {', '.join(built)}.")
        chosen |= names
    return [sheet for name, sheet in built.items() if name in chosen]
