"""The exported site in Chromium, on real Pyodide, from a plain server and below a folder."""

import json
import re
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bayesbook import catalogue, course
from tests import classroom
from tests.extension.driver import SCREEN, Student, statuses
from tests.install import pyodide
from tests.install.hosts import Master, run, serving

pytestmark = pytest.mark.slow

WEEK = catalogue.week("week01")
PATIENCE_MS = 300_000
SWEEP = Path(__file__).with_name("numpy_sweep.py").read_text(encoding="utf-8")


def worked_code():
    books = {
        week: classroom.notebook(week, classroom.solutions(week)) for week in catalogue.weeks()
    }
    return {
        week: {
            cell["id"]: cell["source"]
            for cell in book["cells"]
            if cell["cell_type"] == "code" and not cell["id"].startswith(("set-up", "check-"))
        }
        for week, book in books.items()
    }


def open_home(page, server):
    page.goto(f"{server.url}/course/")
    page.locator(".bb-page").wait_for()


def back_home(page):
    page.locator(".lm-TabBar-tabLabel", has_text="Home").click()


def check(student, name):
    """The first one waits for Python to load."""
    button = student.exercise(name).get_by_role("button", name="Check", exact=True)
    button.click()
    expect(button).not_to_have_attribute("aria-busy", "true", timeout=PATIENCE_MS)
    return statuses(student.exercise(name).locator(".bayesbook-card"))


def hand_in(page, name, folder):
    page.get_by_label("Notebook", exact=True).select_option(name)
    with page.expect_download() as download:
        page.get_by_role("button", name="Hand in").click()
    download.value.save_as(folder / name)
    return folder / name


@pytest.fixture
def page(browser, tmp_path):
    page = browser.new_page(viewport=SCREEN)
    yield page
    page.screenshot(path=tmp_path / "last.png")


def test_work_survives_a_reload_and_a_release(page, program, tmp_path):
    program("npm")
    master, site = Master(tmp_path / "master"), tmp_path / "served" / "course"
    options = "export", "site", site, "--pyodide", pyodide.distribution(), "--weeks"
    master.bayesbook(*options, "0-1")
    with zipfile.ZipFile(next(site.glob("wheels/bayesbook-*"))) as wheel:
        assert not [name for name in wheel.namelist() if "week02" in name or "private" in name]

    student, answers = Student(page), classroom.solutions(WEEK.name)
    page.set_default_timeout(PATIENCE_MS)
    exercise = course.exercise("hunches")
    with serving(site.parent) as server:
        open_home(page, server)
        expect(page.locator(".bb-page")).to_contain_text("kept in this browser")
        page.get_by_role("button", name=WEEK.title).click()
        for part in exercise.parts:
            student.type(part.name, answers[part.name])
        first, right = exercise.parts[0].name, answers[exercise.parts[0].name]
        student.type(first, f"{first} = 1 / 0")
        assert check(student, exercise.id)[first] == "unreadable"
        student.type(first, right)
        assert set(check(student, exercise.id).values()) <= {"correct", "noted"}
        page.screenshot(path=tmp_path / "checked.png")
        back_home(page)
        done = page.get_by_role("img", name=f"{exercise.title}: done").first
        done.wait_for()
        page.get_by_role("button", name="Midterm review sheet").click()
        page.locator(".lm-TabBar-tabLabel", has_text="review_midterm").wait_for()
        back_home(page)

        page.reload()
        page.get_by_role("button", name=WEEK.title).click()
        assert student.source(first) == right

        master.add_to_lesson(WEEK.name, "This sentence is new.")
        master.bayesbook(*options, "0-99")
        open_home(page, server)
        expect(page.locator(".bb-page")).to_contain_text("Updated week01: 1 cell with new text")
        expect(page.get_by_role("button", name=catalogue.week("week02").title)).to_be_visible()
        done.wait_for()
        page.screenshot(path=tmp_path / "home.png")
        handed_in = hand_in(page, WEEK.file, tmp_path)
        page.get_by_role("button", name=WEEK.title).click()
        page.get_by_text("This sentence is new.").first.wait_for(state="attached")

        student.type("grader, hint", f"{SWEEP}\nprint(sweep({worked_code()!r}))")
        page.keyboard.press("Control+Enter")
        # The lesson's plots fail too, since this Pyodide has no matplotlib.
        outputs = page.locator(".jp-Notebook:visible .jp-mod-active .jp-OutputArea-output")
        swept = outputs.filter(has_text=re.compile("Swept|Error")).first
        found = re.fullmatch(r"Swept (\d+), wrong: \[\]\s*", swept.text_content())
        assert found and int(found[1]) >= 30, swept.text_content()
        print(found[0])

        back_home(page)
        page.get_by_role("button", name="Start a project report").click()
        page.locator(".lm-TabBar-tabLabel", has_text="report.qmd").wait_for()
        back_home(page)
        page.get_by_role("button", name="Check my report").click()
        page.locator(".bb-boxes .bb-box").first.wait_for()

    assert "This sentence is new." in handed_in.read_text(encoding="utf-8")
    report = json.loads(run(sys.executable, "-m", "bayesbook", "check", handed_in, "--json").stdout)
    assert {v["status"] for v in report["exercises"][exercise.id].values()} <= {"correct", "noted"}
