"""The student's own answer, drawn against the prior and the data.

Pictures are small inline SVGs, which take the theme's text colour and need no plotting library.
Nothing here can see the right answer, so not even the axis gives it away.
"""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bayesbook.marking.problem import Problem
from bayesbook.marking.samples import Sample
from bayesbook.marking.scope import plain_number
from bayesbook.marking.verdict import Feedback

WIDTH, HEIGHT = 420, 100
_POINTS = 141
_TAIL = 0.002
_MOST_BARS = 60
_PICTURED = ("distribution", "interval", "draws")

Array = NDArray[np.float64]


class Trace(NamedTuple):
    label: str
    points: str


@dataclass(frozen=True)
class Picture:
    answer: Trace
    backdrop: list[Trace]
    ticks: list[tuple[float, str]]
    alt: str


def pictures_for(problem: Problem, feedback: Feedback) -> dict[str, Picture]:
    pictures = {}
    for part in problem.exercise.parts:
        answer = feedback.parts[part.name].value
        if answer is not None and part.kind.name in _PICTURED:
            # An answer too wild to draw still gets its verdict.
            with suppress(ArithmeticError, ValueError), warnings.catch_warnings(action="ignore"):
                backdrop = problem.public.call(part.against) if part.against else {}
                pictures[part.name] = picture_of({"your answer": answer, **backdrop})
    return pictures


def picture_of(things: Mapping[str, Any]) -> Picture:
    """Distributions, intervals and numbers by their labels. The first is the answer."""
    ends = np.array([_extent(thing) for thing in things.values()])
    low, high = ends.min(), ends.max()
    low, high = (0, 1) if low >= 0 and 0.5 < high <= 1 else _padded(low, high)
    outlines = [_outline(thing, low, high) for thing in things.values()]
    curves = [
        y for (_, y), thing in zip(outlines, things.values(), strict=True) if _is_curve(thing)
    ]
    top = max((y.max() for y in curves), default=1)

    def across(x: Any) -> Any:
        return np.round(np.clip((x - low) / (high - low), 0, 1) * WIDTH, 1)

    traces = []
    for (label, thing), (x, y) in zip(things.items(), outlines, strict=True):
        up = np.round(HEIGHT * (1 - (y / top if _is_curve(thing) else y)), 1)
        traces.append(Trace(label, " ".join(map("{},{}".format, across(x), up))))
    ticks = [(across(tick), plain_number(tick)) for tick in _ticks(low, high)]
    alt = "; ".join(f"{label}: {_in_words(thing)}" for label, thing in things.items())
    return Picture(traces[0], traces[1:], ticks, f"A plot of {alt}.")


def _is_curve(thing: object) -> bool:
    return hasattr(thing, "ppf")


def _extent(thing: Any) -> tuple[float, float]:
    values = thing.ppf([_TAIL, 1 - _TAIL]) if _is_curve(thing) else np.ravel(thing)
    return float(np.min(values)), float(np.max(values))


def _padded(low: float, high: float) -> tuple[float, float]:
    margin = (high - low) * 0.06 or 1
    if not np.isfinite(margin):
        raise OverflowError
    return low - margin, high + margin


def _outline(thing: Any, low: float, high: float) -> tuple[Array, Array]:
    """Curves come as densities; intervals and marks as a share of the picture's height."""
    if isinstance(thing, Sample):
        start, stop = _extent(thing)
        by_ones = thing.whole and stop - start < _MOST_BARS
        edges = np.arange(start - 0.5, stop + 1) if by_ones else np.linspace(start, stop, 31)
        return _steps(edges, np.nan_to_num(np.diff(thing.cdf(edges)) / np.diff(edges)))
    if hasattr(thing, "pmf"):
        start, stop = _extent(thing)
        edges = np.unique(np.linspace(start, stop + 1, _MOST_BARS).round()) - 0.5
        return _steps(edges, np.diff(thing.cdf(edges)) / np.diff(edges))
    if _is_curve(thing):
        x = np.union1d(np.linspace(low, high, _POINTS // 3), np.linspace(*_extent(thing), _POINTS))
        y = np.nan_to_num(thing.pdf(x), posinf=0)
        y = np.minimum(y, np.quantile(y, 0.98))  # a spike at the edge would flatten the rest
        return np.r_[low, x, high], np.r_[0, y, 0]
    if isinstance(thing, tuple) and len(thing) == 2:
        return np.repeat(thing, 2), np.array([0, 0.3, 0.3, 0])
    marks = np.ravel(thing)
    if marks.size == 1:
        return np.repeat(marks, 2), np.array([0, 1])
    return np.repeat(marks, 3), np.tile([0, 0.12, 0], marks.size)


def _steps(edges: Array, heights: Array) -> tuple[Array, Array]:
    return np.repeat(edges, 2), np.r_[0, np.repeat(heights, 2), 0]


def _ticks(low: float, high: float) -> Array:
    rough = (high - low) / 6
    unit = 10 ** np.floor(np.log10(rough))
    step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough)
    return np.asarray(np.arange(np.ceil(low / step), np.floor(high / step + 1e-9) + 1) * step)


def _in_words(thing: Any) -> str:
    """Two figures and no centre, so that the description does not work the next part."""
    low, high = (plain_number(float(f"{end:.2g}")) for end in _extent(thing))
    return f"at {low}" if low == high else f"from about {low} to {high}"
