import json
from textwrap import dedent

import pytest

from bayesbook.checklist import check_report


@pytest.fixture
def save(tmp_path):
    """Writes a .qmd from text, or a notebook from a list of code cells."""

    def write(content, name=None):
        if isinstance(content, list):
            blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
            cells = [{**blank, "source": source} for source in content]
            notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
            content, name = json.dumps(notebook), name or "report.ipynb"
        path = tmp_path / (name or "report.qmd")
        path.write_text(dedent(content).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def check(save):
    return lambda content, name=None, **options: check_report(save(content, name), **options)
