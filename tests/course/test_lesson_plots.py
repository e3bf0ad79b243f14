"""What the lessons ask a student to read off a plot is there to be read."""

import ipywidgets
import pytest
from matplotlib.figure import Figure

from bayesbook import plots
from bayesbook.models import Beta, BinomialData


def test_the_prior_can_be_made_worth_exactly_as_much_as_the_data(monkeypatch):
    made = []
    monkeypatch.setattr(ipywidgets.Widget, "_widget_construction_callback", made.append)
    plots.prior_slider(Beta(2, 2), BinomialData(8, 24))
    slider = next(each for each in made if isinstance(each, ipywidgets.SelectionSlider))
    assert ("24", 24) in slider.options


@pytest.mark.parametrize(("values", "label"), [([1, 2], "share of draws"), ([1.5, 2], "density")])
def test_only_a_bar_for_one_whole_number_is_called_a_share(values, label):
    axes = Figure().subplots()
    plots.draws(values, ax=axes)
    assert axes.get_ylabel() == label
