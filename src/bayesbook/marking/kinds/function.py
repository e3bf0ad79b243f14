"""A function that the student writes, tried on several inputs."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from io import StringIO
from typing import Any

from bayesbook.marking.digits import Match, fit_digits
from bayesbook.marking.kinds.base import Diagnosis, Giveaways, Kind
from bayesbook.marking.reading.numbers import read_number
from bayesbook.marking.scope import plain_number
from bayesbook.marking.verdict import Remark


class Function(Kind[tuple[float, ...]]):
    """The reference function, like each misconception, returns a function that gives a number."""

    name = "function"

    def __init__(self, arguments: str, *inputs: tuple[Any, ...]) -> None:
        self.arguments = arguments
        self.inputs = inputs

    @property
    def form(self) -> str:
        return f"replace this line with a def that takes ({self.arguments})"

    def read(self, raw: object, target: object) -> tuple[float, ...]:
        if not callable(raw):
            raise Remark(
                "This is a value, and the question asks for a function. Start with "
                f"`def`, the answer's name and `({self.arguments}):`, and end with `return`."
            )
        try:
            inspect.signature(raw).bind(*self.inputs[0])
        except (TypeError, ValueError):
            raise Remark(f"Your function should take `({self.arguments})`.") from None
        return tuple(self._result(raw, values) for values in self.inputs)

    def show(self, answer: tuple[float, ...]) -> str:
        return f"a function that gives {plain_number(answer[0])} for {self._case(0)}"

    def giveaways(self, target: Callable[..., float]) -> Giveaways:
        return Giveaways()

    def essence(self, target: Callable[..., float]) -> Sequence[float | str]:
        return [float(target(*values)) for values in self.inputs]

    def fit(self, answer: tuple[float, ...], target: Callable[..., float]) -> Match:
        return min(self._fits(answer, target))

    def diagnose(
        self, answer: tuple[float, ...], targets: Sequence[Callable[..., float]]
    ) -> Diagnosis:
        fits = self._fits(answer, targets[0])
        worst = fits.index(min(fits))
        return Diagnosis(
            None,
            f"For `{self._case(worst)}` your function gives {plain_number(answer[worst])}, which "
            "is not right. Follow that case through your function, one line at a time.",
        )

    def _case(self, place: int) -> str:
        """The inputs as they are typed in a call: `(20)`, where Python prints `(20,)`."""
        return f"({', '.join(map(repr, self.inputs[place]))})"

    def _fits(self, answer: tuple[float, ...], target: Callable[..., float]) -> list[Match]:
        return list(map(fit_digits, answer, (target(*values) for values in self.inputs)))

    def _result(self, function: Callable[..., object], values: tuple[Any, ...]) -> float:
        try:
            with redirect_stdout(StringIO()):
                result = function(*deepcopy(values))  # It may sort a list in place.
        except (Exception, SystemExit) as error:
            if isinstance(error, TypeError) and "^" in str(error):
                raise Remark("In Python `^` is not a power. Write a square as `x**2`.") from None
            raise Remark(
                f"For `{values}` your function stopped with a `{type(error).__name__}`. Call it "
                "with those inputs in a new cell to see where."
            ) from None
        if result is None or result is ...:
            raise Remark("Your function gives nothing back. Does it end with `return` and a value?")
        return read_number(result)
