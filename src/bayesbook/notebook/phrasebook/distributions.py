"""R's d, p, q and r functions, and `set.seed`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from bayesbook.errors import UserError
from bayesbook.models import inputs, randomness
from bayesbook.models.inputs import Array
from bayesbook.notebook.phrasebook.forms import Call
from bayesbook.notebook.phrasebook.phrase import Phrase, as_in_r, flag, numbers

_SEEDS = 2**32


class Parameter(NamedTuple):
    check: Callable[[str, object], float]
    """It must pass every number between two that it passes, or every whole one."""
    default: float | None = None


def _central(name: str, value: object) -> float:
    if value:
        raise UserError("A Beta takes two shapes here, and no `ncp`. Is there a number too many?")
    return 0


@dataclass(frozen=True)
class Family:
    name: str
    scipy_name: str
    parameters: Mapping[str, Parameter]
    example: str
    ours: str | None = None
    """Our own class, for the continuous families."""

    def phrases(self) -> Iterator[Phrase]:
        own = [name + "?" * (each.default is not None) for name, each in self.parameters.items()]
        tails = ["lower_tail?", "log_p?"]
        kinds: list[tuple[str, list[str], Callable[..., object], Callable[[Call], str], str]] = [
            ("d", ["x", *own, "log?"], self._density, self._density_form, "1"),
            ("p", ["q", *own, *tails], self._probability, self._probability_form, "1"),
            ("q", ["p", *own, *tails], self._quantile, self._quantile_form, "0.25"),
            ("r", ["n", *own], self._draws, self._draws_form, "2000"),
        ]
        for prefix, parameters, compute, form, first in kinds:
            name = prefix + self.name
            yield Phrase(name, parameters, compute, form, f"{name}({first}, {self.example})")

    @property
    def _height(self) -> str:
        return "pdf" if self.ours else "pmf"

    def _density(self, x: object, log: object = False, **given: object) -> Any:
        return self._method("log" * flag("log", log) + self._height, given, numbers("x", x))()

    def _probability(
        self, q: object, lower_tail: object = True, log_p: object = False, **given: object
    ) -> Any:
        tail = "cdf" if flag("lower_tail", lower_tail) else "sf"
        return self._method("log" * flag("log_p", log_p) + tail, given, numbers("q", q))()

    def _quantile(
        self, p: object, lower_tail: object = True, log_p: object = False, **given: object
    ) -> Any:
        levels = np.exp(numbers("p", p)) if flag("log_p", log_p) else numbers("p", p)
        _check_ends(inputs.probability, "A quantile's probability", levels)
        found = self._method("ppf" if flag("lower_tail", lower_tail) else "isf", given, levels)()
        # SciPy puts a count's lowest quantile at -1.
        return found if self.ours else np.maximum(found, 0)

    def _draws(self, n: object, **given: Any) -> Any:
        (count,) = randomness.shape(inputs.count("The number of draws, n,", n))
        if any(np.size(value) not in (1, count) for value in given.values()):
            raise UserError(
                f"For {count:,} draws, give each parameter either one value or {count:,} of them. "
                f"The number of draws comes first, as in `r{self.name}(2000, {self.example})`."
            )
        draws = self._method("rvs", given)(size=count)
        return draws[0] if count == 1 else draws

    def _method(self, name: str, given: Mapping[str, object], *at: Array) -> Callable[..., Any]:
        """SciPy's method, with R's parameters checked and filled in."""
        from scipy import stats

        values = {key: numbers(key, value) for key, value in given.items()}
        for key, array in values.items():
            _check_ends(self.parameters[key].check, as_in_r(key), array)
        if len({array.size for array in (*at, *values.values())} - {1}) > 1:
            raise UserError("These lists differ in length. Give equally long ones, or one number.")
        if "rate" in values and "scale" in values:
            raise UserError("Give a Gamma either its `rate` or its `scale`, and not both.")
        filled = [values.get(key, each.default) for key, each in self.parameters.items()]
        if self.name == "gamma":
            filled = [values["shape"], 0, values.get("scale", 1 / values.get("rate", 1))]
        if self.name == "binom":
            filled[0] = values["size"].astype(np.int64)
        return partial(getattr(getattr(stats, self.scipy_name), name), *at, *filled)

    def _density_form(self, call: Call) -> str:
        whole = self._form(call)
        return call.choose("log", f"{whole}.log{self._height}(x)", f"{whole}.{self._height}(x)")

    def _probability_form(self, call: Call) -> str:
        def form(tail: str) -> str:
            logged = f"{self._scipy_form(call)}.log{tail}(q)"
            return call.choose("log_p", logged, f"{self._form(call)}.{tail}(q)")

        return call.choose("lower_tail", form("cdf"), form("sf"), default=True)

    def _quantile_form(self, call: Call) -> str:
        p = call.choose("log_p", "np.exp(p)", "p")
        lower, upper = f"{self._form(call)}.ppf({p})", f"{self._scipy_form(call)}.isf({p})"
        return call.choose("lower_tail", lower, upper, default=True)

    def _draws_form(self, call: Call) -> str:
        return f"{self._form(call)}.rvs({'' if call.number('n') == 1 else call.whole('n')})"

    def _form(self, call: Call) -> str:
        """Our own distributions take single numbers, and SciPy's take lists as well."""
        given = [name for name in self.parameters if name in call]
        if not self.ours or any(call.number(name) is None for name in given):
            return self._scipy_form(call)
        first, second = self._terms(call)
        return f"{self.ours}({first}, {'1 / scale' if 'scale' in call else second})"

    def _scipy_form(self, call: Call) -> str:
        terms = self._terms(call)
        if self.name == "gamma":
            terms[1] = "scale=scale" if "scale" in call else f"scale=1 / {terms[1]}"
        if self.name == "binom":
            terms[0] = call.whole("size")
        return f"stats.{self.scipy_name}({', '.join(terms)})"

    def _terms(self, call: Call) -> list[str]:
        named = self.parameters.items()
        return [name if name in call else str(each.default) for name, each in named][:2]


def _check_ends(check: Callable[[str, object], float], name: str, values: Array) -> None:
    """Check many values at the cost of three: the extremes, and the one furthest from whole."""
    if values.size:
        for value in (values.min(), values.max(), values.flat[np.argmax(values % 1)]):
            check(name, value)


def _set_seed(seed: object) -> None:
    np.random.seed(int(inputs.number("The seed", seed)) % _SEEDS)


def _set_seed_form(call: Call) -> str:
    is_usual = 0 <= (call.number("seed") or 0) < _SEEDS
    return f"np.random.seed({call.whole('seed')}{'' if is_usual else ' % 2**32'})"


_POSITIVE, _ONE = Parameter(inputs.positive), Parameter(inputs.positive, default=1)
_FAMILIES = [
    Family(
        "beta",
        "beta",
        {"shape1": _POSITIVE, "shape2": _POSITIVE, "ncp": Parameter(_central, default=0)},
        "3, 4",
        "Beta",
    ),
    Family("gamma", "gamma", {"shape": _POSITIVE, "rate": _ONE, "scale": _ONE}, "5, 2", "Gamma"),
    Family("norm", "norm", {"mean": Parameter(inputs.number, 0), "sd": _ONE}, "50, 7", "Normal"),
    Family(
        "binom",
        "binom",
        {"size": Parameter(inputs.count), "prob": Parameter(inputs.probability)},
        "20, 0.3",
    ),
    Family("pois", "poisson", {"lambda_": Parameter(inputs.non_negative)}, "2.5"),
]
PHRASES = [
    Phrase("set_seed", ["seed"], _set_seed, _set_seed_form, "set.seed(1)"),
    *(phrase for family in _FAMILIES for phrase in family.phrases()),
]
