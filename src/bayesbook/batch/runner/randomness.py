"""Makes unseeded random numbers the same on every run."""

import random
import sys

import numpy as np

SEED = 0


def fix_numpy() -> None:
    """Seeds the global state, and the source from which each unseeded generator takes its seed."""
    np.random.seed(SEED)
    _fix_new_generators(SEED)


def fix_for_notebook() -> None:
    """After a fork `random` reseeds itself, and warming up may have made unseeded generators."""
    random.seed(SEED)
    _fix_new_generators(SEED + 1)


def _fix_new_generators(seed: int) -> None:
    """Each module has its own source, since a library may make a generator only on first use."""
    sources: dict[object, random.Random] = {}

    def randbits(count: int) -> int:
        module = sys._getframe(1).f_globals.get("__name__")
        if module not in sources:
            sources[module] = random.Random(f"{seed} {module}")
        return sources[module].getrandbits(count)

    vars(np.random.bit_generator)["randbits"] = randbits
