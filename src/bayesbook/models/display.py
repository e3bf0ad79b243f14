"""How results look in a notebook and as text. Colours are inherited, so every theme works."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

import numpy as np

from bayesbook.models.inputs import Array

MOST_ROWS = 40
WIDTH, HEIGHT, MARGIN = 260, 56, 14
BLUE = "#2a8fd0"


def figure(value: float, digits: int = 6) -> str:
    """A number to `digits` significant figures, keeping every whole digit."""
    return f"{value:.0f}" if 10**digits - 1 <= abs(value) < 1e15 else f"{value:.{digits}g}"


def rounded(value: float, digits: int = 2) -> float:
    return float(f"{value:.{digits}g}")


def percent(level: float) -> str:
    return f"{100 * level:g}%"


def span(low: float, high: float) -> str:
    return " to ".join(alongside([low, high], high - low))


def alongside(values: Sequence[float], width: float) -> list[str]:
    """Numbers to the same decimal places: enough to show three figures of `width`."""
    if width <= 0:
        return [figure(value) for value in values]
    places = max(0, 2 - math.floor(math.log10(width)))
    return [f"{value:z.{places}f}" for value in values]


@dataclass(frozen=True, repr=False)
class Summary:
    """A titled table with notes beneath it."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()

    def __repr__(self) -> str:
        lines = [self.headings, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        table = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        return "\n".join([self.title, *table, *self.notes])

    def _repr_html_(self) -> str:
        def row(tag: str, cells: Sequence[str]) -> str:
            inner = "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells)
            return f"<tr>{inner}</tr>"

        body = "".join(row("td", cells) for cells in self.rows)
        notes = "".join(f"<div>{escape(note)}</div>" for note in self.notes)
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><strong>{escape(self.title)}</strong>'
            f'<table style="margin: 0.4em 0; width: auto"><thead>{row("th", self.headings)}</thead>'
            f"<tbody>{body}</tbody></table>{notes}</div>"
        )


class Summarised(ABC):
    """A result that shows itself as its summary."""

    @abstractmethod
    def summary(self) -> Summary: ...

    def __repr__(self) -> str:
        return repr(self.summary())

    def _repr_html_(self) -> str:
        return self.summary()._repr_html_()


def sketch(caption: str, values: Array, heights: Array, spikes: bool = False) -> str:
    """A caption over a thumbnail. Its axis ends on round numbers, which give no summary away."""
    heading = f"<div><code>{escape(caption)}</code></div>"
    drawable = np.isfinite(heights)
    values, heights = values[drawable], heights[drawable]
    if len(values) < 2 or not np.ptp(values) or not heights.any():
        return heading
    step = 10.0 ** math.floor(math.log10(np.ptp(values)))
    low, high = math.floor(values[0] / step) * step, math.ceil(values[-1] / step) * step
    across = MARGIN + (values - low) / (high - low) * WIDTH
    down = HEIGHT - heights / heights.max() * (HEIGHT - 4)
    points = list(zip(across.round(1), down.round(1), strict=True))
    if spikes:
        path = "".join(f"M{x} {HEIGHT}V{y}" for x, y in points)
    else:
        curve = "".join(f"L{x} {y}" for x, y in points)
        path = f"M{points[0][0]} {HEIGHT}{curve}V{HEIGHT}"
    return (
        f'{heading}<svg role="img" aria-label="The shape of {escape(caption)}" '
        f'width="{WIDTH + 2 * MARGIN}" height="{HEIGHT + 18}" font-size="12" fill="currentColor">'
        f'<path d="{path}" fill="{BLUE}" fill-opacity="0.25" stroke="{BLUE}" stroke-width="2"/>'
        f'<path d="M{MARGIN} {HEIGHT}h{WIDTH}" stroke="currentColor"/>'
        f'<text x="{MARGIN}" y="{HEIGHT + 14}">{figure(low)}</text>'
        f'<text x="{MARGIN + WIDTH}" y="{HEIGHT + 14}" text-anchor="end">{figure(high)}</text>'
        "</svg>"
    )
