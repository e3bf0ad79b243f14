import json

import pytest
from click.testing import CliRunner

from bayesbook import catalogue
from bayesbook.batch.runner import sandbox
from bayesbook.cli import app
from bayesbook.errors import UserError
from bayesbook.locations import NOTEBOOKS

WEEK = catalogue.week("week08")


@pytest.fixture
def notebook(tmp_path):
    text = (NOTEBOOKS / WEEK.file).read_text(encoding="utf-8")
    text = text.replace("bikers_mean = ...", "bikers_mean = 7 / 16")
    text = text.replace("clinic_mean = ...", "clinic_mean = 3.8 / nothing")
    path = tmp_path / "my θ copy (1).ipynb"
    path.write_text(text, encoding="utf-8")
    return path


def check(*arguments):
    return CliRunner().invoke(app, ["check", *map(str, arguments)], catch_exceptions=False)


def test_json_holds_every_part_and_nothing_else(notebook):
    result = check(notebook, "--json")
    printed = json.loads(result.stdout)
    assert printed["notebook"] == "week08"
    parts = {name: part for each in printed["exercises"].values() for name, part in each.items()}
    assert list(parts) == [part.name for entry in WEEK.exercises for part in entry.parts]
    assert {tuple(part) for part in parts.values()} == {("status", "mistake", "message")}
    statuses = [parts[name]["status"] for name in ("bikers_mean", "clinic_mean", "wider_which")]
    assert statuses == ["correct", "unreadable", "blank"]
    assert "did not finish" in result.stderr


def test_it_runs_where_there_is_no_confinement(notebook, monkeypatch):
    monkeypatch.setattr(sandbox, "available", lambda: False)
    printed = check(notebook).stdout
    assert "[Correct] bikers_mean" in printed
    assert "Note: Cell" in printed


def test_someone_elses_notebook_is_not_run(tmp_path):
    path = tmp_path / "other.ipynb"
    path.write_text('{"cells": [{"cell_type": "code", "source": "1"}]}', encoding="utf-8")
    with pytest.raises(UserError, match="not run"):
        check(path)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="not a file"):
        check(tmp_path)
