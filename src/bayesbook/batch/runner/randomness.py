"""Makes unseeded random numbers the same on every run."""

import random
import sys
from typing import Any

import numpy as np

SEED = 0
State = tuple[Any, Any, dict[object, Any]]

_sources: dict[object, random.Random] = {}
"""Each module has its own, since a library may make a generator only on first use."""


def fix_numpy() -> None:
    """Seeds the global state, and the source from which each unseeded generator takes its seed."""
    np.random.seed(SEED)
    _fix_new_generators(SEED)


def fix_for_worker() -> None:
    """After a fork `random` reseeds itself, and warming up may have made unseeded generators."""
    random.seed(SEED)
    _fix_new_generators(SEED + 1)


def state() -> State:
    sources = {module: source.getstate() for module, source in _sources.items()}
    return np.random.get_state(), random.getstate(), sources


def restore(saved: State) -> None:
    of_numpy, of_python, sources = saved
    np.random.set_state(of_numpy)
    random.setstate(of_python)
    _sources.clear()
    for module, of_source in sources.items():
        _sources[module] = random.Random(0)
        _sources[module].setstate(of_source)


def _fix_new_generators(seed: int) -> None:
    def randbits(count: int) -> int:
        module = sys._getframe(1).f_globals.get("__name__")
        if module not in _sources:
            _sources[module] = random.Random(f"{seed} {module}")
        return _sources[module].getrandbits(count)

    _sources.clear()
    vars(np.random.bit_generator)["randbits"] = randbits
