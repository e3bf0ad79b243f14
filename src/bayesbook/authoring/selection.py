"""Choosing weeks on the command line."""

from collections.abc import Collection

from bayesbook import catalogue
from bayesbook.catalogue import Sheet
from bayesbook.errors import UserError
from bayesbook.facts import week_spans


def select_weeks(wanted: str | None) -> list[Sheet]:
    """The built weeks among those named, as in `0-8` or `0-3,8`. All of them, if none is named."""
    return list(map(catalogue.week, chosen_names(wanted, catalogue.weeks())))


def chosen_names(wanted: str | None, names: Collection[str], option: str = "--weeks") -> list[str]:
    if wanted is None:
        return list(names)
    try:
        spans = week_spans(wanted) or [[]]
    except UserError as error:
        raise UserError(f"{option}: {error}") from None
    if any(set(span).isdisjoint(names) for span in spans):
        raise UserError(f"{option} {wanted} names a week that is not one of {', '.join(names)}.")
    return [name for name in names if any(name in span for span in spans)]
