"""Choosing weeks on the command line."""

from bayesbook import catalogue
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.facts import week_spans


def select_weeks(wanted: str | None) -> list[Sheet]:
    """The built weeks among those named, as in `0-8` or `0-3,8`. All of them, if none is named."""
    built = catalogue.weeks()
    if wanted is None:
        return list(built.values())
    chosen: set[str] = set()
    try:
        spans = week_spans(wanted)
    except UserError as error:
        raise UserError(f"--weeks: {error}") from None
    for span in spans or [[]]:
        if built.keys().isdisjoint(span):
            raise UserError(f"--weeks {wanted} names no notebook. There are {', '.join(built)}.")
        chosen.update(span)
    return [sheet for name, sheet in built.items() if name in chosen]
