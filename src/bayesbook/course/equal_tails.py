"""Hints, steps and a backdrop for an equal-tailed interval."""

from bayesbook.models import Continuous

INTERVAL_STEPS = (
    "Each tail holds $(1 - {level}) / 2 = {tail := (1 - level) / 2}$.",
    "So the ends have areas of {tail} and {upper_area := 1 - tail} to their left.",
    "`{posterior}.ppf([{tail}, {upper_area}])` gives {= posterior.ppf([tail, upper_area]):.3g}.",
)
INTERVAL_HINTS = (
    "The interval holds {level:.0%}. Split the rest equally between the two tails.",
    "`.ppf(area)` gives the value with that much area to its left. Use it once for each end.",
)


def the_posterior(posterior: Continuous) -> dict[str, Continuous]:
    return {"posterior": posterior}
