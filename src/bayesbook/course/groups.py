"""Settings and numbers for the pooling exercises."""

from random import Random
from typing import Any

GROUPS = (
    {"group": "orchard", "member": "tree", "y": "yield", "unit": "kilograms"},
    {"group": "bus route", "member": "trip", "y": "journey time", "unit": "minutes"},
    {"group": "shop", "member": "customer", "y": "bill", "unit": "dollars"},
    {"group": "club", "member": "runner", "y": "weekly distance", "unit": "kilometres"},
)
SPREADS = {"sigma": (8, 9, 12, 15), "tau": (3, 4, 5, 7)}
SAMPLES = (
    "Samples from four {group}s hold {sizes} {member}s. Their mean {y}s, in the same order, are "
    "{means} {unit}."
)
KNOWN_SPREADS = (
    "Within one {group}, a {member}'s {y} has standard deviation sigma = {sigma}. Between "
    "{group}s, the true mean has standard deviation tau = {tau}. Take both as known."
)


def four_sizes(rng: Random) -> list[list[int]]:
    return [rng.sample((2, 3, 4, 5, 8, 10, 16, 25, 40), 4)]


def four_means(rng: Random) -> list[list[int]]:
    return [rng.sample(range(36, 65), 4)]


KNOWN_CENTRE = " Both levels are Normal, and the true means are centred on a known mu = {mu}."
FOUR_GROUPS: dict[str, Any] = SPREADS | {
    "sizes": four_sizes,
    "means": four_means,
    "mu": (48, 50, 52),
}
