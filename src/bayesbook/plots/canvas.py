"""The one way in to drawing: the shared look, the shared options, and the off switch."""

import functools
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Concatenate

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's colour-blind-safe palette. Lines differ in dash as well, for print.
BLUE, ORANGE, GREEN, RED, PINK = "#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7"
GREY, INK = "#6B6B6B", "#1A1A1A"
COLOURS = (BLUE, ORANGE, GREEN, PINK, RED, GREY)
DASHES = ("-", "--", "-.", ":")
SIZE = (7.0, 3.9)

# A white ground of its own keeps a figure readable in a dark notebook.
STYLE: dict[Any, Any] = {
    "figure.facecolor": "white",
    "axes.facecolor": "white",
    "axes.edgecolor": GREY,
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11.5,
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": INK,
    "ytick.color": INK,
    "legend.frameon": False,
    "legend.fontsize": 9.5,
    "lines.linewidth": 2,
}
OPTIONS = ("title", "xlabel", "ylabel", "ax")

_drawing = True


def switch_off() -> None:
    """Make every plot and slider do nothing, for runs in which nobody will see a figure."""
    global _drawing
    _drawing = False


def switchable(show: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(show)
    def unless_off(*args: Any, **kwargs: Any) -> None:
        if _drawing:
            show(*args, **kwargs)

    return unless_off


def chart(draw: Callable[Concatenate["Axes", ...], None]) -> Callable[..., None]:
    """Turn a function that draws on axes into a plot that also takes the shared OPTIONS."""

    @functools.wraps(draw)
    def plot(*args: Any, ax: "Axes | None" = None, **kwargs: Any) -> None:
        from matplotlib import pyplot

        labels = {name: kwargs.pop(name) for name in OPTIONS if name in kwargs}
        if ax is None:
            # Load the backend now: leaving the context would undo its set-up and hide later plots.
            pyplot.draw_if_interactive()  # type: ignore[no-untyped-call]
        with pyplot.rc_context(STYLE):
            axes = ax or pyplot.subplots(figsize=SIZE, layout="constrained")[1]
            try:
                draw(axes, *args, **kwargs)
            except Exception:
                if ax is None:  # or the notebook shows an empty frame beside the message
                    pyplot.close()
                raise
            axes.set(**labels)
            add_legend(axes, own_figure=ax is None)

    _, *own = inspect.signature(draw).parameters.values()
    shared = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None) for name in OPTIONS
    ]
    vars(plot)["__signature__"] = inspect.Signature([*own, *shared])
    return switchable(plot)


def add_legend(axes: "Axes", own_figure: bool) -> None:
    """Beneath the plot where there is room, so that it never hides the data."""
    handles, labels = axes.get_legend_handles_labels()
    if inset := axes.get_legend():
        inset.remove()
    if handles and own_figure:
        across = 3 if len(labels) == 3 and sum(map(len, labels)) < 70 else 2
        axes.figure.legend(handles, labels, loc="outside lower center", ncols=across)
    elif handles:
        axes.legend()


def line_style(position: int) -> dict[str, Any]:
    return {"color": COLOURS[position % len(COLOURS)], "linestyle": DASHES[position % len(DASHES)]}
