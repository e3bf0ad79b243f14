"""All that ordinary code can change in a process, kept so that it can be put back."""

import io
import pickle
from types import FunctionType, ModuleType

import numpy as np

from bayesbook.batch.runner import randomness
from bayesbook.batch.runner.ordinary import NotOrdinary, is_usable
from bayesbook.notebook.session import Namespace


class Snapshot:
    """Each notebook gets its own copies of the lesson's values.

    They are pickled, since even a deep copy of a pandas table shares the names of its columns.
    """

    def __init__(self, namespace: Namespace, barred: frozenset[str]) -> None:
        self._namespace, self._variables = namespace, dict(namespace)
        self._random_state = randomness.state()
        self._pickled = io.BytesIO()
        self._not_copied: list[object] = []
        usable = {name: each for name, each in namespace.items() if is_usable(name, barred)}
        try:
            _Packer(self._pickled, self._not_copied).dump(usable)
        except Exception as error:  # A lesson can set a variable to anything.
            raise NotOrdinary from error

    def restore(self) -> None:
        self._pickled.seek(0)
        copies = _Unpacker(self._pickled, self._not_copied).load()
        self._namespace.clear()
        self._namespace.update(self._variables | copies)
        randomness.restore(self._random_state)


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, not_copied: list[object]) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._not_copied = not_copied

    def persistent_id(self, value: object) -> int | None:
        if isinstance(value, FunctionType) and value.__module__ == "__main__" and _remembers(value):
            raise NotOrdinary
        # SciPy's distributions hold NumPy's global generator, and a copy would ignore its seed.
        if isinstance(value, ModuleType | FunctionType) or value is np.random.mtrand._rand:
            self._not_copied.append(value)
            return len(self._not_copied) - 1
        return None


class _Unpacker(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, not_copied: list[object]) -> None:
        super().__init__(file)
        self._not_copied = not_copied

    def persistent_load(self, place: int) -> object:
        return self._not_copied[place]


def _remembers(function: FunctionType) -> bool:
    """Whether it can keep something from one call to the next, as a default generator does."""
    defaults = (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values())
    is_fixed = all(isinstance(each, int | float | str | None) for each in defaults)
    return bool(function.__closure__) or not is_fixed
