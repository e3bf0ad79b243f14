"""Where random numbers come from, and how many may be asked for."""

import math

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs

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


def shape(size: Size) -> tuple[int, ...]:
    lengths = size if isinstance(size, tuple) else (size,)
    whole = tuple(inputs.count("The number of draws", length) for length in lengths)
    if math.prod(whole) > MOST_DRAWS:
        raise UserError(f"That is more than {MOST_DRAWS:,} random numbers. Ask for fewer draws.")
    return whole
