"""Makes unseeded random numbers the same on every run."""

import random

import numpy as np

SEED = 0


def fix_numpy() -> None:
    """Seeds the global state, and the source from which each unseeded generator takes its seed."""
    np.random.seed(SEED)
    vars(np.random.bit_generator)["randbits"] = random.Random(SEED).getrandbits


def fix_for_notebook() -> None:
    """After a fork `random` reseeds itself, and warming up may have made unseeded generators."""
    random.seed(SEED)
    vars(np.random.bit_generator)["randbits"] = random.Random(SEED + 1).getrandbits
