import json

import pytest
from click.testing import CliRunner

from bayesbook.checklist import check_report
from bayesbook.checklist.project import start_project
from bayesbook.cli import app
from bayesbook.errors import UserError


def test_the_example_passes_every_box_and_reruns(tmp_path, program):
    program("quarto")
    result = check_report(start_project(tmp_path, example=True), run=True)
    assert (result.found, result.traps, result.is_example) == (7, (), True)
    assert "rendered twice" in result.boxes[6].advice


def test_nothing_is_written_when_any_file_is_in_the_way(tmp_path):
    (tmp_path / "report.qmd").write_text("mine", "utf-8")
    with pytest.raises(UserError, match="already exists"):
        start_project(tmp_path)
    assert [(p.name, p.read_text("utf-8")) for p in tmp_path.iterdir()] == [("report.qmd", "mine")]


@pytest.mark.parametrize("choice", [{"model": "anova"}, {"language": "julia"}])
def test_an_unknown_template_is_refused_with_the_choices(tmp_path, choice):
    with pytest.raises(UserError, match=r"two-groups|python and r"):
        start_project(tmp_path / "new", **choice)
    assert not list(tmp_path.iterdir())


def test_a_projects_folder_stands_for_its_report(tmp_path):
    run = CliRunner().invoke
    run(app, ["new-report", str(tmp_path), "--model", "line", "--language", "R"])
    assert "stan_glm" in (tmp_path / "report.qmd").read_text("utf-8")
    printed = run(app, ["checklist", str(tmp_path), "--json"]).stdout
    assert json.loads(printed) == check_report(tmp_path).as_json()


def test_a_folder_without_one_report_says_so(tmp_path):
    with pytest.raises(UserError, match=r"no \.qmd"):
        check_report(tmp_path)
    for name in ("a.qmd", "b.Rmd"):
        (tmp_path / name).write_text("Words.", "utf-8")
    with pytest.raises(UserError, match="several"):
        check_report(tmp_path)


def test_each_place_is_told_its_own_way_to_run(tmp_path):
    result = check_report(start_project(tmp_path))
    for in_a_notebook in (repr(result), result._repr_html_()):
        assert "run=True" in in_a_notebook
        assert "--run" not in in_a_notebook
    assert "--run" in CliRunner().invoke(app, ["checklist", str(tmp_path)]).stdout
