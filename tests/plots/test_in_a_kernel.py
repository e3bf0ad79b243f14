import nbformat
import pytest
from nbclient import NotebookClient

IMPORTS = "from bayesbook import Beta, plots\nfrom bayesbook.models import BinomialData\n"
PLOT = "plots.interval(Beta(2, 3), level=0.9)"
SLIDER = "plots.prior_slider(Beta(2, 3), BinomialData(1, 4))"


@pytest.mark.parametrize("first", [PLOT, SLIDER])
def test_plots_after_the_first_are_shown_too(first, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    cells = [nbformat.v4.new_code_cell(source) for source in (IMPORTS + first, PLOT, PLOT)]
    NotebookClient(nbformat.v4.new_notebook(cells=cells)).execute()
    pictures = [sum("image/png" in out.get("data", {}) for out in cell.outputs) for cell in cells]
    assert pictures == [1, 1, 1]
