import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import ipywidgets
import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot

from bayesbook import models, plots
from bayesbook.course.cases import BIKE, CLINIC, SECTIONS, STUDY
from bayesbook.errors import UserError
from bayesbook.models import Beta, BinomialData, Gamma, Table

matplotlib.use("agg")
pytestmark = pytest.mark.filterwarnings("error")

TABLE = Table([0.1, 0.3, 0.7], [0.3, 0.3, 0.4])
COUNTS = BIKE.posterior.predictive(12)
CALLS = {
    "km": np.arange(24) / 4,
    "day": ["a", "b", "c"] * 8,
    "calls": np.arange(24) % 7,
    "h": [1, 3] * 12,
}
LOGISTIC = models.regression(CALLS, "I(calls > 2) ~ km * day", family="binomial")
POISSON = models.regression(CALLS, "calls ~ day", family="poisson", exposure="h")
WIDE = models.regression(CALLS, "I(calls^3) ~ sqrt(km)", family="negative_binomial")
PLOTS = [
    *((plots.regression, fit) for fit in (LOGISTIC, POISSON, WIDE)),
    *((plots.overlay, fit) for fit in (STUDY.fit, LOGISTIC, WIDE)),
    (plots.overlay, WIDE, 20, 1, True),
    (plots.lines, POISSON, None, True),
    (plots.residuals, POISSON),
    (plots.calibration, LOGISTIC),
    (plots.interval, WIDE.predictive(km=2)),
    (plots.interval, WIDE.rate_ratio()),
    (plots.difference, BIKE.posterior, Beta(7, 9)),
    (plots.ratio, Gamma(3, 1), Gamma(1, 1)),
    (plots.trace, models.metropolis(BIKE.prior, BIKE.data, steps=50, random_state=1)),
    (plots.update, BIKE.prior, BIKE.data),
    (plots.update, TABLE, BIKE.data),
    (plots.update, Beta(0.5, 0.5), BinomialData(0, 9)),
    (plots.likelihood, CLINIC.data),
    (plots.distributions, {"$ a": COUNTS, "b $": models.Binomial(12, 0.4)}),
    (plots.interval, STUDY.fit.sigma),
    (plots.interval, COUNTS),
    (plots.draws, BIKE.posterior.rvs(500, 1), BIKE.posterior),
    (plots.draws, TABLE.rvs(500, 1), TABLE),
    (plots.sensitivity, models.sensitivity([Beta(1, 1), Beta(9, 9)], BIKE.data)),
    (plots.predictive_check, models.predictive_check(STUDY.fit, random_state=1)),
    (plots.replicates, STUDY.fit),
    (plots.regression, STUDY.fit),
    (plots.lines, STUDY.fit),
    (plots.residuals, STUDY.fit),
    (plots.shrinkage, SECTIONS.fit),
    (plots.coverage, {"Wald": "wald"}, 10, 0.9),
    (plots.expected_loss, {"go": [1, 5], "stay": [3, 3]}, [0.3, 0.7]),
]


@pytest.fixture(autouse=True)
def close_figures():
    yield
    pyplot.close("all")


def legend():
    return [text.get_text() for text in pyplot.gcf().legends[0].get_texts()]


@pytest.mark.parametrize("call", PLOTS, ids=lambda call: call[0].__name__)
def test_each_plot_is_labelled_and_silent(call, capsys):
    plot, *arguments = call
    assert plot(*arguments, title="From $5 to $\\9") is None
    (axes,) = pyplot.gcf().axes
    axes.figure.canvas.draw()
    assert axes.has_data()
    assert axes.get_xlabel()
    assert axes.get_title("left") == "From $5 to $\\9"
    assert capsys.readouterr() == ("", "")


def test_the_shading_is_the_stated_interval():
    plots.update(BIKE.prior, BIKE.data)
    shaded = pyplot.gca().collections[0].get_paths()[0].vertices[:, 0]
    assert (shaded.min(), shaded.max()) == pytest.approx(BIKE.posterior.interval(0.9))
    assert legend()[-2:] == ["90% interval: 0.217 to 0.509", "mean: 0.357"]


def test_titles_state_the_result():
    plots.difference(Beta(10, 18), Beta(7, 15))
    assert pyplot.gca().get_title("left") == "Chance that the difference is above 0: 61.9%"
    plots.predictive_check(models.predictive_check(STUDY.fit, "sd", random_state=1))
    assert "not a real check" in pyplot.gca().get_title("left")


def test_each_category_gets_its_own_curve():
    plots.regression(LOGISTIC)
    assert legend() == ["day = a", "day = b", "day = c"]
    curve = next(line for line in pyplot.gca().lines if line.get_label() == "day = b")
    assert curve.get_ydata()[0] == pytest.approx(LOGISTIC.mean_response(km=0, day="b").mean())


def test_a_vague_prior_does_not_hide_the_posterior():
    plots.update(Gamma(0.001, 0.001), CLINIC.data)
    assert pyplot.gca().get_xlim()[1] < 30
    assert pyplot.gca().get_ylim()[1] < 1


def test_a_plot_can_share_a_figure():
    figure, (left, right) = pyplot.subplots(1, 2)
    plots.interval(BIKE.posterior, ax=right)
    assert (left.has_data(), right.has_data()) == (False, True)
    assert pyplot.get_fignums() == [figure.number]


@pytest.mark.parametrize(
    "plot",
    [plots.interval, plots.regression, plots.shrinkage, plots.predictive_check, plots.likelihood],
)
def test_the_wrong_thing_gets_a_message_and_no_empty_figure(plot):
    with pytest.raises(UserError):
        plot([1, 2, 3])
    assert not pyplot.get_fignums()


@pytest.mark.parametrize(
    "call",
    [
        (plots.beta_slider,),
        (plots.prior_slider, CLINIC.prior, CLINIC.data),
        (plots.pooling_slider, SECTIONS.means, SECTIONS.sizes, SECTIONS.sigma),
    ],
    ids=lambda call: call[0].__name__,
)
def test_dragging_a_slider_redraws_its_picture(call, monkeypatch):
    made = []
    monkeypatch.setattr(ipywidgets.Widget, "_widget_construction_callback", made.append)
    pictures = []

    def show(shown, **options):
        pictures.extend([shown.data] if options.get("display_id") else [])
        return SimpleNamespace(update=lambda image: pictures.append(image.data))

    monkeypatch.setattr("IPython.display.display", show)
    call[0](*call[1:])
    sliders = next(each for each in made if isinstance(each, ipywidgets.VBox)).children
    for slider in sliders:
        slider.index = len(slider.options) - 1
    assert len(set(pictures)) == 1 + len(sliders)
    assert not pyplot.get_fignums()


def test_switched_off_nothing_is_drawn_or_imported():
    code = """
import sys
from bayesbook import plots
plots.switch_off()
for name in set(plots.__all__) - {"switch_off"}:
    getattr(plots, name)("anything")
print(*{"matplotlib", "ipywidgets"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_the_manuals_examples_run(tmp_path, monkeypatch, capsys):
    manual = (Path(__file__).parents[2] / "docs/models.md").read_text(encoding="utf-8")
    km = np.linspace(1, 14, 40)
    minutes = 4 + 3 * km + np.random.default_rng(1).normal(0, 2, 40)
    minutes[3] = np.nan
    pd.DataFrame({"km": km, "minutes": minutes}).to_csv(tmp_path / "commutes.csv")
    monkeypatch.chdir(tmp_path)
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, {})
    low, high = re.search(r"interval (\S+) to (\S+)\)", capsys.readouterr().out).groups()
    assert 2.7 < float(low) <= 3 <= float(high) < 3.3
