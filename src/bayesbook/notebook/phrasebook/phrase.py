"""One R function, and R's way of matching arguments to it."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.inputs import Array

if TYPE_CHECKING:
    from bayesbook.notebook.phrasebook.forms import Call

Argument = TypeVar("Argument")

REST = "..."


@dataclass(frozen=True)
class Phrase:
    name: str
    parameters: Sequence[str]
    """In R's order. Those with a default end in "?", and `REST` takes any number of values."""
    compute: Callable[..., object]
    """Takes the arguments that were given, by name."""
    form: Callable[["Call"], str]
    """The Python, with each parameter's name standing for the student's argument."""
    example: str

    def __repr__(self) -> str:
        return f"R's {self.name}, as in {self.example}"

    def __call__(self, *values: object, **named: object) -> object:
        arguments = self.match(values, named)
        if any(value is ... for value in arguments.values()):
            raise UserError("This uses an earlier answer that is still `...`. Do that one first.")
        # R is silent about log(0) and the like, and nbgrader takes a warning for a failure.
        with warnings.catch_warnings(action="ignore"):
            if REST in self.parameters:
                return self.compute(*arguments.values())
            result = self.compute(**arguments)
        is_single = isinstance(result, np.ndarray | np.generic) and not result.ndim
        return np.asarray(result).item() if is_single else result

    def match(
        self, values: Sequence[Argument], named: Mapping[str, Argument]
    ) -> dict[str, Argument]:
        """Named arguments go first, and the rest fill the places that are left, in order."""
        if REST in self.parameters:
            return {f"item{n}": each for n, each in enumerate([*values, *named.values()])}
        names = [parameter.rstrip("?") for parameter in self.parameters]
        matched = {self._parameter_for(typed, names): value for typed, value in named.items()}
        free = [name for name in names if name not in matched]
        if len(values) > len(free) or len(matched) < len(named):
            raise self._misuse("was given too many values. Several go together in `c(...)`")
        matched |= zip(free, values, strict=False)
        for name in self.parameters:
            if not name.endswith("?") and name not in matched:
                raise self._misuse(f"needs its `{as_in_r(name)}`")
        return matched

    def _parameter_for(self, typed: str, names: Sequence[str]) -> str:
        """R takes any start of a name that only one parameter has."""
        begun = [typed] if typed in names else [name for name in names if name.startswith(typed)]
        if len(begun) != 1:
            listed = ", ".join(f"`{as_in_r(name)}`" for name in names)
            raise self._misuse(f"has no `{as_in_r(typed)}` here. It takes {listed}")
        return begun[0]

    def _misuse(self, fault: str) -> UserError:
        return UserError(f"`{as_in_r(self.name)}` {fault}. For example: `{self.example}`.")


def as_in_r(name: str) -> str:
    return name.rstrip("_").replace("_", ".")


def numbers(name: str, values: Any) -> Array:
    """One number or many. NumPy alone would take text and None for numbers too."""
    if values is None or isinstance(values, str):
        raise UserError(f"{as_in_r(name)} must be a number or numbers, with no quotes.")
    return inputs.numeric(as_in_r(name), values)


def flag(name: str, value: object) -> bool:
    if isinstance(value, int | np.bool_) and value in (0, 1):
        return bool(value)
    raise UserError(
        f"`{as_in_r(name)}` must be TRUE or FALSE. Is there a number too many? Several values go "
        "together in `c(...)`, as in `c(0.25, 0.75)`."
    )
