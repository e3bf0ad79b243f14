"""Settings and numbers for the pooling exercises."""

from random import Random
from typing import Any

GROUPS = (
    {"group": "orchard", "member": "tree", "y": "yield", "unit": "kilograms"},
    {"group": "bus route", "member": "trip", "y": "travel time", "unit": "minutes"},
    {"group": "store", "member": "customer", "y": "bill", "unit": "dollars"},
    {"group": "club", "member": "runner", "y": "weekly distance", "unit": "kilometers"},
)
SPREADS = {"sigma": (8, 9, 12, 15), "tau": (3, 4, 5, 7)}
SAMPLES = (
    "You take a sample of {member}s from each of four {group}s. The sample sizes are {sizes}. In "
    "the same order, the mean {y}s are {means} {unit}."
)
KNOWN_SPREADS = (
    r"Within one {group}, a {member}'s {y} has standard deviation $\sigma = {sigma}$. Between "
    r"{group}s, the true means have standard deviation $\tau = {tau}$. Treat both as known."
)


def four_sizes(rng: Random) -> list[list[int]]:
    return [rng.sample((2, 3, 4, 5, 8, 10, 16, 25, 40), 4)]


def four_means(rng: Random) -> list[list[int]]:
    return [rng.sample(range(36, 65), 4)]


KNOWN_CENTRE = (
    " Both levels of the hierarchical model are Normal, and the overall mean is known to be "
    r"$\mu = {mu}$."
)
FOUR_GROUPS: dict[str, Any] = SPREADS | {
    "sizes": four_sizes,
    "means": four_means,
    "mu": (48, 50, 52),
}
