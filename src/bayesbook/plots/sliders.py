"""Plots to explore by dragging. They hold no answers and change no variables."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import Beta, BinomialData, Gamma, PoissonData, display, inputs, pool_means
from bayesbook.plots import beliefs, canvas, fits

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PRIOR_WEIGHTS = (0.5, 1, 2, 4, 6, 10, 15, 20, 30, 40, 60, 100, 200, 400, 1000)
TAU_OVER_SIGMA = (0.01, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.5, 2, 3, 5)
SHAPES = (0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 60, 100)
_WIDGET = "application/vnd.jupyter.widget-view+json"


class _Dial(NamedTuple):
    label: str
    stops: Sequence[float]
    start: float


@canvas.switchable
def beta_slider(start: Beta | None = None) -> None:
    """Drag a Beta distribution's two shapes."""
    start = Beta(2, 2) if start is None else start
    if not isinstance(start, Beta):
        raise UserError("This slider starts from a Beta distribution, such as Beta(2, 2).")

    def draw(axes: "Axes", alpha: float, beta: float) -> None:
        beliefs.distributions(Beta(alpha, beta), ax=axes)
        axes.set(xlim=(0, 1), xlabel="θ")

    alpha = _Dial("First shape, α", SHAPES, start.alpha)
    _slide(draw, alpha, _Dial("Second shape, β", SHAPES, start.beta))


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
    _slide(draw, _Dial("Prior's worth", (*PRIOR_WEIGHTS, even or start), start))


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

    _slide(draw, _Dial("Sd between groups (tau)", taus, taus[5]))


def _slide(draw: Callable[..., None], *dials: _Dial) -> None:
    """The picture is an output of its own, so it is still there once Python has stopped."""
    import ipywidgets
    from IPython.display import Image
    from IPython.display import display as show

    sliders = [
        ipywidgets.SelectionSlider(
            options=[(display.figure(stop), stop) for stop in sorted({*stops, start})],
            value=start,
            description=label,
            continuous_update=False,
            style={"description_width": "initial"},
            layout={"width": "520px", "max_width": "100%"},
        )
        for label, stops, start in dials
    ]

    def picture() -> Image:
        png = _png(draw, [slider.value for slider in sliders])
        return Image(png, metadata={"alt": "A plot that follows the slider above"})

    view = {"version_major": 2, "version_minor": 0, "model_id": ipywidgets.VBox(sliders).model_id}
    show({_WIDGET: view, "text/plain": "Run this cell to move the slider."}, raw=True)
    if shown := show(picture(), display_id=True):
        for slider in sliders:
            slider.observe(lambda _: shown.update(picture()), "value")


def _png(draw: Callable[..., None], values: Sequence[float]) -> bytes:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(canvas.STYLE), BytesIO() as file:
        figure = Figure(figsize=canvas.SIZE, layout="constrained")
        axes = figure.subplots()
        draw(axes, *values)
        canvas.add_legend(axes, own_figure=True)
        figure.savefig(file, format="png", dpi=100)
        return file.getvalue()
