"""Where random numbers come from, and how many may be asked for."""

import math
import zlib

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.inputs import Array

Source = np.random.Generator | np.random.RandomState
Seed = int | Source | None
Size = int | tuple[int, ...]

MOST_DRAWS = 50_000_000


def source(random_state: Seed) -> Source:
    """Read `random_state` as SciPy does, so that `np.random.seed` works when it is None."""
    if random_state is None:
        return np.random.mtrand._rand
    if isinstance(random_state, Source):
        return random_state
    return np.random.RandomState(inputs.count("random_state", random_state) % 2**32)


def order(draws: Array, random_state: Seed) -> Array | slice:
    """The order in which to hand out draws.

    Two posteriors drawn from one seed rise and fall together, which would make one beat the other
    every time. So each set is shuffled in a way of its own, which the draws themselves decide.
    """
    if random_state is None or isinstance(random_state, Source):
        return slice(None)
    # Rounded, since the last digits may differ from one computer to another.
    fingerprint = zlib.crc32(np.arcsinh(draws).astype("<f4").tobytes())
    return np.random.RandomState(fingerprint).permutation(len(draws))


def shape(size: Size) -> tuple[int, ...]:
    lengths = size if isinstance(size, tuple) else (size,)
    whole = tuple(inputs.count("The number of draws", length) for length in lengths)
    if math.prod(whole) > MOST_DRAWS:
        raise UserError(f"That is more than {MOST_DRAWS:,} random numbers. Ask for fewer draws.")
    return whole
