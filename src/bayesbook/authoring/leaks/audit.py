"""Running the guard over everything that can become public."""

from collections.abc import Sequence

from bayesbook.authoring.allowed import Files
from bayesbook.authoring.code_errors import explain
from bayesbook.authoring.leaks.archives import archives_of
from bayesbook.authoring.leaks.guard import Guard
from bayesbook.authoring.masters import Master
from bayesbook.errors import UserError
from bayesbook.locations import ROOT

_MOST_LISTED = 100


def audit(masters: Sequence[Master], tree: Files) -> list[str]:
    """Return the names of the places that were cleared, or raise with every leak."""
    try:
        guard = Guard(masters)
    except Exception as error:  # it works out each answer, with the author's code
        raise UserError(explain(error)) from None
    places = {"public tree": tree} | archives_of(ROOT)
    leaks = [f"hints and messages: {leak}" for leak in guard.leaks_in_messages()]
    leaks += [f"{place}: {leak}" for place in places for leak in guard.leaks_in(places[place])]
    if leaks:
        heading = f"the leak guard found {len(leaks)} to put right (see docs/publishing.md):"
        raise UserError("\n  ".join([heading, *leaks[:_MOST_LISTED]]))
    return list(places)
