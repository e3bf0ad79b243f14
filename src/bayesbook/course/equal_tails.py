"""Hints and a backdrop for an equal-tailed interval."""

from bayesbook.models import Continuous

INTERVAL_HINTS = (
    "If {level:.0%} is inside, how much is left for each tail?",
    "`.ppf(area)` gives the value with that much area to its left. Use it once for each end.",
)


def the_posterior(posterior: Continuous) -> dict[str, Continuous]:
    return {"posterior": posterior}
