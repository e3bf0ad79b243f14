"""Plots to explore by dragging. They hold no answers and change no variables."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import Beta, BinomialData, Gamma, PoissonData, display, inputs, pool_means
from bayesbook.plots import beliefs, canvas, fits

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PRIOR_WEIGHTS = (0.5, 1, 2, 4, 6, 10, 15, 20, 30, 40, 60, 100, 200, 400, 1000)
TAU_OVER_SIGMA = (0.01, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.5, 2, 3, 5)


@canvas.switchable
def prior_slider(prior: Beta | Gamma, data: BinomialData | PoissonData) -> None:
    """Keep the prior's mean, and drag how many observations it is worth."""
    if not isinstance(prior, Beta | Gamma):
        raise UserError("This slider needs a Beta or Gamma prior, such as Beta(2, 2).")
    if not isinstance(data, BinomialData | PoissonData):
        raise UserError("This slider needs counted data, such as BinomialData(8, 24).")
    start = prior.weight if isinstance(prior, Beta) else prior.rate

    def draw(axes: "Axes", weight: float) -> None:
        beliefs.update(prior.from_mean(prior.mean(), weight), data, ax=axes)

    # One stop gives the prior exactly as much say as the data.
    even = data.trials if isinstance(data, BinomialData) else data.exposure
    _slide("Prior's worth", (*PRIOR_WEIGHTS, even or start), start, draw)


@canvas.switchable
def pooling_slider(
    means: ArrayLike, sizes: ArrayLike, sigma: float, names: Sequence[str] | None = None
) -> None:
    """Drag the sd between groups, from complete pooling on the left to none on the right."""
    sigma = inputs.positive("sigma", sigma)
    taus = [display.rounded(sigma * ratio) for ratio in TAU_OVER_SIGMA]
    widest = pool_means(means, sizes, sigma, tau=taus[-1], names=names)
    ends = [end for name in widest.names for end in widest.group(name).interval(0.95)]

    def draw(axes: "Axes", tau: float) -> None:
        fits.shrinkage(pool_means(means, sizes, sigma, tau=tau, names=names), ax=axes)
        axes.set_xlim(min(ends), max(ends))  # held still, so that only the estimates move

    _slide("Sd between groups (tau)", taus, taus[5], draw)


def _slide(
    label: str, stops: Sequence[float], start: float, draw: Callable[["Axes", float], None]
) -> None:
    """Swapping one image for the next neither flickers nor leaves pyplot figures open."""
    import ipywidgets
    from IPython.display import display as show

    picture = ipywidgets.Image(
        value=_png(draw, start), format="png", layout={"width": "700px", "max_width": "100%"}
    )
    slider = ipywidgets.SelectionSlider(
        options=[(display.figure(stop), stop) for stop in sorted({*stops, start})],
        value=start,
        description=label,
        continuous_update=False,
        style={"description_width": "initial"},
        layout={"width": "520px", "max_width": "100%"},
    )
    slider.observe(lambda change: setattr(picture, "value", _png(draw, change.new)), "value")
    widget = ipywidgets.VBox([slider, picture])
    # The still picture is for wherever widgets cannot run, such as an exported page.
    still = {"text/plain": f"A plot with a slider: {label}", "image/png": bytes(picture.value)}
    show(widget._repr_mimebundle_() | still, raw=True)


def _png(draw: Callable[["Axes", float], None], value: float) -> bytes:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(canvas.STYLE), BytesIO() as file:
        figure = Figure(figsize=canvas.SIZE, layout="constrained")
        axes = figure.subplots()
        draw(axes, value)
        canvas.add_legend(axes, own_figure=True)
        figure.savefig(file, format="png", dpi=100)
        return file.getvalue()
