"""The names that the set-up cell provides, and giving them back when a student reuses one."""

from collections.abc import MutableMapping
from importlib import import_module
from types import ModuleType

import numpy as np

from bayesbook.models import Beta, Gamma, Normal
from bayesbook.notebook.reader import Reading


class _OnFirstUse(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):  # Tools probe every variable for such names.
            raise AttributeError(name)
        return getattr(import_module(self.__name__), name)

    def __dir__(self) -> list[str]:
        return dir(import_module(self.__name__))


stats = _OnFirstUse("scipy.stats")
"""It takes longer to load than all the rest of the set-up, and many answers never need it."""

LIBRARIES = {"np": np, "stats": stats, "Beta": Beta, "Gamma": Gamma, "Normal": Normal}


class OwnNames:
    """A student's `Beta = 0.5` lasts until a cell uses `Beta` in a way that only ours can serve."""

    def __init__(self, namespace: MutableMapping[str, object]) -> None:
        self._namespace = namespace
        self.values: dict[str, object] = dict(LIBRARIES)

    def before(self, reading: Reading) -> None:
        for name, needed in reading.reaches:
            if name in self.values and not self._serves(name, needed):
                self._namespace[name] = self.values[name]

    def after(self, reading: Reading, answers: frozenset[str]) -> None:
        """Nobody means `prior = Beta = (14, 26)` to keep a variable called `Beta`."""
        if self.values.keys().isdisjoint(reading.sets):
            return
        for step in reading.steps:
            if step.names.sets & answers:
                taken = step.names.sets & self.values.keys()
                self._namespace.update({name: self.values[name] for name in taken})

    def taken_by(self, reading: Reading) -> list[str]:
        if any("start" in step.names.uses for step in reading.steps):
            return []
        return sorted(reading.sets & self.values.keys())

    def _serves(self, name: str, needed: str) -> bool:
        held = self._namespace.get(name)
        return held is self.values[name] or (held is not None and hasattr(held, needed))
