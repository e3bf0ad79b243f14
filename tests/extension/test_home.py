"""The home page, and the functions behind its buttons."""

import html

import pytest
from playwright.sync_api import expect

from bayesbook import catalogue, course
from bayesbook.frontend import reply_to
from bayesbook.student.progress import Progress, progress_of
from bayesbook.student.record import Attempt, Record
from tests import classroom
from tests.extension.driver import WEEK, edit_saved, visit

MISTAKE = course.mistake_label("bikers", "trials_as_failures")


@pytest.fixture
def after_a_mistake(folder, monkeypatch):
    monkeypatch.chdir(folder)
    feedback = course.check("bikers", {"bikers_posterior": "Beta(7, 14)"})
    Record(folder).add(Attempt.of(WEEK.name, None, feedback))


def test_the_page_the_cell_and_the_command_say_the_same(folder, after_a_mistake):
    shown, progress = progress_of(Record(folder)), Progress.of(Record(folder))
    for view in (reply_to("home", {})["html"], shown.html, shown.text):
        text = " ".join(html.unescape(view).split())
        expected = [progress.steps[0].title, MISTAKE.idea.title, "Week 15"]
        places = [text.index(each) for each in expected]
        assert places == sorted(places)
        assert MISTAKE.title in text
        assert MISTAKE.tag not in text


def test_handing_in_names_what_is_unanswered(notebook, after_a_mistake):
    def answer_most(book, cells):
        for name, source in classroom.solutions(WEEK.name).items():
            if not name.startswith(("clinic_", "wider_words")):
                cells[name]["source"] = source

    edit_saved(notebook, answer_most)
    reply = reply_to("hand_in", {"notebook": WEEK.file})
    assert reply["download"] == WEEK.file
    named = [entry.id for entry in WEEK.exercises if entry.title in html.unescape(reply["html"])]
    assert named == ["clinic", "wider"]
    assert reply["html"].count("<li>") == 3


@pytest.mark.parametrize(
    ("action", "values", "cause"),
    [
        ("go", {"file": "<b>.ipynb"}, "&lt;b&gt;.ipynb is not in your folder"),
        ("hand_in", {"notebook": ".gitignore"}, "could not be read as a notebook"),
        ("new_report", {"folder": "../x", "model": "rate", "language": "r"}, "a plain name"),
        ("roles", {"origin": {"workbook": "review", "seeds": {"bikers": []}}}, "which week"),
        ("practice_form", {"heading": "%%practice"}, "first line"),
    ],
)
def test_a_bad_request_gets_its_cause(action, values, cause, after_a_mistake):
    reply = reply_to(action, values)
    assert list(reply) == ["html"]
    assert cause in reply["html"]


def test_every_exercise_has_a_form_that_matches_its_practice_cell():
    for week in catalogue.weeks().values():
        for entry in week.exercises:
            form = reply_to("practice_form", {"heading": f"%%practice {entry.id} seed=3"})
            assert [part["kind"] for part in form["parts"]] == [p.kind for p in entry.parts]
            assert all(part["name"].startswith("practice_") for part in form["parts"])


@pytest.mark.slow
def test_every_button_works_with_no_terminal(browser, address, folder, after_a_mistake):
    student = visit(browser, address)
    page, home = student.page, student.page.locator(".bb-home")

    def press(name):
        page.get_by_role("tab", name="Home").click()
        home.get_by_role("button", name=name).click()

    expect(home).to_contain_text(MISTAKE.title)
    expect(page.locator(".jp-Launcher")).to_have_count(0)
    with page.expect_download() as download:
        press("Hand in")
    assert download.value.suggested_filename == WEEK.file
    expect(home).to_contain_text("still unanswered")

    press(f"Practice: {MISTAKE.idea.title}")
    expect(page.locator(".bb-practice")).to_be_in_viewport()

    press("Midterm review sheet")
    expect(page.get_by_role("tab", name="review_midterm")).to_be_visible()
    sheet = page.locator(".jp-NotebookPanel:visible")
    sheet.get_by_role("radio").first.check()
    sheet.get_by_role("button", name="Check", exact=True).first.click()
    expect(sheet.locator(".bayesbook-card")).to_have_count(1)

    press("Start a project report")
    page.locator(".jp-FileEditor .cm-content").press("Control+End")
    page.keyboard.type("A closing line")
    press("Check my report")
    expect(home).to_contain_text("report.qmd")
    expect(home.get_by_role("status").filter(has_text="prior")).to_be_visible()
    assert "A closing line" in (folder / "my-project/report.qmd").read_text(encoding="utf-8")
