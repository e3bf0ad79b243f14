"""The course's own notebooks, in Chromium."""

import csv
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from nbgrader.api import Gradebook
from playwright.sync_api import expect

from bayesbook import catalogue
from tests.extension.driver import OWN_WORDS, WEEK, statuses, visit, wait_for_saved
from tests.student.jupyterlab import free_port, lab_process

pytestmark = [pytest.mark.slow, pytest.mark.real_course]

RELEASED = Path(__file__).parents[1] / "release" / "saved.tar.xz"
FULL = {e.id: sum(part.kind != "words" for part in e.parts) for e in WEEK.exercises}


def run(folder, tool, *arguments):
    tools = Path(sys.executable).parent
    environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run([tools / tool, *arguments], cwd=folder, env=environment, check=True)


def finish(student, entries):
    for entry in entries:
        student.answer(entry.id)
        assert set(statuses(student.check(entry.id)).values()) <= {"correct", "noted"}, entry.id


def test_week_8_by_clicking_outlasts_a_kill(browser, folder, notebook, tmp_path):
    first, second, *rest = WEEK.exercises
    with lab_process(folder, free_port()) as (server, address):
        student = visit(browser, address)
        student.page.get_by_role("button", name=WEEK.title).click()
        finish(student, [first])
        student.answer(second.id)
        wait_for_saved(notebook, f'{second.parts[-1].name} = r""" {OWN_WORDS}')
        server.kill()
    student.page.close()

    with lab_process(folder, free_port()) as (_, address):
        student = visit(browser, address)
        student.page.get_by_role("button", name="Carry on").click()
        expect(student.exercise(first.id)).to_contain_text(f"{first.id}: Done")
        assert set(statuses(student.check(second.id)).values()) == {"correct", "noted"}
        finish(student, rest)
        strip = student.page.get_by_role("navigation", name="Exercises")
        expect(strip).to_contain_text(f"All {len(WEEK.exercises)} done")
        with student.page.expect_download() as download:
            strip.get_by_role("button", name="Hand in").click()
        expect(student.page.get_by_role("dialog")).to_contain_text("Every question has an answer")
        download.value.save_as(tmp_path / "in" / "ana.ipynb")

    run(tmp_path, "bayesbook", "feedback", "in", "--out", "reports")
    with (tmp_path / "reports/results.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert sum(row["status"] == "correct" for row in rows) == sum(FULL.values())
    words = {" ".join(row["answer"].split()) for row in rows if row["status"] != "correct"}
    assert words == {" ".join(OWN_WORDS.split())}

    run(tmp_path, "bayesbook", "export", "otter", "zips", "--weeks", "8")
    run(tmp_path, "otter", "run", "--autograder", "zips/week08.zip", "in/ana.ipynb")
    tests = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))["tests"]
    assert {test["name"]: test["score"] for test in tests if "score" in test} == FULL

    run(tmp_path, "bayesbook", "export", "nbgrader", "course", "--weeks", "8")
    (submitted := tmp_path / "course/submitted/ana/week08").mkdir(parents=True)
    shutil.copy(tmp_path / "in/ana.ipynb", submitted / WEEK.file)
    run(tmp_path / "course", "nbgrader", "autograde", "week08")
    with Gradebook(f"sqlite:///{tmp_path / 'course/gradebook.db'}") as gradebook:
        where = (Path(WEEK.file).stem, "week08", "ana")
        assert {e: gradebook.find_grade(f"check-{e}", *where).auto_score for e in FULL} == FULL


def test_a_notebook_from_the_first_release_gets_controls_too(browser, address, folder):
    with tarfile.open(RELEASED) as saved:
        name = min(n for n in saved.getnames() if "week08" in n and n.endswith(".ipynb"))
        original = saved.extractfile(name).read()
    (folder / "old.ipynb").write_bytes(original)
    student = visit(browser, address, "old.ipynb")
    radios = student.cell("wider_which").get_by_role("radio")
    expect(radios).to_have_count(2)
    assert (folder / "old.ipynb").read_bytes() == original
    radios.last.check()
    assert statuses(student.check("wider"))["wider_which"] == "correct"


def test_a_slider_keeps_its_picture_and_can_be_started_again(browser, address):
    student = visit(browser, address, catalogue.week("week04").file)
    cell = student.cell("plots.beta_slider")
    # JupyterLab runs no cell while its kernel is still starting.
    student.page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for()
    cell.locator(".cm-content").press("Control+Enter")
    picture = cell.locator(".jp-RenderedImage img")
    before = picture.get_attribute("src")
    cell.get_by_role("slider").first.press("ArrowRight")
    expect(picture).not_to_have_attribute("src", before)

    student.restart()
    expect(cell.get_by_role("slider").first).to_be_hidden()
    expect(picture).to_be_visible()
    cell.get_by_role("button", name="Start the slider").click()
    expect(cell.get_by_role("slider")).to_have_count(2)


def test_a_question_with_a_formula_has_no_scroll_bar(browser, folder, address):
    page = visit(browser, address, catalogue.week("week04").file).page
    page.add_style_tag(content=".jp-Cell { content-visibility: visible !important }")
    questions = page.locator("[data-asks] .jp-RenderedMarkdown:has(mjx-container)")
    expect(questions.nth(5)).to_be_attached()
    assert not any(questions.evaluate_all("all => all.map(q => (q.scrollTop = 9, q.scrollTop))"))
