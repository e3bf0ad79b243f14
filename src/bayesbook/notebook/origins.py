"""A digest of the cells that each value came from, to tell later whether they were edited."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache

from bayesbook.notebook.reader import Reading


class Origins:
    def __init__(self) -> None:
        self._digests: dict[str, str] = {}
        self._last_tried: dict[str, str] = {}
        self._read_when_called: dict[str, frozenset[str]] = {}

    def of(self, name: str) -> str:
        """Empty where no cell has finished setting the name."""
        return self._digests.get(name, "") and _digest(*self._behind([name]))

    def of_failure(self, name: str) -> str:
        """What `of` would be, had the cell that last tried to set the name not failed."""
        if self._digests.get(name) != "":
            return ""
        return _digest(f"{name}={self._last_tried[name]}")

    def begin(self, reading: Reading) -> str:
        """Returns the digest that `settle` takes once the cell has ended."""
        if not reading.touches:
            return ""
        digest = _digest(reading.source.strip(), *self._behind(reading.needs))
        for name in reading.touches:
            self._digests[name], self._last_tried[name] = "", digest
        return digest

    def settle(self, reading: Reading, digest: str, finished: Iterable[str]) -> None:
        for name in finished:
            self._digests[name] = digest
            self._read_when_called.pop(name, None)
        for step in reading.steps:
            if step.names.defines:
                self._read_when_called.update(dict.fromkeys(step.names.sets, step.names.uses))

    def _behind(self, names: Iterable[str]) -> list[str]:
        """A function reads the notebook's variables when it is called, so they count too."""
        reached, waiting = {}, list(names)
        while waiting:
            if (name := waiting.pop()) in self._digests and name not in reached:
                reached[name] = f"{name}={self._digests[name]}"
                waiting += self._read_when_called.get(name, ())
        return list(map(reached.__getitem__, sorted(reached)))


@lru_cache(maxsize=1024)
def _digest(*parts: str) -> str:
    text = "\0".join(parts).encode(errors="replace")
    return hashlib.sha256(text).hexdigest()[:12]
