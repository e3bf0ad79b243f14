"""Makes unseeded random numbers the same on every run."""

import random

import numpy as np

SEED = 0


def fix_numpy() -> None:
    """Seeds the global state, and the source from which each unseeded generator takes its seed."""
    np.random.seed(SEED)
    vars(np.random.bit_generator)["randbits"] = random.Random(SEED).getrandbits


def fix_standard_library() -> None:
    """This must follow a fork, after which `random` reseeds itself."""
    random.seed(SEED)
